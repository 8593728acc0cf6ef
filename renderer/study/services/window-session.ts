import type { Observation } from '../../simulations/midpoint/recording/observation'
import type { Host, HostWindow, Confirmation } from '../../services/host'
import { markRunning } from './crash-marker'
import type { LiveSession } from './live-session'

interface WindowSession {
  readonly live: LiveSession
  readonly stopWatching: () => void
  /** The unsaved trial that has been saved elsewhere. */
  rescued?: string
  /** The trial whose dots have shown, and that has no answer yet. */
  unanswered?: Observation
}

const running = new WeakMap<HostWindow, WindowSession>()
const welcoming = new WeakSet<HostWindow>()

export function windowSessionOf(window: HostWindow): WindowSession {
  const found = running.get(window)
  if (!found) throw new Error('No session is running in this window.')
  return found
}

/** Leaving and closing are asked about only if a trial would be lost. */
function unsavedTrialPrompt({
  live: { unsaved },
  rescued,
}: WindowSession): Confirmation | undefined {
  if (!unsaved || unsaved.id === rescued) return undefined
  return { message: 'The last trial is not saved anywhere. Leave without it?', action: 'Leave' }
}

/** A trial whose dots were shown is stored, however the session ends. */
function end(host: Host, { live, unanswered }: WindowSession): void {
  try {
    if (unanswered) live.record(unanswered)
  } catch {
    // No answer is lost, and the trial runs again either way.
  }
  markRunning(host, false)
}

/** Enters full screen for the consent and the instructions. Nothing is written. */
export function showWelcome(window: HostWindow): void {
  welcoming.add(window)
  window.setFullScreen(true)
}

/** Runs a session in this window, in full screen, until the participant leaves it. */
export function attachSession(host: Host, window: HostWindow, live: LiveSession): void {
  running.get(window)?.stopWatching()
  const stops = [
    window.askBeforeClosing(() => unsavedTrialPrompt(windowSessionOf(window))),
    window.afterClosing(() => end(host, windowSessionOf(window))),
  ]
  running.set(window, { live, stopWatching: () => stops.forEach((stop) => stop()) })
  welcoming.delete(window)
  markRunning(host, true)
  window.setFullScreen(true)
}

/** Tells whether the session was left. */
export async function detachSession(host: Host, window: HostWindow): Promise<boolean> {
  const now = running.get(window)
  const question = now && unsavedTrialPrompt(now)
  if (question && !(await window.confirm(question))) return false
  running.delete(window)
  now?.stopWatching()
  if (now) end(host, now)
  if (now || welcoming.delete(window)) window.setFullScreen(false)
  return true
}
