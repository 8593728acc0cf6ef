import { NO_FRAME, type ProgramFrame } from './FrameBuffer'
import { FrameTrace } from './FrameTrace'
import { LIMITS } from './limits'
import { parseReply } from './messages'
import type { TracingSource, ProgramRun } from './ProgramRun'
import { traceReply, type StepPosition, type TraceReply } from './trace'
import type { ObjectPage, TraceQuery, VariablePath } from './trace-query'

/** Enough to step to and fro across the ends of a frame. */
const TRACES_KEPT = 3

const TOO_LONG = `This frame is too long to step through, but it still plays. The limit is ${LIMITS.traceSteps.toLocaleString('en')} lines, or fewer if they change a lot of data.`
const TOO_FAR = 'The run is too long to search for that change.'
const DIFFERENT = 'The program ran differently when it was played again, so it cannot be traced.'

export interface TracedPlayback {
  run(): Pick<ProgramRun, 'script' | 'buffer'>
  /** Makes sure that the buffer has this frame and the one before it, if the run gets that far. */
  load(frame: number): Promise<void>
}

/** A newer action of the user's has replaced the one that throws this. */
export class Superseded extends Error {}

/** Gets frames and their traces. What it cannot get, it explains by throwing. */
export class Tracer {
  readonly #source: TracingSource
  readonly #playback: TracedPlayback
  #traces: FrameTrace[] = []
  #turn = 0

  constructor(source: TracingSource, playback: TracedPlayback) {
    this.#source = source
    this.#playback = playback
  }

  /** Whatever is being awaited throws `Superseded` instead. */
  cancel(): void {
    this.#turn++
  }

  /** The frame before this one, and this one. If the run stops sooner, they are its last two. */
  async framesAt(number: number): Promise<[ProgramFrame, ProgramFrame]> {
    await this.#unlessCancelled(this.#playback.load(number))
    const { buffer } = this.#playback.run()
    const frame = buffer.at(number) ?? buffer.last
    return [buffer.at(frame.number - 1) ?? NO_FRAME, frame]
  }

  /** The number of the last frame, up to this one, that passes the test. */
  async findFrame(
    from: number,
    test: (frame: ProgramFrame, before: ProgramFrame) => boolean,
  ): Promise<number | undefined> {
    for (let number = from; number >= 0; number--) {
      const { buffer } = this.#playback.run()
      const [before, frame] = [buffer.at(number - 1), buffer.at(number)]
      const pair = before && frame ? ([before, frame] as const) : await this.framesAt(number)
      if (test(pair[1], pair[0])) return number
    }
    return undefined
  }

  /** Without `pages`, a trace that is already known will do. */
  async traceOf(number: number, pages?: ObjectPage[]): Promise<FrameTrace> {
    const frames = await this.framesAt(number)
    const [, frame] = frames
    const known = pages ? undefined : this.#traces.find((one) => one.frame === frame)
    const trace = known ?? (await this.#trace(frames, pages ?? []))
    const others = this.#traces.filter((one) => one.frame.number !== frame.number)
    this.#traces = [trace, ...others].slice(0, TRACES_KEPT)
    return trace
  }

  async lastChangeOf(path: VariablePath, upTo: StepPosition): Promise<StepPosition | null> {
    const watch = { ...path, step: upTo.step }
    const reply = await this.#ask({ frame: upTo.frame, pages: [], watch })
    if ('lastChange' in reply) return reply.lastChange
    throw new Error('isTooLong' in reply ? TOO_FAR : DIFFERENT)
  }

  async #trace(frames: [ProgramFrame, ProgramFrame], pages: ObjectPage[]): Promise<FrameTrace> {
    const reply = await this.#ask({ frame: frames[1].number, pages })
    if ('steps' in reply) return new FrameTrace(reply.steps, frames, pages)
    throw new Error('isTooLong' in reply ? TOO_LONG : DIFFERENT)
  }

  async #ask(trace: TraceQuery): Promise<TraceReply> {
    const reply = await this.#unlessCancelled(
      this.#source.trace({ ...this.#playback.run().script, trace }),
    )
    return parseReply(reply, traceReply)
  }

  #unlessCancelled<Result>(work: Promise<Result>): Promise<Result> {
    const turn = this.#turn
    return work.finally(() => {
      if (turn !== this.#turn) throw new Superseded()
    })
  }
}
