import { Sheet } from 'lucide-react'
import { useEffect, useState, type ReactNode } from 'react'
import { countOf } from '../core/verdicts'
import { counted } from '../../domain/words'
import { call } from '../../host/requests'
import type { ReplyOf } from '../../services'
import { attempt, confirmSaved } from '../../ui/toasts'
import { useNotice } from '../../ui/useCommands'
import { ClassTable } from './ClassTable'
import './class.css'

function ClassWindow({ name, rows: first }: ReplyOf<'class:getTable'>): ReactNode {
  const [rows, setRows] = useState(first)
  const [isChecking, setChecking] = useState(true)
  useNotice('judged', ({ row, verdicts }) =>
    setRows((all) => all.map((one, at) => (at === row ? { ...one, verdicts } : one))),
  )
  useEffect(() => {
    if (isChecking) attempt(() => call('class:check').finally(() => setChecking(false)))
  }, [isChecking])

  const judged = rows.flatMap(({ verdicts }) => (verdicts ? [verdicts] : []))
  const perfect = judged.filter((verdicts) => countOf(verdicts, 'pass') === verdicts.length)
  return (
    <main className="class-window">
      <header className="row wrap" data-single-click>
        <div className="spacer">
          <h1>{name}</h1>
          <p className="hint" role="status">
            {judged.length} of {counted(rows.length, 'hand-in')} checked. All twelve passed:{' '}
            {perfect.length}.
          </p>
        </div>
        {isChecking && (
          <progress aria-label="Checked so far" value={judged.length} max={rows.length} />
        )}
        {isChecking && <button onClick={() => attempt(() => call('class:cancel'))}>Cancel</button>}
        {!isChecking && judged.length < rows.length && (
          <button onClick={() => setChecking(true)}>Check the rest</button>
        )}
        <button
          className="primary"
          disabled={judged.length === 0}
          onClick={() => attempt(() => confirmSaved(call('class:export')))}
        >
          <Sheet /> Export as CSV
        </button>
      </header>
      <ClassTable rows={rows} />
    </main>
  )
}

export async function loadClassPage(): Promise<{ default: () => ReactNode }> {
  const table = await call('class:getTable')
  return { default: () => <ClassWindow {...table} /> }
}
