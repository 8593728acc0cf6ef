import { useRef, useState } from 'react'
import { messageOf } from '../../../domain/errors'
import type { SessionProgress } from '../../core/session'
import type { Observation } from '../../../simulations/midpoint/recording/observation'
import { call } from '../../../host/requests'

export type SessionScreen =
  'trial' | 'saving' | 'practice-over' | 'break' | 'paused' | 'stopped' | 'finished'

interface State {
  readonly screen: SessionScreen
  readonly progress: SessionProgress
  /** The trial just before. */
  readonly last?: Observation
  /** Why it could not be saved. */
  readonly problem?: string
}

export interface SessionControls extends State {
  show(this: void, screen: SessionScreen): void
  /** Starts saving at once, while the feedback shows. */
  answer(this: void, observation: Observation): void
  /** Moves on, but only when the answer is on the disk. */
  endTrial(this: void, isPaused: boolean): void
  retry(this: void): void
}

function screenAfter({ next: before }: SessionProgress, { next }: SessionProgress): SessionScreen {
  if (!next) return 'finished'
  if (next.block === before?.block) return 'trial'
  return before?.block === 0 ? 'practice-over' : 'break'
}

/** The order of a session's screens. */
export function useSession(initialProgress: SessionProgress): SessionControls {
  const [state, setState] = useState<State>({ screen: 'trial', progress: initialProgress })
  const saving = useRef<Promise<State>>(undefined)
  const show = (screen: SessionScreen): void => setState((now) => ({ ...now, screen }))

  function answer(last: Observation): void {
    saving.current = call('study:storeTrial', last).then(
      (progress): State => ({ screen: screenAfter(state.progress, progress), progress, last }),
      (error: unknown): State => ({ ...state, screen: 'stopped', last, problem: messageOf(error) }),
    )
  }

  function endTrial(isPaused: boolean): void {
    const saved = saving.current ?? Promise.resolve(state)
    saving.current = undefined
    show('saving')
    void saved.then((next) =>
      setState(isPaused && next.screen === 'trial' ? { ...next, screen: 'paused' } : next),
    )
  }

  function retry(): void {
    if (state.last) answer(state.last)
    endTrial(true)
  }

  return { ...state, show, answer, endTrial, retry }
}
