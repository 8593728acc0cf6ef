import { memo, useState, type ReactNode } from 'react'
import type { ClassRow } from '../core/verdict-files'
import { CHECK_NAMES, CHECKS, countOf, whereOf } from '../core/verdicts'
import type { CheckName, Verdict } from '../core/verdicts'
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
  onPoint: (cell: Cell) => void
}

const Row = memo(function Row({ row, at, onPoint }: RowProps): ReactNode {
  const { student, file, main, verdicts } = row
  function open(check?: CheckName): void {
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
        <td colSpan={CHECK_NAMES.length} className="hint">
          not checked yet
        </td>
      )}
      <td>{verdicts && countOf(verdicts, 'pass')}</td>
    </tr>
  )
})

function Detail({ row, verdict }: Cell): ReactNode {
  return (
    <>
      <p className="hint">
        <strong>
          {row.student}, {verdict.check}
          {verdict.place && `, ${whereOf(verdict, row.main)}`}:
        </strong>{' '}
        {CHECKS[verdict.check]}
      </p>
      <p>
        {{ pass: 'Passed.', fail: '', skipped: 'Not judged.' }[verdict.verdict]} {verdict.message}
      </p>
    </>
  )
}

/** Students by checks, and the reason for the cell that is pointed at. */
export function ClassTable({ rows }: { rows: readonly ClassRow[] }): ReactNode {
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
              {CHECK_NAMES.map((check) => (
                <th key={check} scope="col" title={CHECKS[check]}>
                  {check}
                </th>
              ))}
              <th scope="col">Passed</th>
            </tr>
          </thead>
          <tbody>
            {rows.map((row, at) => (
              <Row key={at} row={row} at={at} onPoint={setCell} />
            ))}
          </tbody>
          <tfoot>
            <tr>
              <th scope="row">Failed by</th>
              {CHECK_NAMES.map((check, column) => (
                <td key={check}>{failures(column)}</td>
              ))}
              <td />
            </tr>
          </tfoot>
        </table>
      </div>
      <div className="class-detail" data-testid="detail">
        {cell ? (
          <Detail {...cell} />
        ) : (
          <p className="hint">
            Point at a cell for its reason. Click it to open that program at that moment.
          </p>
        )}
      </div>
    </>
  )
}
