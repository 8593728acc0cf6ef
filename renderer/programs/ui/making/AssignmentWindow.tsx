import { FileCode, Save, Users } from 'lucide-react'
import { type ReactNode } from 'react'
import { counted, rounded } from '../../../domain/words'
import { call } from '../../../host/requests'
import { attempt, confirmSaved } from '../../../ui/toasts'
import { commitTypingOrRefocus } from '../../../ui/typing'
import { keptChecks, playOf, type AssignmentDraft } from '../../assignments/custom/draft'
import { MAX_TASK } from '../../assignments/custom/file'
import { AddCheck, Checks } from './Checks'
import { Play } from './Play'
import {
  useAssignment,
  useUnmetChecks,
  type ShownAssignment,
  type UnmetChecks,
} from './useAssignment'
import './assignment.css'

function statusOf(draft: AssignmentDraft, unmet: UnmetChecks | undefined): string {
  const kept = keptChecks(draft)
  const points = Number(
    rounded(
      kept.reduce((sum, check) => sum + check.points, 0),
      6,
    ),
  )
  const total = `${counted(kept.length, 'check')}, ${counted(points, 'point')}.`
  if (kept.every(({ kind }) => kind === 'manual')) return total
  if (!unmet) return `${total} Trying your solution…`
  return `${total} Your solution ${unmet.length > 0 ? `does not pass ${unmet.length} of them` : 'passes them'}.`
}

function save(request: 'assignment:save' | 'assignment:saveCopy'): void {
  if (commitTypingOrRefocus()) attempt(() => confirmSaved(call(request)))
}

export function AssignmentWindow({ first }: { first: ShownAssignment }): ReactNode {
  const { draft, edit, refresh, aims, isPlaying, starterFiles, isBlank, solution } =
    useAssignment(first)
  const unmet = useUnmetChecks(draft)
  const changeStarter = (request: 'assignment:chooseStarter' | 'assignment:removeStarter'): void =>
    attempt(() => call(request).then(refresh))

  return (
    <main className="assignment-window">
      <h1 className="visually-hidden">Make an Assignment</h1>
      <div className="sheet stack" tabIndex={-1}>
        <section className="card stack" aria-label="Task">
          <label className="labelled">
            Title
            <input
              value={draft.title}
              maxLength={100}
              onChange={({ target }) => edit({ ...draft, title: target.value })}
            />
          </label>
          <label className="labelled">
            Task
            <textarea
              rows={3}
              value={draft.task}
              maxLength={MAX_TASK}
              placeholder="What students should make. They read it beside their code."
              onChange={({ target }) => edit({ ...draft, task: target.value })}
            />
          </label>
          <div className="labelled">
            Starter
            <div className="row wrap" data-single-click>
              <span className="spacer hint">
                {isBlank ? 'Students start from an empty ' : 'Students start from '}
                {starterFiles.join(', ') || 'program'}.
              </span>
              {!isBlank && (
                <button onClick={() => changeStarter('assignment:removeStarter')}>Remove</button>
              )}
              <button onClick={() => changeStarter('assignment:chooseStarter')}>
                <FileCode /> Choose a starter…
              </button>
            </div>
          </div>
        </section>
        {draft.scenarios.map((scenario) => (
          <Play
            key={scenario.name}
            {...{ draft, edit, scenario, unmet }}
            aims={aims[scenario.name]}
          />
        ))}
        {isPlaying && (
          <label className="card row">
            Playing {solution} again, to see which checks it passes <progress />
          </label>
        )}
        <section className="card stack" aria-label="The code, and what you judge by eye">
          <h2>The code, and what you judge by eye</h2>
          <Checks
            {...{ draft, edit, unmet }}
            proposals={draft.proposals.filter((one) => !playOf(draft, one))}
          />
          <AddCheck {...{ draft, edit }} />
        </section>
        {Object.keys(aims).length > 0 && (
          <p className="hint">
            To check another way of playing, restart {solution} in its window, play it, and choose
            Make an assignment again.
          </p>
        )}
      </div>
      <footer className="row wrap" data-single-click>
        <p className="spacer" role="status">
          {statusOf(draft, unmet)}
        </p>
        <button disabled={isPlaying} onClick={() => save('assignment:saveCopy')}>
          <Users /> Save a copy for students…
        </button>
        <button className="primary" disabled={isPlaying} onClick={() => save('assignment:save')}>
          <Save /> Save…
        </button>
      </footer>
    </main>
  )
}
