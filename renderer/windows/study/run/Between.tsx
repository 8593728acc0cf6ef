import { useState, type ReactNode } from 'react'
import type { Study } from '../../../domain/study/study'
import { counted } from '../../../domain/words'
import { call } from '../../../host/requests'
import { attempt } from '../../../ui/toasts'
import { Card, GoOn } from './Card'
import { placeOf } from './Resume'
import type { SessionControls } from './useSession'

interface BetweenProps {
  session: SessionControls
  study: Study
  onLeave: () => void
}

/** The screens between and after the trials. */
export function Between({ session, study, onLeave }: BetweenProps): ReactNode {
  const { screen, progress, show } = session
  const next = `${placeOf(progress)} is next.`
  const resting = {
    buttons: <GoOn onClick={() => show('trial')}>Continue</GoOn>,
    onEscape: () => show('paused'),
  }

  switch (screen) {
    case 'practice-over':
      return (
        <Card title="The practice is over" {...resting}>
          <p>From now on your answers count. {next}</p>
        </Card>
      )
    case 'break':
      return (
        <Card title="Take a break" {...resting}>
          <p>Rest your eyes for as long as you like. {next}</p>
        </Card>
      )
    case 'paused':
      return (
        <Card title="Paused" {...resting} onLeave={onLeave}>
          <p>Your answers are saved, and the session can be resumed if you leave. {next}</p>
        </Card>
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

function Finished({ session: { progress }, study, onLeave }: BetweenProps): ReactNode {
  const [savedAs, save] = useSaving()
  const { givenUp, total } = progress
  const buttons = (
    <>
      <GoOn onClick={onLeave}>Finish</GoOn>
      <button onClick={save}>Save a file to submit…</button>
    </>
  )
  return (
    <Card
      title={givenUp > 0 ? 'The session is incomplete' : 'Thank you'}
      buttons={buttons}
      onEscape={onLeave}
    >
      {givenUp > 0 && (
        <p role="alert" className="notice">
          {givenUp} of {counted(total, 'trial')} could not be measured in five tries. Please tell
          the person who runs the study.
        </p>
      )}
      <p>That was the last trial, and your answers are saved on this computer.</p>
      {study.closing.trim() && <p className="instructions">{study.closing}</p>}
      <p role="status" className={savedAs ? '' : 'hint'}>
        {savedAs
          ? `Saved ${savedAs}. Submit that file.`
          : 'If this is your own computer, save a file to submit.'}
      </p>
    </Card>
  )
}

function Stopped({ session, onLeave }: Omit<BetweenProps, 'study'>): ReactNode {
  const [savedAs, save] = useSaving()
  const buttons = (
    <>
      <GoOn onClick={save}>Save elsewhere…</GoOn>
      <button onClick={session.retry}>Try again</button>
    </>
  )
  return (
    <Card title="The study has stopped" buttons={buttons} onLeave={onLeave}>
      <p role="alert">{session.problem}</p>
      <p role="status">
        {savedAs
          ? `The whole session is in ${savedAs}. Import it under Results, here or on another machine, and resume.`
          : 'Please call the person who runs the study. The trial is still here, and can be saved in another place.'}
      </p>
    </Card>
  )
}
