import { useState, type ReactNode } from 'react'
import type { Study } from '../../../domain/study/study'
import { call } from '../../../host/requests'
import { attempt } from '../../../ui/toasts'
import { placeOf } from './Resume'
import { useKey } from './useKey'
import type { SessionControls } from './useSession'

interface BetweenProps {
  session: SessionControls
  study: Study
  onLeave: () => void
}

/** The screens before, between and after the trials. */
export function Between({ session, study, onLeave }: BetweenProps): ReactNode {
  const { screen, progress, show } = session
  useKey(({ key }) => {
    if (key !== 'Escape' || screen === 'saving' || screen === 'stopped') return
    if (screen === 'finished' || screen === 'instructions') onLeave()
    else show('paused')
  })
  const next = `${placeOf(progress)} is next.`
  const goOn = (label: string, action = (): void => show('trial')): ReactNode => (
    <button className="primary" autoFocus onClick={action}>
      {label}
    </button>
  )

  switch (screen) {
    case 'instructions':
      return (
        <Card title={study.name} buttons={goOn('Begin')} onLeave={onLeave}>
          <p className="instructions">{study.instructions}</p>
          <p className="hint">
            Each trial starts with a click on a ring. Your pointer is then hidden: keep it still
            until the dots have gone. Without a mouse, the arrow keys aim and <kbd>Enter</kbd>{' '}
            clicks. {next}
          </p>
        </Card>
      )
    case 'practice-over':
      return (
        <Card title="The practice is over" buttons={goOn('Continue')}>
          <p>From now on your answers count. {next}</p>
        </Card>
      )
    case 'break':
      return (
        <Card title="Take a break" buttons={goOn('Continue')}>
          <p>Rest your eyes for as long as you like. {next}</p>
        </Card>
      )
    case 'paused':
      return (
        <Card title="Paused" buttons={goOn('Continue')} onLeave={onLeave}>
          <p>Your answers are saved, and the session can be resumed if you leave. {next}</p>
        </Card>
      )
    case 'finished':
      return (
        <Card title="Thank you" buttons={goOn('Finish', onLeave)}>
          <p>That was the last trial, and your answers are saved.</p>
        </Card>
      )
    case 'stopped':
      return <Stopped session={session} onLeave={onLeave} />
    default:
      return null
  }
}

function Stopped({ session, onLeave }: Omit<BetweenProps, 'study'>): ReactNode {
  const [savedAs, setSavedAs] = useState<string>()
  const rescue = (): void =>
    attempt(async () => setSavedAs((await call('study:saveSessionElsewhere')) ?? savedAs))
  const buttons = (
    <>
      <button className="primary" autoFocus onClick={rescue}>
        Save elsewhere…
      </button>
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

interface CardProps {
  title: string
  buttons: ReactNode
  onLeave?: () => void
  children: ReactNode
}

function Card({ title, buttons, onLeave, children }: CardProps): ReactNode {
  return (
    <section className="card stack">
      <h1>{title}</h1>
      {children}
      <div className="row wrap">
        {buttons}
        {onLeave && <button onClick={onLeave}>Leave the study</button>}
      </div>
    </section>
  )
}
