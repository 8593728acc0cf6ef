import { Fragment, memo, useEffect, useEffectEvent, useRef, type ReactNode } from 'react'
import { counted } from '../../../domain/words'
import { pointsPossible, type ItemScore, type Rubric } from '../../core/marking/marks'
import { VerdictIcon } from '../VerdictIcon'
import { openProgram, type FocusRequest, type ScoredRow } from './useClass'

export function Badges({ row }: { row: ScoredRow }): ReactNode {
  return (
    <>
      {row.score.hasChanged && <span className="badge waiting">changed</span>}
      {row.account?.isLate && <span className="badge">late</span>}
    </>
  )
}

/** A total that is not final never looks like one. */
export function Total({ row: { score, verdicts } }: { row: ScoredRow }): ReactNode {
  if (score.items.length === 0) return null
  if (score.total !== undefined) return <strong>{score.total}</strong>
  return (
    verdicts && (
      <span className="waiting" title="It waits for you.">
        {score.soFar} + ?
      </span>
    )
  )
}

function stateOf({ given, earned, verdict, points }: ItemScore): string {
  if (given !== undefined) return `${given} of ${points}, given by you`
  return earned === undefined ? 'waits for you' : (verdict?.verdict ?? 'skipped')
}

function ItemCell({ item }: { item: ItemScore }): ReactNode {
  if (item.given !== undefined) return <span className="given">{item.given}</span>
  if (item.earned === undefined) return <span className="waiting">?</span>
  return <VerdictIcon verdict={item.verdict?.verdict ?? 'skipped'} />
}

interface RowProps {
  row: ScoredRow
  isCurrent: boolean
}

/** Its buttons are out of the tab order, since the marking panel does all that they do. */
const Row = memo(
  function Row({ row, isCurrent }: RowProps): ReactNode {
    const { key, student, file, verdicts, score } = row
    return (
      <tr aria-current={isCurrent} data-student={key}>
        <th scope="row">
          <div className="row">
            <button className="quiet ellipsis" title={file} tabIndex={isCurrent ? 0 : -1}>
              {student}
            </button>
            <Badges row={row} />
          </div>
        </th>
        {verdicts ? (
          score.items.map((item) => (
            <td key={item.id}>
              <button
                className="quiet"
                tabIndex={-1}
                data-check={item.id}
                title={item.verdict?.message}
                aria-label={`${student}, ${item.id}: ${stateOf(item)}`}
              >
                <ItemCell item={item} />
              </button>
            </td>
          ))
        ) : (
          <td colSpan={score.items.length} className="hint">
            not checked yet
          </td>
        )}
        <td>
          <Total row={row} />
        </td>
      </tr>
    )
  },
  // Each letter of a comment makes every score anew, and changes none.
  (a, b) => a.isCurrent === b.isCurrent && JSON.stringify(a.row) === JSON.stringify(b.row),
)

export interface ClassViewProps {
  rows: readonly ScoredRow[]
  isGrouped: boolean
  current: ScoredRow | undefined
  onSelect: (row: ScoredRow, focus?: FocusRequest) => void
}

export const startsGroup = (rows: readonly ScoredRow[], at: number): boolean =>
  at === 0 || rows[at - 1]?.group !== rows[at]?.group

export function GroupTitle({
  rows,
  group,
}: {
  rows: readonly ScoredRow[]
  group?: string
}): ReactNode {
  return (
    <>
      <strong>{counted(rows.filter((row) => row.group === group).length, 'student')}</strong>{' '}
      {group ?? 'Not checked yet.'}
    </>
  )
}

/** A row for each student and a column for each check. A click on a fail plays its witness. */
export function ClassTable({
  rows,
  rubric,
  isGrouped,
  current,
  onSelect,
}: ClassViewProps & { rubric: Rubric }): ReactNode {
  const scroller = useRef<HTMLDivElement>(null)
  const onClick = useEffectEvent(({ target, detail }: MouseEvent) => {
    if (!(target instanceof Element)) return
    const row = rows.find(({ key }) => key === target.closest('tr')?.dataset.student)
    const check = target.closest('button')?.dataset.check
    if (row) onSelect(row, check ? { on: 'field', field: `points ${check}` } : undefined)
    const hasFailed = row?.verdicts?.some((one) => one.check === check && one.verdict === 'fail')
    if (row && (hasFailed ? detail < 2 : detail === 2)) openProgram(row, check)
  })
  useEffect(() => {
    const stop = new AbortController()
    scroller.current?.addEventListener('click', (event) => onClick(event), stop)
    return () => stop.abort()
  }, [])
  const place = rows.findIndex((row) => row === current)
  useEffect(() => {
    scroller.current?.querySelector('[aria-current=true]')?.scrollIntoView({ block: 'nearest' })
  }, [place])
  const lost = (column: number): number =>
    rows.filter(
      ({ score }) => (score.items[column]?.earned ?? Infinity) < (rubric[column]?.points ?? 0),
    ).length
  return (
    <div className="class-table" ref={scroller}>
      <table style={{ minWidth: `${14 + 3.6 * rubric.length}rem` }}>
        <thead>
          <tr>
            <th scope="col">Student</th>
            {rubric.map(({ id, label }) => (
              <th key={id} scope="col" className="ellipsis" title={label}>
                {id}
              </th>
            ))}
            <th scope="col">Of {pointsPossible(rubric)}</th>
          </tr>
        </thead>
        <tbody>
          {rows.map((row, at) => (
            <Fragment key={row.key}>
              {isGrouped && startsGroup(rows, at) && (
                <tr className="group">
                  <td colSpan={rubric.length + 2} className="ellipsis">
                    <GroupTitle rows={rows} group={row.group} />
                  </td>
                </tr>
              )}
              <Row row={row} isCurrent={row === current} />
            </Fragment>
          ))}
        </tbody>
        <tfoot>
          <tr>
            <th scope="row">Lost by</th>
            {rubric.map(({ id }, column) => (
              <td key={id}>{lost(column)}</td>
            ))}
            <td />
          </tr>
        </tfoot>
      </table>
    </div>
  )
}
