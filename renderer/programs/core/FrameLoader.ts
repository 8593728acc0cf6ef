import { FrameBuffer, type BufferOptions, type ProgramFrame } from './FrameBuffer'
import type { FrameClock } from './FrameClock'
import { ProgramRun, type FrameSource } from './ProgramRun'

/** How far the worker runs ahead of the display. Inputs are late by that much, so it can be less. */
const LEAD_MS = { listening: 60, otherwise: 250 }
const MAX_FRAMES_AT_ONCE = 500

/** A frame that is still being computed. */
export interface FrameGoal {
  readonly frame: number
  readonly onArrival?: () => void
  /** The user gave an input, and did not seek. */
  readonly isForInput?: boolean
  /** It is needed for stepping, and is not shown. */
  readonly isHidden?: boolean
  /** The run begins there, so a breakpoint in it has not been passed. */
  readonly isStart?: boolean
}

/** What loading needs of the playback. */
interface LoadingPlayback {
  now(): ProgramFrame
  needsLines(): boolean
  changed(): void
}

/** Holds the current run, and has it computed up to a goal or a little ahead of the display. */
export class FrameLoader {
  run: ProgramRun
  goal: FrameGoal | undefined
  readonly #source: FrameSource
  readonly #playback: LoadingPlayback
  readonly #bufferOptions: BufferOptions | undefined

  constructor(
    source: FrameSource,
    seed: number,
    playback: LoadingPlayback,
    bufferOptions?: BufferOptions,
  ) {
    this.#source = source
    this.#playback = playback
    this.#bufferOptions = bufferOptions
    this.run = new ProgramRun(source, { seed, inputs: [] })
  }

  /** Drops every frame. */
  runAgain(script = this.run.script): void {
    const buffer = new FrameBuffer(this.#bufferOptions)
    this.run = new ProgramRun(this.#source, script, buffer, this.#playback.needsLines())
  }

  /** The frames from `first` on must be in the buffer when the goal is reached. */
  aimAt(goal: FrameGoal, first = goal.frame): void {
    if (first < this.run.buffer.first) this.runAgain()
    this.goal = goal
  }

  /** Returns the goal, and forgets it, once the run has got there or as far as it can. */
  takeReachedGoal(): FrameGoal | undefined {
    if (this.#playback.needsLines() && !this.run.listsLines) {
      this.runAgain()
      this.goal ??= { frame: Math.max(0, this.#playback.now().number) }
    }
    const { goal, run } = this
    if (!goal || (run.buffer.last.number < goal.frame && run.hasMoreFrames)) return undefined
    this.goal = undefined
    return goal
  }

  /** Asks the worker for the frames that the goal, an input or the next moments need. */
  request(playing: boolean, { speed, shownMs }: FrameClock): void {
    const { run, goal } = this
    const { last } = run.buffer
    if (run.isBusy || last.end) return
    if (goal) {
      const frames = Math.min(goal.frame - last.number, MAX_FRAMES_AT_ONCE)
      return this.#extend(frames, Number.MAX_SAFE_INTEGER, false)
    }
    if (run.hasPendingInputs && !playing) {
      this.#extend(1, 1, true)
      this.goal = { frame: last.number + 1, isForInput: true }
      return
    }
    const now = this.#playback.now()
    const lead = LEAD_MS[last.listensFor.length > 0 ? 'listening' : 'otherwise'] * speed
    const ahead = last.startMs + last.ms - now.startMs - shownMs
    const isRunningOut = ahead < lead && last.number - now.number < MAX_FRAMES_AT_ONCE
    const isDue = run.hasMoreFrames ? isRunningOut : run.hasPendingInputs
    if (playing && last.number >= 0 && isDue) this.#extend(MAX_FRAMES_AT_ONCE, lead, true)
  }

  #extend(frames: number, ms: number, withInputs: boolean): void {
    const { run } = this
    void run.extend(frames, ms, withInputs).then(() => {
      if (run !== this.run) return
      run.buffer.trim((this.goal?.frame ?? this.#playback.now().number) - 1)
      this.#playback.changed()
    })
  }
}
