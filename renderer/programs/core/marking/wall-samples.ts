// The wall shows every program at the same few moments of one scenario.
import type { ProgramFrame } from '../FrameBuffer'
import type { Scenario } from '../scenario'
import type { ScenarioRun } from '../ScenarioRun'

/** The moments are this many equal steps apart, from 0 to the timeline's end. */
export const WALL_STEPS = 100
export const MAX_WALL_LANES = 4

/** Sums of durations differ in their last digits. */
const ROUNDING_MS = 0.001

/**
 * A wait takes none of a program's own time, so the wall makes it last until the next beat.
 * That is half a second, or more in a long scenario, or less if there are many inputs.
 */
function beatMsOf({ seconds, inputs }: Scenario): number {
  return (Math.max(10, seconds) * 1000) / Math.max(20, inputs.length)
}

/** The timeline has room for the scenario's time, and for a wait before each input. */
export function stepMsOf(scenario: Scenario): number {
  return (scenario.seconds * 1000 + scenario.inputs.length * beatMsOf(scenario)) / WALL_STEPS
}

/** The frame that is on show at each moment in turn. It stops once the run's last frame is given. */
export async function* framesAtSteps(
  run: Pick<ScenarioRun, 'frames' | 'given'>,
  scenario: Scenario,
): AsyncGenerator<ProgramFrame> {
  const [stepMs, beatMs] = [stepMsOf(scenario), beatMsOf(scenario)]
  let shown: ProgramFrame | undefined
  let step = 0
  let waitedMs = 0
  for await (const frame of run.frames()) {
    if (shown?.waitingFor && run.given.at(-1)?.frame === shown.number) {
      const beats = Math.floor((frame.startMs + waitedMs + ROUNDING_MS) / beatMs) + 1
      waitedMs = beats * beatMs - frame.startMs
    }
    const startMs = frame.startMs + waitedMs
    for (; shown && step < WALL_STEPS && step * stepMs + ROUNDING_MS < startMs; step++) yield shown
    shown = frame
  }
  if (shown) yield shown
}
