// The wall shows every program at the same few moments of one scenario.
import type { ProgramFrame } from '../FrameBuffer'

/** The moments are this many equal steps apart, from 0 to the scenario's end. */
export const WALL_STEPS = 100
export const MAX_WALL_LANES = 4

/** Sums of durations differ in their last digits. */
const ROUNDING_MS = 0.001

/** The frame that is on show at each moment in turn. It stops once the run's last frame is given. */
export async function* framesAtSteps(
  frames: AsyncIterable<ProgramFrame>,
  seconds: number,
): AsyncGenerator<ProgramFrame> {
  const stepMs = (seconds * 1000) / WALL_STEPS
  let shown: ProgramFrame | undefined
  let step = 0
  for await (const frame of frames) {
    for (; shown && step < WALL_STEPS && step * stepMs + ROUNDING_MS < frame.startMs; step++)
      yield shown
    shown = frame
  }
  if (shown) yield shown
}
