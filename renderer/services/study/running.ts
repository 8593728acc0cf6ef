import type { Host, HostWindow, Question } from '../host'
import { markRunning } from './crash-marker'
import type { LiveSession } from './live-session'

interface Running {
  readonly live: LiveSession
  readonly stopWatching: () => void
  /** The unsaved trial that has been saved elsewhere. */
  rescued?: string
}

const running = new WeakMap<HostWindow, Running>()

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

/** Gives a window over to a session, until it is left. */
export function enter(host: Host, window: HostWindow, live: LiveSession): void {
  running.get(window)?.stopWatching()
  const stops = [
    window.askBeforeClosing(() => questionFor(runningIn(window))),
    window.afterClosing(() => markRunning(host, false)),
  ]
  running.set(window, { live, stopWatching: () => stops.forEach((stop) => stop()) })
  markRunning(host, true)
  window.fillScreen(true)
}

/** Tells whether the session was left. */
export async function leave(host: Host, window: HostWindow): Promise<boolean> {
  const now = running.get(window)
  if (!now) return true
  const question = questionFor(now)
  if (question && !(await window.confirm(question))) return false
  running.delete(window)
  now.stopWatching()
  window.fillScreen(false)
  markRunning(host, false)
  return true
}
