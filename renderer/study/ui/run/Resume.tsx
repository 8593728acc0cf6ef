import type { ReactNode } from 'react'
import type { SessionProgress } from '../../core/session'
import { call } from '../../../host/requests'
import type { SessionState } from '../../services/sessions'
import type { UnfinishedSession } from '../../services/enrolment'
import { attempt } from '../../../ui/toasts'
import { useAsyncValue } from '../../../ui/useAsyncValue'
import { formatDateTime } from '../../../ui/date-time'
import { Busy, NoticeList } from '../Status'

export function trialPosition({ next, done, total }: SessionProgress): string {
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
      <NoticeList texts={found.problems} />
      {found.unfinished.length > 0 && (
        <UnfinishedList unfinished={found.unfinished} onResume={onResume} />
      )}
    </>
  )
}

function UnfinishedList({
  unfinished,
  onResume,
}: ResumeProps & { unfinished: readonly UnfinishedSession[] }): ReactNode {
  return (
    <section className="card stack">
      <h2>Unfinished sessions</h2>
      <ul className="stack unfinished">
        {unfinished.map(({ session, participant, study, time, progress }) => (
          <li key={session} className="row">
            <div>
              <strong>{participant}</strong>: {trialPosition(progress)} is next
              <p className="hint">
                {study}, begun {formatDateTime(time)}
              </p>
            </div>
            <button
              className="align-right"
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
