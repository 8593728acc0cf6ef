import type { Observation } from '../../domain/study/trial'
import type { Host, HostWindow, Question } from '../host'
import { markRunning } from './crash-marker'
import type { LiveSession } from './live-session'

interface Running {
  readonly live: LiveSession
  readonly stopWatching: () => void
  /** The unsaved trial that has been saved elsewhere. */
  rescued?: string
  /** The trial whose dots have shown, and that has no answer yet. */
  unanswered?: Observation
}

const running = new WeakMap<HostWindow, Running>()
const welcoming = new WeakSet<HostWindow>()

export function runningIn(window: HostWindow): Running {
  const found = running.get(window)
  if (!found) throw new Error('No session is running in this window.')
  return found
}

/** Leaving and closing are asked about only if a trial would be lost. */
function questionFor({ live: { unsaved }, rescued }: Running): Question | undefined {
  if (!unsaved || unsaved.id === rescued) return undefined
  return { message: 'The last trial is not saved anywhere. Leave without it?', action: 'Leave' }
}

/** Dots that were seen are on record, however the session ends. */
function end(host: Host, { live, unanswered }: Running): void {
  try {
    if (unanswered) live.record(unanswered)
  } catch {
    // No answer is lost, and the trial runs again either way.
  }
  markRunning(host, false)
}

/** Fills the screen for one who has not begun yet. Nothing is written. */
export function welcome(window: HostWindow): void {
  welcoming.add(window)
  window.fillScreen(true)
}

/** Gives a window over to a session, until it is left. */
export function enter(host: Host, window: HostWindow, live: LiveSession): void {
  running.get(window)?.stopWatching()
  const stops = [
    window.askBeforeClosing(() => questionFor(runningIn(window))),
    window.afterClosing(() => end(host, runningIn(window))),
  ]
  running.set(window, { live, stopWatching: () => stops.forEach((stop) => stop()) })
  welcoming.delete(window)
  markRunning(host, true)
  window.fillScreen(true)
}

/** Tells whether the session was left. */
export async function leave(host: Host, window: HostWindow): Promise<boolean> {
  const now = running.get(window)
  const question = now && questionFor(now)
  if (question && !(await window.confirm(question))) return false
  running.delete(window)
  now?.stopWatching()
  if (now) end(host, now)
  if (now || welcoming.delete(window)) window.fillScreen(false)
  return true
}
