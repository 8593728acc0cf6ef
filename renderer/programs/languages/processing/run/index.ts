import type { FrameDraft, ProgramStart } from '../../../core/FrameServer'
import type { ProgramInput } from '../../../core/messages'
import type { SketchProbe } from './probe'
import { SketchRun } from './SketchRun'

/** The frames of a sketch, for `FrameServer`. With a probe, the result is its report. */
export function* runSketch(
  start: ProgramStart,
  probe?: SketchProbe,
): Generator<FrameDraft, unknown, readonly ProgramInput[]> {
  const run = new SketchRun(start)
  const observer = probe?.(run, start.probe?.options ?? {})
  for (let inputs: readonly ProgramInput[] = []; ;) {
    const frame = run.next(inputs)
    // Nobody would answer a wait during a check.
    if (observer && (!observer.watch(frame) || frame.end || frame.waitingFor))
      return observer.report()
    inputs = yield frame
    if (frame.end) return undefined
  }
}
