import { useEffect, useState, type KeyboardEvent, type ReactNode } from 'react'
import type { SessionRequest } from '../../services/live-session'
import type { SessionState } from '../../services/sessions'
import { followPointer } from '../../../simulations/midpoint/view/observe'
import { dismissAll } from '../../../ui/toasts'
import { SessionScreens } from './SessionScreens'
import './session.css'
import { Instructions, Welcome, type WelcomeStep } from './Welcome'

/** A new participant, about whom nothing is stored yet, or a session to resume. */
export type FlowStart = Omit<SessionRequest, 'answers'> | SessionState

/** A key that is still held from the previous screen must not press a button on this one. */
function ignoreHeldKey(event: KeyboardEvent): void {
  if (event.repeat && (event.key === 'Enter' || event.key === ' ')) event.preventDefault()
}

/** All that a participant sees, from the consent to the thanks. */
export function ParticipantFlow({
  flowStart,
  lastStep,
  onLeave,
}: {
  flowStart: FlowStart
  lastStep?: WelcomeStep
  onLeave: () => void
}): ReactNode {
  const [begun, setBegun] = useState<SessionState>()
  useEffect(followPointer, [])
  // Messages from before were for the experimenter, and are out of date.
  useEffect(dismissAll, [])

  function screen(): ReactNode {
    if (begun) return <SessionScreens state={begun} onLeave={onLeave} />
    if (!('progress' in flowStart))
      return (
        <Welcome request={flowStart} lastStep={lastStep} onBegin={setBegun} onLeave={onLeave} />
      )
    return (
      <Instructions
        study={flowStart.study}
        progress={flowStart.progress}
        onBegin={() => setBegun(flowStart)}
        onLeave={onLeave}
      />
    )
  }

  return (
    <main className="session" data-single-click onKeyDownCapture={ignoreHeldKey}>
      {screen()}
    </main>
  )
}
