// One run of a world program, played by a check that looks at it and decides what to do next.
import type { Point, Size } from '../../../domain/geometry'
import { FrameBuffer, type ProgramFrame } from '../../core/FrameBuffer'
import { hashOfScene } from '../../core/frame-looks'
import { LIMITS } from '../../core/limits'
import { ProgramRun, type FrameSource, type PendingInput } from '../../core/ProgramRun'
import type { CheckResult } from '../../core/verdicts'
import { shapesIn, type VisibleShape } from '../../core/visible-shapes'

const FRAMES_AT_ONCE = 100
const KEPT_BYTES = 4_000_000
/** Sums of durations differ in their last digits. */
const ROUNDING_MS = 0.001

/** What one frame shows. */
export interface WorldScene {
  readonly frame: number
  /** When it begins. */
  readonly ms: number
  readonly shapes: readonly VisibleShape[]
  readonly hash: number
  readonly inputsUsed: number
}

export function mouseInput(type: 'click' | 'release' | 'pointer', { x, y }: Point): PendingInput {
  return { type, target: 0, x: Math.round(x), y: Math.round(y), text: '' }
}

export function keyInputs(text: string): PendingInput[] {
  return (['key', 'keyUp'] as const).map((type) => ({ type, target: 0, x: 0, y: 0, text }))
}

export class WorldRun {
  readonly scenes: WorldScene[] = []
  readonly #run: ProgramRun
  #realMs = 0

  /** Only the newest run of a source can go on. */
  constructor(source: FrameSource, entry: string | undefined, seed = 1) {
    const buffer = new FrameBuffer({ maxBytes: KEPT_BYTES })
    this.#run = new ProgramRun(source, { seed, inputs: [], entry }, buffer)
  }

  get last(): ProgramFrame {
    return this.#run.buffer.last
  }

  get size(): Size {
    return this.last.windows[0] ?? { width: 0, height: 0 }
  }

  get nowMs(): number {
    return this.last.startMs + this.last.ms
  }

  /** Whether time passes. It does not after the end, or in a world without a clock. */
  get isTicking(): boolean {
    return this.#run.hasMoreFrames
  }

  /** Plays at least one frame, unless time stands still. */
  async wait(ms: number): Promise<void> {
    const until = this.nowMs + Math.max(ms, 2 * ROUNDING_MS) - ROUNDING_MS
    while (this.isTicking && this.nowMs < until)
      await this.#extend(FRAMES_AT_ONCE, until - this.nowMs)
  }

  /** Looks again after each `stepMs`, for `mostMs` in all. */
  async waitUntil(isDone: () => boolean, mostMs: number, stepMs = 500): Promise<void> {
    const until = this.nowMs + mostMs
    if (this.scenes.length === 0) await this.wait(0)
    while (this.isTicking && this.nowMs < until && !isDone()) await this.wait(stepMs)
  }

  async send(inputs: readonly PendingInput[]): Promise<void> {
    for (const input of inputs) this.#run.queue(input)
    while (this.#run.hasPendingInputs && !this.last.end) await this.#extend(1, 1)
  }

  /** The button is not released, so a program that also acts on a release is judged for that once. */
  press(point: Point, times = 1): Promise<void> {
    return this.send(Array.from({ length: times }, () => mouseInput('click', point)))
  }

  /** A verdict whose witness is this run. The default frame is the last. */
  result(
    verdict: 'fail' | 'skipped',
    message: string,
    scene?: WorldScene,
    shape?: VisibleShape,
  ): CheckResult {
    const script = { ...this.#run.script, inputs: [...this.#run.script.inputs] }
    const witness = { script, frame: scene?.frame ?? this.last.number }
    const place = shape?.shape.source ?? (scene ? undefined : this.last.end?.stack.at(-1))
    return {
      verdict,
      message,
      witness,
      ...(place && { location: { file: place.file, line: place.line } }),
    }
  }

  async #extend(frames: number, ms: number): Promise<void> {
    const { buffer } = this.#run
    const began = Date.now()
    if (this.#realMs < LIMITS.seconds * 1000) await this.#run.extend(frames, ms, true)
    else buffer.stop(`It took more than ${LIMITS.seconds} seconds of real time, and was stopped.`)
    for (let frame = buffer.at(this.scenes.length); frame; frame = buffer.at(frame.number + 1)) {
      const [before, hash] = [this.scenes.at(-1), hashOfScene(frame)]
      const shapes = before?.hash === hash ? before.shapes : shapesIn(frame, frame.windows[0], 1)
      this.scenes.push({
        frame: frame.number,
        ms: frame.startMs,
        shapes,
        hash,
        inputsUsed: frame.inputsUsed,
      })
    }
    buffer.trim(this.last.number)
    this.#realMs += Date.now() - began
  }
}
