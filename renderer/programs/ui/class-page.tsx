import { Sheet } from 'lucide-react'
import { useEffect, useState, type ReactNode } from 'react'
import { countVerdicts } from '../core/verdicts'
import { counted } from '../../domain/words'
import { call } from '../../host/requests'
import type { ReplyOf } from '../../services'
import { attempt, confirmSaved } from '../../ui/toasts'
import { useNotice } from '../../ui/useCommands'
import { ClassTable } from './ClassTable'
import './class.css'

function ClassWindow({ name, checks, rows: first }: ReplyOf<'class:getTable'>): ReactNode {
  const [rows, setRows] = useState(first)
  const [isChecking, setChecking] = useState(true)
  useNotice('submissionChecked', ({ row, verdicts }) =>
    setRows((all) => all.map((one, at) => (at === row ? { ...one, verdicts } : one))),
  )
  useEffect(() => {
    if (isChecking) attempt(() => call('class:check').finally(() => setChecking(false)))
  }, [isChecking])

  const checked = rows.flatMap(({ verdicts }) => (verdicts ? [verdicts] : []))
  const perfect = checked.filter((verdicts) => countVerdicts(verdicts, 'pass') === verdicts.length)
  return (
    <main className="class-window">
      <header className="row wrap" data-single-click>
        <div className="spacer">
          <h1>{name}</h1>
          <p className="hint" role="status">
            {checked.length} of {counted(rows.length, 'submission')} checked. All checks passed:{' '}
            {perfect.length}.
          </p>
        </div>
        {isChecking && (
          <progress aria-label="Checked so far" value={checked.length} max={rows.length} />
        )}
        {isChecking && <button onClick={() => attempt(() => call('class:cancel'))}>Cancel</button>}
        {!isChecking && checked.length < rows.length && (
          <button onClick={() => setChecking(true)}>Check the rest</button>
        )}
        <button
          className="primary"
          disabled={checked.length === 0}
          onClick={() => attempt(() => confirmSaved(call('class:export')))}
        >
          <Sheet /> Export as CSV
        </button>
      </header>
      <ClassTable rows={rows} checks={checks} />
    </main>
  )
}

export async function loadClassPage(): Promise<{ default: () => ReactNode }> {
  const table = await call('class:getTable')
  return { default: () => <ClassWindow {...table} /> }
}
