import type { ReactNode } from 'react'
import type { Progress } from '../../../domain/study/session'
import { call } from '../../../host/requests'
import type { SessionState } from '../../../services/study/sessions'
import type { Unfinished } from '../../../services/study/standing'
import { attempt } from '../../../ui/toasts'
import { useAsyncValue } from '../../../ui/useAsyncValue'
import { formatDateTime } from '../../../ui/date-time'
import { Busy, Notices } from '../Status'

export function placeOf({ next, done, total }: Progress): string {
  return `${next?.block === 0 ? 'Practice trial' : 'Trial'} ${done + 1} of ${total}`
}

interface ResumeProps {
  onResume: (state: SessionState) => void
}

/** Offers the sessions that a crash, or a participant, ended early. */
export function Resume({ onResume }: ResumeProps): ReactNode {
  const found = useAsyncValue(() => call('study:listUnfinished'), null)
  if (!found) return <Busy>Reading the data…</Busy>
  return (
    <>
      <Notices texts={found.problems} />
      {found.unfinished.length > 0 && <List unfinished={found.unfinished} onResume={onResume} />}
    </>
  )
}

function List({
  unfinished,
  onResume,
}: ResumeProps & { unfinished: readonly Unfinished[] }): ReactNode {
  return (
    <section className="card stack">
      <h2>Unfinished sessions</h2>
      <ul className="stack unfinished">
        {unfinished.map(({ session, participant, study, time, progress }) => (
          <li key={session} className="row">
            <div>
              <strong>{participant}</strong>: {placeOf(progress)} is next
              <p className="hint">
                {study}, begun {formatDateTime(time)}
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
