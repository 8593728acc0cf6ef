import { useState, type ReactNode } from 'react'
import type { Study } from '../../core/study'
import { counted } from '../../../domain/words'
import { call, webPage } from '../../../host/requests'
import { attempt } from '../../../ui/toasts'
import { ParticipantCard, PrimaryButton } from './ParticipantCard'
import { trialPosition } from './Resume'
import { savedInWords } from './saved-words'
import type { SessionControls } from './useSession'

interface BetweenTrialsProps {
  session: SessionControls
  study: Study
  isTryOut?: boolean
  onLeave: () => void
}

/** The screens between and after the trials. */
export function BetweenTrials({
  session,
  study,
  isTryOut,
  onLeave,
}: BetweenTrialsProps): ReactNode {
  const { screen, progress, show } = session
  const next = `${trialPosition(progress)} is next.`
  const pauseProps = {
    buttons: <PrimaryButton onClick={() => show('trial')}>Continue</PrimaryButton>,
    onEscape: () => show('paused'),
  }

  if (isTryOut && (screen === 'finished' || screen === 'paused')) {
    const back = <PrimaryButton onClick={onLeave}>Back to Set up</PrimaryButton>
    return (
      <ParticipantCard title="That was a try-out" buttons={back} onEscape={onLeave}>
        <p>Nothing was stored.</p>
      </ParticipantCard>
    )
  }
  switch (screen) {
    case 'practice-over':
      return (
        <ParticipantCard title="The practice is over" {...pauseProps}>
          <p>From now on your answers count. {next}</p>
        </ParticipantCard>
      )
    case 'break':
      return (
        <ParticipantCard title="Take a break" {...pauseProps}>
          <p>Rest your eyes for as long as you like. {next}</p>
        </ParticipantCard>
      )
    case 'paused':
      return (
        <ParticipantCard title="Paused" {...pauseProps} onLeave={onLeave}>
          <p>Your answers are saved, and the session can be resumed if you leave. {next}</p>
        </ParticipantCard>
      )
    case 'finished':
      return <Finished {...{ session, study, onLeave }} />
    case 'stopped':
      return <Stopped session={session} onLeave={onLeave} />
    default:
      return null
  }
}

/** The name that the session was saved under, and the action that saves it. */
function useSaving(): [string | undefined, () => void] {
  const [savedAs, setSavedAs] = useState<string>()
  return [
    savedAs,
    () => attempt(async () => setSavedAs((await call('study:saveSession')) ?? savedAs)),
  ]
}

function Finished({ session: { progress }, study, onLeave }: BetweenTrialsProps): ReactNode {
  const [savedAs, save] = useSaving()
  const { givenUp, total } = progress
  // From a web page, the file is the only way for the answers to reach anyone.
  const isAtHome = webPage() !== undefined
  const buttons = isAtHome ? (
    <PrimaryButton onClick={save}>Save a file to submit…</PrimaryButton>
  ) : (
    <>
      <PrimaryButton onClick={onLeave}>Finish</PrimaryButton>
      <button onClick={save}>Save a file to submit…</button>
    </>
  )
  return (
    <ParticipantCard
      title={givenUp > 0 ? 'The session is incomplete' : 'Thank you'}
      buttons={buttons}
      onEscape={isAtHome ? undefined : onLeave}
    >
      {givenUp > 0 && (
        <p role="alert" className="notice">
          {givenUp} of {counted(total, 'trial')} could not be measured in five tries. Please tell
          the person who runs the study.
        </p>
      )}
      <p>
        That was the last trial{isAtHome ? '.' : ', and your answers are saved on this computer.'}
      </p>
      {study.closing.trim() && <p className="instructions">{study.closing}</p>}
      <p role="status" className={savedAs || isAtHome ? '' : 'hint'}>
        {savedAs
          ? savedInWords(savedAs)
          : isAtHome
            ? 'Your answers have not been sent to anyone. Save the file, and hand it in.'
            : 'If this is your own computer, save a file to submit.'}
      </p>
    </ParticipantCard>
  )
}

function Stopped({ session, onLeave }: Omit<BetweenTrialsProps, 'study'>): ReactNode {
  const [savedAs, save] = useSaving()
  const buttons = (
    <>
      <PrimaryButton onClick={save}>Save elsewhere…</PrimaryButton>
      <button onClick={session.retry}>Try again</button>
    </>
  )
  return (
    <ParticipantCard title="The study has stopped" buttons={buttons} onLeave={onLeave}>
      <p role="alert">{session.problem}</p>
      <p role="status">
        {savedAs
          ? `The whole session is in ${savedAs}. Import it under Results, here or on another machine, and resume.`
          : 'Please call the person who runs the study. The trial is still here, and can be saved in another place.'}
      </p>
    </ParticipantCard>
  )
}
