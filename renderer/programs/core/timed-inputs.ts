// Plays a program for some frames, with clicks and keys at given frames, as `tickworld run` does.
import type { ProgramFrame } from './FrameBuffer'
import type { PendingInput, ProgramRun } from './ProgramRun'
import { keyNamed } from './scenario-inputs'

const MAX_FRAMES_AT_ONCE = 200

/** An input, and the frame during which it arrives. A click is in the window's pixels. */
export type TimedInput = { readonly frame: number } & (
  | { readonly type: 'click'; readonly x: number; readonly y: number }
  | { readonly type: 'key'; readonly key: string }
)

/** Frames stand still during a wait, so it gets the next input whatever frame that names. */
function isWanted(
  { type, frame }: TimedInput,
  { waitingFor, listensFor, number }: ProgramFrame,
): boolean {
  if (type === waitingFor) return true
  return listensFor.includes(type) && (frame <= number || waitingFor === 'event')
}

function pendingFor(input: TimedInput, { windows }: ProgramFrame): PendingInput {
  if (input.type === 'key') return { type: 'key', target: 0, x: 0, y: 0, text: keyNamed(input.key) }
  const target = windows.findLast(({ closed }) => !closed)?.id ?? 0
  return { type: 'click', target, x: input.x, y: input.y, text: '' }
}

/**
 * Yields up to `count` frames. An input that the program is not ready for is kept until it is, and
 * each button or key comes up a frame later. `inputs` are in the order of their frames.
 */
export async function* playTimed(
  run: ProgramRun,
  inputs: readonly TimedInput[],
  count: number,
): AsyncGenerator<ProgramFrame> {
  const { buffer } = run
  let left = [...inputs]
  let ups: PendingInput[] = []
  while (!buffer.last.end && buffer.last.number + 1 < count) {
    const { last } = buffer
    for (const up of ups) run.queue(up)
    const wanted = left.filter((input) => isWanted(input, last))
    const due = last.waitingFor ? wanted.slice(0, run.hasPendingInputs ? 0 : 1) : wanted
    left = left.filter((input) => !due.includes(input))
    const downs = due.map((input) => pendingFor(input, last))
    for (const down of downs) run.queue(down)
    ups = downs
      .map((down): PendingInput => ({ ...down, type: down.type === 'key' ? 'keyUp' : 'release' }))
      .filter(({ type }) => last.listensFor.some((one) => one === type))
    if (!run.hasMoreFrames && !run.hasPendingInputs) return
    const until = ups.length > 0 ? 0 : Math.min(left[0]?.frame ?? Infinity, count - 1)
    const frames = Math.min(Math.max(1, until - last.number), MAX_FRAMES_AT_ONCE)
    await run.extend(frames, Number.MAX_SAFE_INTEGER, true)
    for (let frame = buffer.at(last.number + 1); frame; frame = buffer.at(frame.number + 1))
      yield frame
    buffer.trim(buffer.last.number)
  }
}
