import { LIMITS } from './limits'
import type { FrameMessage, SourceLocation, StartRequest } from './messages'
import { StateReader, type Inspector } from './StateReader'
import type { StepPosition, TraceReply, TraceStep } from './trace'
import type { TraceQuery } from './trace-query'

const STEPS_PER_CLOCK_READING = 1024

/** Any method of `TraceRecorder` can throw this. A runtime lets it pass, up to `FrameServer`. */
export class TraceFinished extends Error {
  readonly reply: string

  constructor(reply: string) {
    super('The trace is finished.')
    this.reply = reply
  }
}

function finish(reply: TraceReply): never {
  throw new TraceFinished(JSON.stringify(reply))
}

/**
 * All of stepping, for a runtime that is written in TypeScript. The runtime yields its frames as
 * usual. If the start has a `trace`, `TraceFinished` ends the run, and `FrameServer` answers with it.
 */
export class TraceRecorder<Value> {
  readonly #inspector: Inspector<Value>
  readonly #reader: StateReader<Value>
  readonly #query: TraceQuery | undefined
  readonly #deadline = Date.now() + LIMITS.traceSeconds * 1000
  /** As JSON. */
  readonly #steps: string[] = []
  readonly #lines = new Map<string, Set<number>>()
  #frame = 0
  #step = 0
  #length = 0
  #printed = ''
  #fingerprint: string | undefined
  #lastChange: StepPosition | null = null

  /** An ordinary run needs none, so `recorder?.line(…)` costs it almost nothing. */
  static for<Value>(
    { trace, listsLines }: Pick<StartRequest, 'trace' | 'listsLines'>,
    inspector: Inspector<Value>,
  ): TraceRecorder<Value> | undefined {
    return trace || listsLines ? new TraceRecorder(inspector, trace) : undefined
  }

  private constructor(inspector: Inspector<Value>, query: TraceQuery | undefined) {
    this.#inspector = inspector
    this.#reader = new StateReader(inspector)
    this.#query = query
  }

  /** Before a line of the student's runs, and again for each turn of a loop. */
  line(location: SourceLocation): void {
    if (this.#query) return this.#record(this.#query, 'line', location)
    const { file, line } = location
    if (!this.#lines.get(file)?.add(line)) this.#lines.set(file, new Set([line]))
  }

  /** Before a call of the student's returns, while `Inspector.depth` still counts it. */
  returns(location: SourceLocation, result?: Value): void {
    if (this.#query) this.#record(this.#query, 'return', location, result)
  }

  print(text: string): void {
    if (this.#frame === this.#query?.frame) this.#printed += text
  }

  /**
   * At the end of every frame, the run's last one too, and before the frame's own scene changes are
   * taken. After an error, the calls should still be in progress. Returns the frame's `lines`.
   */
  endFrame(location?: SourceLocation): FrameMessage['lines'] {
    if (this.#query) this.#record(this.#query, 'end', location)
    this.#frame++
    this.#step = 0
    const lines = [...this.#lines].map(([file, numbers]) => [file, Array.from(numbers)] as const)
    this.#lines.clear()
    return Object.fromEntries(lines)
  }

  #record(
    { frame, pages, watch }: TraceQuery,
    event: TraceStep['event'],
    location?: SourceLocation,
    result?: Value,
  ): void {
    const step = this.#step++
    if (step % STEPS_PER_CLOCK_READING === 0 && Date.now() > this.#deadline)
      finish({ isTooLong: true })
    if (watch) return this.#watch(watch, event, step, this.#frame === frame)
    if (this.#frame < frame) return
    for (const page of pages) if (page.step === step) this.#reader.turnPage(page)
    const depth = this.#inspector.depth()
    const json = JSON.stringify({
      event,
      location: location && { file: location.file, line: location.line },
      depth,
      ...this.#reader.changes(depth, result),
      printed: this.#printed || undefined,
      scene: this.#inspector.sceneChanges(),
    } satisfies TraceStep)
    this.#printed = ''
    this.#length += json.length
    if (this.#steps.push(json) > LIMITS.traceSteps || this.#length > LIMITS.traceLength)
      finish({ isTooLong: true })
    if (event === 'end') throw new TraceFinished(`{"steps":[${this.#steps.join()}]}`)
  }

  #watch(
    watch: NonNullable<TraceQuery['watch']>,
    event: TraceStep['event'],
    step: number,
    isLastFrame: boolean,
  ): void {
    const fingerprint = this.#reader.fingerprint(watch)
    if (fingerprint !== undefined && fingerprint !== this.#fingerprint)
      this.#lastChange = { frame: this.#frame, step }
    if (isLastFrame && (step >= watch.step || event === 'end'))
      finish({ lastChange: this.#lastChange })
    // The next call at this depth has variables of its own, even if their values are the same.
    const isGone = event === 'return' && this.#inspector.depth() === watch.depth
    this.#fingerprint = isGone ? undefined : fingerprint
  }
}
