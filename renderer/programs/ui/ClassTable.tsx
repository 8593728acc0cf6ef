import { memo, useState, type ReactNode } from 'react'
import type { ClassRow } from '../core/verdict-files'
import { countVerdicts, describeLocation } from '../core/verdicts'
import type { CheckList, Verdict } from '../core/verdicts'
import { call } from '../../host/requests'
import { attempt } from '../../ui/toasts'
import { VerdictIcon } from './VerdictIcon'

interface Cell {
  readonly row: ClassRow
  readonly verdict: Verdict
}

interface RowProps {
  row: ClassRow
  at: number
  columns: number
  onPoint: (cell: Cell) => void
}

const Row = memo(function Row({ row, at, columns, onPoint }: RowProps): ReactNode {
  const { student, file, main, verdicts } = row
  function open(check?: string): void {
    if (main) attempt(() => call('class:open', { row: at, check }))
  }
  return (
    <tr>
      <th scope="row">
        <button className="quiet" title={file} disabled={!main} onClick={() => open()}>
          {student}
        </button>
      </th>
      {verdicts?.map((verdict) => (
        <td key={verdict.check}>
          <button
            className="quiet"
            aria-label={`${student}, ${verdict.check}: ${verdict.verdict}`}
            onPointerEnter={() => onPoint({ row, verdict })}
            onFocus={() => onPoint({ row, verdict })}
            onClick={() => open(verdict.check)}
          >
            <VerdictIcon verdict={verdict.verdict} />
          </button>
        </td>
      )) ?? (
        <td colSpan={columns} className="hint">
          not checked yet
        </td>
      )}
      <td>{verdicts && countVerdicts(verdicts, 'pass')}</td>
    </tr>
  )
})

function Detail({ row, verdict, checks }: Cell & { checks: CheckList }): ReactNode {
  return (
    <>
      <p className="hint">
        <strong>
          {row.student}, {verdict.check}
          {verdict.location && `, ${describeLocation(verdict.location, row.main)}`}:
        </strong>{' '}
        {checks[verdict.check]}
      </p>
      <p>
        {{ pass: 'Passed.', fail: '', skipped: 'Not judged.' }[verdict.verdict]} {verdict.message}
      </p>
    </>
  )
}

/** A row for each student and a column for each check, with the reason for the cell under the pointer. */
export function ClassTable({
  rows,
  checks,
}: {
  rows: readonly ClassRow[]
  checks: CheckList
}): ReactNode {
  const ids = Object.keys(checks)
  const [cell, setCell] = useState<Cell>()
  const failures = (column: number): number =>
    rows.filter(({ verdicts }) => verdicts?.[column]?.verdict === 'fail').length
  return (
    <>
      <div className="class-table" data-single-click>
        <table>
          <thead>
            <tr>
              <th scope="col">Student</th>
              {ids.map((check) => (
                <th key={check} scope="col" title={checks[check]}>
                  {check}
                </th>
              ))}
              <th scope="col">Passed</th>
            </tr>
          </thead>
          <tbody>
            {rows.map((row, at) => (
              <Row key={at} row={row} at={at} columns={ids.length} onPoint={setCell} />
            ))}
          </tbody>
          <tfoot>
            <tr>
              <th scope="row">Failed by</th>
              {ids.map((check, column) => (
                <td key={check}>{failures(column)}</td>
              ))}
              <td />
            </tr>
          </tfoot>
        </table>
      </div>
      <div className="class-detail" data-testid="detail">
        {cell ? (
          <Detail {...cell} checks={checks} />
        ) : (
          <p className="hint">
            Point at a cell for its reason. Click it to open that program at that moment.
          </p>
        )}
      </div>
    </>
  )
}
