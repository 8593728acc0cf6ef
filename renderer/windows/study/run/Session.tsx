import { useEffect, type ReactNode } from 'react'
import { flawsInWords, isValid } from '../../../domain/study/flaws'
import type { SessionState } from '../../../services/study/sessions'
import { followPointer } from '../../../simulations/midpoint/view/observe'
import { Between } from './Between'
import { placeOf } from './Resume'
import './session.css'
import { TrialField } from './TrialField'
import { useSession } from './useSession'

interface SessionProps {
  state: SessionState
  onLeave: () => void
}

/** What a participant sees, from the instructions to the thanks. */
export function Session({ state, onLeave }: SessionProps): ReactNode {
  const session = useSession(state.progress)
  const { screen, progress, last } = session
  useEffect(followPointer, [])
  return (
    <main className="session">
      {screen === 'trial' && progress.next ? (
        <TrialField
          key={`${progress.next.item} ${progress.next.attempt}`}
          planned={progress.next}
          study={state.study}
          onAnswer={session.answer}
          onEnd={session.endTrial}
        >
          <h1>{placeOf(progress)}</h1>
          <progress aria-label="Progress" value={progress.done} max={progress.total} />
          {last && !isValid(last) && (
            <p role="alert" className="notice">
              The last trial did not count, because {flawsInWords(last)}.
            </p>
          )}
          <p>Click the ring, and keep still until the dots have gone.</p>
          <p className="hint">
            <kbd>Esc</kbd> pauses.
          </p>
        </TrialField>
      ) : (
        <Between key={screen} session={session} study={state.study} onLeave={onLeave} />
      )}
    </main>
  )
}
