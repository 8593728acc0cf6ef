// Plays a scenario on one program, as fast as it computes.
import { FrameBuffer, type BufferOptions, type ProgramFrame } from './FrameBuffer'
import { hashOfScene } from './frame-looks'
import { LIMITS } from './limits'
import type { ProgramScript } from './messages'
import { ProgramRun, type FrameSource, type PendingInput } from './ProgramRun'
import type { Scenario, ScenarioInput } from './scenario'
import { INPUT_TYPES, inputFor } from './scenario-inputs'

const MAX_FRAMES_AT_ONCE = 200
/** A program that listens for an input, and shows nothing new for this long, is waiting for it. */
const STILL_MS = 500
/** Sums of durations differ in their last digits. */
const ROUNDING_MS = 0.001
const KEPT_BYTES = 4_000_000

export interface GivenInput {
  readonly input: ScenarioInput
  /** The frame during which it arrived. */
  readonly frame: number
}

interface Planned {
  readonly input: ScenarioInput
  /** When it is given to a program that listens and does not wait. */
  readonly dueMs: number
}

/** Those without a time are spread over the second half, in case the program never waits. */
function plan({ inputs, seconds }: Scenario): Planned[] {
  return inputs.map((input, at) => ({
    input,
    dueMs: input.ms ?? seconds * 500 * (1 + (at + 1) / (inputs.length + 1)),
  }))
}

export class ScenarioRun {
  readonly given: GivenInput[] = []
  readonly #run: ProgramRun
  #endMs: number
  #planned: Planned[]
  /** The buttons and keys that are down. */
  #held: { up: PendingInput; frame: number; dueMs: number }[] = []
  #scene = 0
  #stillSinceMs = 0

  constructor(source: FrameSource, scenario: Scenario, options?: BufferOptions) {
    const { seed, start, seconds } = scenario
    const buffer = new FrameBuffer({ maxBytes: KEPT_BYTES, ...options })
    this.#run = new ProgramRun(source, { seed, inputs: [], entry: start }, buffer)
    this.#endMs = seconds * 1000
    this.#planned = plan(scenario)
  }

  /** What has been played so far. With a frame's number, it is a witness. */
  get script(): ProgramScript {
    return { ...this.#run.script, inputs: [...this.#run.script.inputs] }
  }

  get last(): ProgramFrame {
    return this.#run.buffer.last
  }

  /** The inputs that the program has not taken, or whose text or shape it has not shown. */
  get ungiven(): ScenarioInput[] {
    return this.#planned.map(({ input }) => input)
  }

  /** Tickworld or the machine stopped it, so its end says nothing about the program. */
  get isCutShort(): boolean {
    return this.#run.buffer.isStopped
  }

  /**
   * Every frame in order, until the time is up, the program ends, or it waits for an input that
   * the scenario does not have. The same program always gives the same frames.
   */
  async *frames(): AsyncGenerator<ProgramFrame> {
    const { buffer } = this.#run
    let realMs = 0
    while (!this.last.end && this.#msLeft > 0) {
      const next = this.last.number + 1
      if (next > 0) this.#giveInputs()
      if (!this.#run.hasMoreFrames && !this.#run.hasPendingInputs) return
      const began = Date.now()
      if (realMs < LIMITS.seconds * 1000) await this.#run.extend(...this.#nextRequest(), true)
      else buffer.stop(`It took more than ${LIMITS.seconds} seconds of real time, and was stopped.`)
      realMs += Date.now() - began
      for (let frame = buffer.at(next); frame; frame = buffer.at(frame.number + 1)) {
        this.#noteStillness(frame)
        yield frame
      }
      buffer.trim(this.last.number)
    }
  }

  /** Lets `frames` go on for that long, perhaps with one more input before those that are left. */
  continueFor(seconds: number, input?: ScenarioInput): void {
    this.#endMs = this.#nowMs + seconds * 1000
    if (input) this.#planned.unshift({ input, dueMs: Infinity })
  }

  /** Leaves an input out, without changing when the others are due. False if it was given. */
  withhold(input: ScenarioInput): boolean {
    const count = this.#planned.length
    this.#planned = this.#planned.filter((one) => one.input !== input)
    return this.#planned.length < count
  }

  /** The end of the last frame. */
  get #nowMs(): number {
    return this.last.startMs + this.last.ms
  }

  get #msLeft(): number {
    return this.#endMs - this.#nowMs - ROUNDING_MS
  }

  #noteStillness(frame: ProgramFrame): void {
    if (!this.#planned.some(({ input }) => input.ms === undefined)) return
    const scene = hashOfScene(frame)
    if (scene !== this.#scene || frame.printed) this.#stillSinceMs = frame.startMs
    this.#scene = scene
  }

  /** A request never goes past a frame on which an input may be due. */
  #nextRequest(): [frames: number, ms: number] {
    const dues = [
      ...this.#planned.map(({ input }) => input.ms ?? 0),
      ...this.#held.map(({ dueMs }) => dueMs),
    ]
    const ms = Math.min(...dues, this.#endMs) - this.#nowMs - ROUNDING_MS
    return ms > 0 && !this.#run.hasPendingInputs ? [MAX_FRAMES_AT_ONCE, ms] : [1, 1]
  }

  #isDue({ input, dueMs }: Planned): boolean {
    const isStill = input.ms === undefined && this.#nowMs - this.#stillSinceMs >= STILL_MS
    return isStill || dueMs <= this.#nowMs + ROUNDING_MS
  }

  #listensFor(type: PendingInput['type']): boolean {
    return this.last.listensFor.some((one) => one === type)
  }

  #isWanted(planned: Planned): boolean {
    const type = INPUT_TYPES[planned.input.type]
    const { waitingFor } = this.last
    if (type === waitingFor) return true
    const isHeard = type === 'entry' || this.#listensFor(type)
    // Time stands still during a wait, so whatever comes first is due.
    const isNext = waitingFor === 'event' || (waitingFor && planned === this.#planned[0])
    return isHeard && (Boolean(isNext) || (!waitingFor && this.#isDue(planned)))
  }

  /** At most one click, key or line for each frame, since a program that polls sees only one. */
  #giveInputs(): void {
    if (this.#run.hasPendingInputs) return
    this.#release()
    const passedOver = new Set<string>()
    for (const planned of this.#planned) {
      const { input } = planned
      const pending =
        !passedOver.has(input.type) && this.#isWanted(planned) && inputFor(input, this.last)
      if (pending) this.#give(planned, pending)
      else passedOver.add(input.type)
      if (pending && (input.type !== 'move' || this.last.waitingFor)) return
    }
  }

  #release(): void {
    const nextMs = this.last.waitingFor ? (this.#planned[0]?.input.ms ?? Infinity) : this.#nowMs
    const due = this.#held.filter(
      ({ frame, dueMs }) => frame < this.last.number && dueMs <= nextMs + ROUNDING_MS,
    )
    for (const { up } of due) this.#run.queue(up)
    this.#held = this.#held.filter((held) => !due.includes(held))
  }

  #give(planned: Planned, pending: PendingInput): void {
    const { input } = planned
    const frame = this.last.number
    this.#planned = this.#planned.filter((one) => one !== planned)
    this.given.push({ input, frame })
    this.#stillSinceMs = this.#nowMs
    if (input.type === 'click' && this.#listensFor('pointer') && !this.last.waitingFor)
      this.#run.queue({ ...pending, type: 'pointer' })
    this.#run.queue(pending)
    if (input.type === 'move')
      for (const held of this.#held)
        if (held.up.type === 'release') held.up = { ...held.up, x: pending.x, y: pending.y }
    if (input.type !== 'click' && input.type !== 'key') return
    const type = input.type === 'click' ? 'release' : 'keyUp'
    const dueMs = (this.last.waitingFor ? (input.ms ?? 0) : this.#nowMs) + (input.holdMs ?? 0)
    if (this.#listensFor(type)) this.#held.push({ up: { ...pending, type }, frame, dueMs })
  }
}
