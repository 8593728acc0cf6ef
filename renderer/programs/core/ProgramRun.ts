import { messageOf } from '../../domain/errors'
import { FrameBuffer } from './FrameBuffer'
import type { FrameMessage, FrameRequest, ProgramInput, ProgramScript } from './messages'
import type { TraceQuery } from './trace-query'

/** Runs a program somewhere else. Each call returns the worker's reply, or throws why there is none. */
export interface FrameSource {
  /** Abandons the previous run. */
  start(request: ProgramScript & FrameRequest & { listsLines?: boolean }): Promise<string>
  advance(request: FrameRequest): Promise<string>
}

export interface TracingSource extends FrameSource {
  /** Plays the run again elsewhere, without disturbing it. Abandons the previous trace. */
  trace(request: ProgramScript & { trace: TraceQuery }): Promise<string>
}

/** An input that has no frame yet. */
export type PendingInput = Omit<ProgramInput, 'frame' | 'awaited'>

/** Whether an input is what the program waits for. */
export function answers({ type }: PendingInput, waitingFor: FrameMessage['waitingFor']): boolean {
  return type === waitingFor || waitingFor === 'event'
}

/** One run of a program from its start, computed only as far as it is needed. */
export class ProgramRun {
  readonly buffer: FrameBuffer
  /** How many of the inputs come from an earlier run. */
  readonly recorded: number
  /** Whether its frames list the lines that ran. */
  readonly listsLines: boolean
  readonly #source: FrameSource
  readonly #initial: ProgramScript
  readonly #inputs: ProgramInput[]
  #pending: PendingInput[] = []
  #isBusy = false

  constructor(
    source: FrameSource,
    script: ProgramScript,
    buffer = new FrameBuffer(),
    listsLines = false,
  ) {
    this.listsLines = listsLines
    this.buffer = buffer
    this.recorded = script.inputs.length
    this.#source = source
    this.#initial = script
    this.#inputs = [...script.inputs]
  }

  get script(): ProgramScript {
    return { ...this.#initial, inputs: this.#inputs }
  }

  get isBusy(): boolean {
    return this.#isBusy
  }

  get hasPendingInputs(): boolean {
    return this.#pending.length > 0
  }

  /** Whether there are more frames, without a new input. */
  get hasMoreFrames(): boolean {
    const { end, waitingFor, inputsUsed } = this.buffer.last
    return !end && (!waitingFor || inputsUsed < this.#inputs.length)
  }

  /** Of several moves of the pointer in a row, only the last is kept. */
  queue(input: PendingInput): void {
    if (this.#pending.at(-1)?.type === 'pointer' && input.type === 'pointer') this.#pending.pop()
    this.#pending.push(input)
  }

  /** Adds that many frames, or that much time, to the buffer. Pending inputs can be sent first. */
  async extend(frames: number, ms: number, withInputs: boolean): Promise<void> {
    const inputs = withInputs ? this.#takePending() : []
    this.#inputs.push(...inputs)
    this.#isBusy = true
    try {
      const reply =
        this.buffer.last.number < 0
          ? this.#source.start({ ...this.script, frames, ms, listsLines: this.listsLines })
          : this.#source.advance({ inputs, frames, ms })
      this.buffer.add(await reply)
    } catch (error) {
      this.buffer.stop(messageOf(error))
    }
    this.#isBusy = false
  }

  /** Dates pending inputs to the latest frame. A waiting program gets one at a time. */
  #takePending(): ProgramInput[] {
    const { number, waitingFor } = this.buffer.last
    return this.#pending
      .splice(0, waitingFor ? 1 : Infinity)
      .map((input) => ({ ...input, frame: number, awaited: answers(input, waitingFor) }))
  }
}
