// The worker's side of the messages, for an interpreter that is written in TypeScript.
import { toUint8Array } from 'js-base64'
import type { FrameMessage, FrameRequest, ProgramInput, StartRequest } from './messages'
import { TraceFinished } from './TraceRecorder'

/** In real time. A slow program's frames are shown as they come. */
const LONGEST_BATCH_MS = 50

export interface ProgramStart extends Omit<StartRequest, 'files' | keyof FrameRequest> {
  /** By path. A file that was left out is null. */
  readonly files: ReadonlyMap<string, Uint8Array | null>
}

/** What is left out is empty, except `windows`, `listensFor` and `notes`, which stay as they were. */
export type FrameDraft = Partial<Omit<FrameMessage, 'inputsUsed'>>

/**
 * Runs a program. It yields each frame, and gets back the inputs that arrived during that frame:
 * exactly one if the frame has `waitingFor`. Its last frame has an `end`. For a request with
 * `isCheck` its frames are dropped, and what it returns is sent as the probe's report. For one with
 * `trace` they are dropped too, until it lets its `TraceRecorder`'s `TraceFinished` out.
 */
export type FrameGenerator =
  | Generator<FrameDraft, unknown, readonly ProgramInput[]>
  | AsyncGenerator<FrameDraft, unknown, readonly ProgramInput[]>

const EMPTY: FrameMessage = {
  ms: 0,
  inputsUsed: 0,
  windows: [],
  changedShapes: [],
  removedShapes: [],
  pictures: [],
  removedPictures: [],
  location: null,
  variables: '{}',
  printed: '',
  notes: [],
  listensFor: [],
}

/** Answers a worker's requests with the frames of a generator. It also works without a worker. */
export class FrameServer {
  readonly #run: (start: ProgramStart) => FrameGenerator
  #files: ProgramStart['files'] = new Map()
  #generator: FrameGenerator | undefined
  #queue: ProgramInput[] = []
  #last = EMPTY
  #length = 0

  constructor(run: (start: ProgramStart) => FrameGenerator) {
    this.#run = run
  }

  /** Takes a `StartRequest` or a `FrameRequest` as JSON, and returns the reply as JSON. */
  async answer(text: string): Promise<string> {
    const request = JSON.parse(text) as StartRequest | FrameRequest
    if ('main' in request) this.#start(request)
    this.#queue.push(...request.inputs)
    if ('main' in request && request.isCheck) return this.#report()
    if ('main' in request && request.trace) return this.#trace()
    const frames: string[] = []
    const deadline = Date.now() + LONGEST_BATCH_MS
    for (let ms = request.ms; frames.length < request.frames && this.#canGoOn;) {
      await this.#next()
      frames.push(JSON.stringify(this.#last))
      ms -= this.#last.ms
      if (ms <= 0 || Date.now() > deadline) break
    }
    return `{"frames":[${frames.join(',')}]}`
  }

  get #canGoOn(): boolean {
    return !this.#last.end && (!this.#last.waitingFor || this.#queue.length > 0)
  }

  #start({ files, inputs: _inputs, frames: _frames, ms: _ms, ...start }: StartRequest): void {
    const decoded = Object.entries(files ?? {}).map(
      ([path, text]) => [path, text === null ? null : toUint8Array(text)] as const,
    )
    if (files) this.#files = new Map(decoded)
    this.#generator = this.#run({ ...start, files: this.#files })
    this.#queue = []
    this.#last = EMPTY
    this.#length = 0
  }

  async #report(): Promise<string> {
    for (;;) {
      if (!this.#last.end && !this.#canGoOn) return 'null'
      const result = await this.#next()
      if (result) return JSON.stringify(result.report ?? null)
    }
  }

  #trace(): Promise<string> {
    return this.#report().catch((error: unknown) => {
      if (error instanceof TraceFinished) return error.reply
      throw error
    })
  }

  /** An input that answered a wait answers the next wait, so that it still fits after an edit. */
  #takeInputs(): ProgramInput[] {
    if (this.#last.waitingFor) return this.#queue.splice(0, 1)
    const early = this.#queue.findIndex(({ awaited, frame }) => awaited || frame >= this.#length)
    return this.#queue.splice(0, early < 0 ? Infinity : early)
  }

  /** Makes one frame. Returns something only when the generator has finished. */
  async #next(): Promise<{ report: unknown } | undefined> {
    const inputs = this.#length > 0 ? this.#takeInputs() : []
    const result = await this.#generator?.next(inputs)
    const isDone = !result || result.done
    const draft: FrameDraft = isDone
      ? { variables: this.#last.variables, end: { kind: 'done', message: '', stack: [] } }
      : result.value
    const { windows, listensFor, notes } = this.#last
    const inputsUsed = this.#last.inputsUsed + inputs.length
    this.#last = { ...EMPTY, windows, listensFor, notes, ...draft, inputsUsed }
    this.#length++
    return isDone ? { report: result?.value } : undefined
  }
}
