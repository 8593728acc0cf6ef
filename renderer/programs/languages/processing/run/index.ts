import type { FrameDraft, ProgramStart } from '../../../core/FrameServer'
import type { ProgramInput } from '../../../core/messages'
import { SketchRun } from './SketchRun'

/** The frames of a sketch, for `FrameServer`. */
export function* runSketch(
  start: ProgramStart,
): Generator<FrameDraft, void, readonly ProgramInput[]> {
  const run = new SketchRun(start)
  for (let inputs: readonly ProgramInput[] = []; ;) {
    const frame = run.next(inputs)
    inputs = yield frame
    if (frame.end) return
  }
}
