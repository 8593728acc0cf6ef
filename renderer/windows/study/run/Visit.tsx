import { useEffect, useState, type KeyboardEvent, type ReactNode } from 'react'
import type { Arrival } from '../../../services/study/live-session'
import type { SessionState } from '../../../services/study/sessions'
import { followPointer } from '../../../simulations/midpoint/view/observe'
import { dismissAll } from '../../../ui/toasts'
import { Session } from './Session'
import './session.css'
import { Instructions, Welcome } from './Welcome'

/** A new participant, about whom nothing is stored yet, or a session to resume. */
export type Visitor = Omit<Arrival, 'answers'> | SessionState

/** A key that is still held from the previous screen must not press a button on this one. */
function ignoreHeldKey(event: KeyboardEvent): void {
  if (event.repeat && (event.key === 'Enter' || event.key === ' ')) event.preventDefault()
}

/** All that a participant sees, from the consent to the thanks. */
export function Visit({ visitor, onLeave }: { visitor: Visitor; onLeave: () => void }): ReactNode {
  const [begun, setBegun] = useState<SessionState>()
  useEffect(followPointer, [])
  // Messages from before were for the experimenter, and are out of date.
  useEffect(dismissAll, [])

  function screen(): ReactNode {
    if (begun) return <Session state={begun} onLeave={onLeave} />
    if (!('progress' in visitor))
      return <Welcome newcomer={visitor} onBegin={setBegun} onLeave={onLeave} />
    return (
      <Instructions
        study={visitor.study}
        progress={visitor.progress}
        onBegin={() => setBegun(visitor)}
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
