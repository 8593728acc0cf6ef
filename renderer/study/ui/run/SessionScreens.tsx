import type { ReactNode } from 'react'
import { flawsInWords, isValid } from '../../../simulations/midpoint/recording/flaws'
import type { Observation } from '../../../simulations/midpoint/recording/observation'
import type { SessionState } from '../../services/sessions'
import { BetweenTrials } from './BetweenTrials'
import { trialPosition } from './Resume'
import { TrialField } from './TrialField'
import { useSession } from './useSession'
import { endOfWait } from './Welcome'

interface SessionScreensProps {
  state: SessionState
  onLeave: () => void
}

function usesTouch(last: Observation | undefined): boolean {
  return last?.device ? last.device === 'touch' : matchMedia('(pointer: coarse)').matches
}

/** A session's trials, and the screens between and after them. */
export function SessionScreens({ state, onLeave }: SessionScreensProps): ReactNode {
  const session = useSession(state.progress)
  const { screen, progress, last } = session
  if (screen !== 'trial' || !progress.next)
    return (
      <BetweenTrials
        key={screen}
        session={session}
        study={state.study}
        isTryOut={state.isTryOut}
        onLeave={onLeave}
      />
    )
  return (
    <TrialField
      key={`${progress.next.item} ${progress.next.attempt}`}
      planned={progress.next}
      study={state.study}
      onAnswer={session.answer}
      onEnd={session.endTrial}
    >
      <h1>{trialPosition(progress)}</h1>
      <progress aria-label="Progress" value={progress.done} max={progress.total} />
      {last && !isValid(last) && (
        <p role="alert" className="notice">
          The last trial did not count, because {flawsInWords(last)}.
        </p>
      )}
      <p>
        {usesTouch(last) ? 'Hold your finger on the ring' : 'Click the ring, and keep still'} until{' '}
        {endOfWait(state.study)}.
      </p>
      {!usesTouch(last) && (
        <p className="hint">
          <kbd>Esc</kbd> pauses.
        </p>
      )}
    </TrialField>
  )
}
