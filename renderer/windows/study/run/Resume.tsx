import type { ReactNode } from 'react'
import type { Progress } from '../../../domain/study/session'
import { call } from '../../../host/requests'
import type { SessionState } from '../../../services/study/sessions'
import { attempt } from '../../../ui/toasts'
import { useAnswer } from '../../../ui/useAnswer'
import { whenOf } from '../../../ui/when'
import { Busy } from '../Busy'

export function placeOf({ next, done, total }: Progress): string {
  return `${next?.block === 0 ? 'Practice trial' : 'Trial'} ${done + 1} of ${total}`
}

/** Offers the sessions that a crash, or a participant, ended early. */
export function Resume({ onResume }: { onResume: (state: SessionState) => void }): ReactNode {
  const unfinished = useAnswer(() => call('study:listUnfinished'), null)
  if (!unfinished) return <Busy>Reading the data…</Busy>
  if (unfinished.length === 0) return null
  return (
    <section className="card stack">
      <h2>Unfinished sessions</h2>
      <ul className="stack unfinished">
        {unfinished.map(({ session, participant, study, time, progress }) => (
          <li key={session} className="row">
            <div>
              <strong>{participant}</strong>: {placeOf(progress)} is next
              <p className="hint">
                {study}, begun {whenOf(time)}
              </p>
            </div>
            <button
              className="push"
              aria-label={`Resume ${participant}`}
              onClick={() =>
                attempt(async () => onResume(await call('study:resumeSession', session)))
              }
            >
              Resume
            </button>
          </li>
        ))}
      </ul>
    </section>
  )
}
