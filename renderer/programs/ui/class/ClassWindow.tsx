import { Send } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import { groupBy } from '../../../domain/group'
import { counted } from '../../../domain/words'
import { call } from '../../../host/requests'
import { Checkbox, Problem } from '../../../ui/controls'
import { Tabs } from '../../../ui/Tabs'
import { attempt } from '../../../ui/toasts'
import { commitTypingOrRefocus } from '../../../ui/typing'
import { useWindowEvent } from '../../../ui/useWindowEvent'
import { AssignmentChoice, EncodingChoice } from './choices'
import { ClassTable } from './ClassTable'
import { GiveBack } from './GiveBack'
import { MarkPanel } from './MarkPanel'
import { useClass, type ClassData, type FocusRequest, type ScoredRow } from './useClass'
import { useWallStrips } from './useWallStrips'
import { Wall } from './Wall'
import './class.css'

const VIEWS = ['Table', 'Wall'] as const

/** The largest group comes first, and those who are not checked yet come last. */
function byGroup(rows: readonly ScoredRow[]): ScoredRow[] {
  const size = (group: ScoredRow[]): number => (group[0]?.group ? group.length : 0)
  return [...groupBy(rows, ({ group }) => group).values()]
    .toSorted((a, b) => size(b) - size(a))
    .flat()
}

function Progress({ rows }: { rows: readonly ScoredRow[] }): ReactNode {
  const checked = rows.filter(({ verdicts }) => verdicts)
  const waiting = checked.filter(({ score }) => score.total === undefined).length
  return (
    <p className="hint" role="status">
      {checked.length} of {counted(rows.length, 'submission')} checked. Fully marked:{' '}
      {checked.length - waiting}. Waiting for you: {waiting}.
    </p>
  )
}

export function ClassWindow({
  table,
  onChosen,
}: {
  table: ClassData
  onChosen: () => Promise<void>
}): ReactNode {
  const { name, rubric } = table
  const hasAssignment = table.assignment.source !== ''
  const { rows: listed, book, problem, isChecking, checkTheRest, mark } = useClass(table)
  const [isGrouped, setGrouped] = useState(false)
  const [view, setView] = useState<(typeof VIEWS)[number]>(hasAssignment ? 'Table' : 'Wall')
  const strips = useWallStrips(table, view === 'Wall')
  const [isGivingBack, setGivingBack] = useState(false)
  const [selected, setSelected] = useState<{ key?: string; focus?: FocusRequest }>({
    key: listed[0]?.key,
    focus: { on: 'first' },
  })
  const rows = isGrouped ? byGroup(listed) : listed
  const at = rows.findIndex(({ key }) => key === selected.key)
  const current = rows[at]
  const checked = rows.filter(({ verdicts }) => verdicts).length

  function select(row: ScoredRow | undefined, focus: FocusRequest = { on: 'first' }): void {
    if (row && commitTypingOrRefocus()) setSelected({ key: row.key, focus })
  }

  useWindowEvent('keydown', (event) => {
    if (isGivingBack || event.isComposing) return
    const step = { PageDown: 1, PageUp: -1 }[event.key]
    // The same field keeps the focus, so that one check can be marked down the whole class.
    const field = document.activeElement?.getAttribute('name')
    if (step) select(rows[at + step], field ? { on: 'field', field } : undefined)
    else if (event.key === 'Enter' && (event.ctrlKey || event.metaKey)) {
      const later = [...rows.slice(at + 1), ...rows.slice(0, at)]
      select(later.find(({ score }) => score.total === undefined) ?? rows[at + 1])
    } else return
    event.preventDefault()
  })

  return (
    <main className="class-window">
      <header className="row wrap" data-single-click>
        <div className="spacer">
          <h1 className="ellipsis">{name}</h1>
          {hasAssignment ? (
            <Progress rows={rows} />
          ) : (
            <p className="hint">{counted(rows.length, 'submission')}</p>
          )}
        </div>
        {isChecking && <progress aria-label="Checked so far" value={checked} max={rows.length} />}
        {isChecking && <button onClick={() => attempt(() => call('class:cancel'))}>Cancel</button>}
        {hasAssignment && !isChecking && checked < rows.length && (
          <button onClick={checkTheRest}>Check the rest</button>
        )}
        <AssignmentChoice table={table} onChosen={onChosen} />
        <button className="primary" disabled={checked === 0} onClick={() => setGivingBack(true)}>
          <Send /> Give back…
        </button>
      </header>
      {table.needsEncoding && <EncodingChoice table={table} onChosen={onChosen} />}
      <Problem
        text={
          problem &&
          `${problem} Your latest marks are kept while this window is open, and Tickworld keeps trying to save them.`
        }
      />
      <div className="class-body">
        <section className="class-views" aria-label="The class">
          {hasAssignment && (
            <Checkbox label="Group by result" value={isGrouped} onChange={setGrouped} />
          )}
          <Tabs
            label="View"
            names={hasAssignment ? VIEWS : VIEWS.slice(1)}
            current={view}
            onChange={setView}
          >
            {view === 'Table' ? (
              <ClassTable {...{ rows, rubric, isGrouped, current }} onSelect={select} />
            ) : (
              <Wall
                {...{ rows, isGrouped, current, strips }}
                scenario={table.scenario}
                onSelect={select}
              />
            )}
          </Tabs>
        </section>
        {!hasAssignment && (
          <section className="mark-panel" aria-label="Marks">
            <header>
              <h2>Which assignment is this?</h2>
              <p>
                Choose it above, or drop its file here, to check and mark these programs. To make an
                assignment, open your own solution and choose Make an Assignment in the menu.
              </p>
            </header>
          </section>
        )}
        {hasAssignment && current && (
          <MarkPanel
            key={current.key}
            {...{ rows, rubric, book, mark }}
            row={current}
            focus={selected.focus}
            onStep={(step) => select(rows[at + step])}
          />
        )}
      </div>
      {isGivingBack && <GiveBack table={table} rows={rows} onClose={() => setGivingBack(false)} />}
    </main>
  )
}
