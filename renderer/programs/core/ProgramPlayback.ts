import { NO_FRAME, type BufferOptions, type FrameBuffer, type ProgramFrame } from './FrameBuffer'
import { FrameClock } from './FrameClock'
import { FrameLoader, type FrameGoal } from './FrameLoader'
import type { SourceLocation, ProgramScript } from './messages'
import type { Witness } from './verdicts'
import type { PendingInput, ProgramRun, TracingSource } from './ProgramRun'
import { Stepper } from './Stepper'

/** How much of a witness's run is played before its frame. */
const LEAD_IN_MS = 1500

/** A frame, and one of its steps if the user is stepping. */
export interface ProgramMoment {
  readonly frame: number
  readonly step?: number
}

/** Decides which frame of a program is shown, from the time controls, the inputs and the clock. */
export class ProgramPlayback {
  /** The frame that is shown. It stays while another is being computed. */
  now = NO_FRAME
  before = NO_FRAME
  /** The furthest frame that has been shown. */
  length = 0
  version = 0
  /** Called with an undo function whenever recorded inputs are discarded. */
  onDiscard: ((undo: () => void) => void) | undefined
  readonly stepper: Stepper
  readonly #loader: FrameLoader
  readonly #clock = new FrameClock()
  readonly #listeners = new Set<() => void>()
  /** Where the user was before an edit made the program fail sooner. */
  #returnTo: number | undefined
  /** The frame and the line of the witness that is shown. */
  #witness: { frame: number; location?: SourceLocation } | undefined
  #stopAt: number | undefined
  #wantsToPlay = true

  /** Nothing runs before `restart`, `replay` or `showWitness`. */
  constructor(source: TracingSource, seed: number, bufferOptions?: BufferOptions) {
    const shared = { now: () => this.now, changed: () => this.#changed() }
    const needsLines = (): boolean => this.stepper.isInUse
    this.#loader = new FrameLoader(source, seed, { ...shared, needsLines }, bufferOptions)
    this.stepper = new Stepper(source, {
      ...shared,
      run: () => this.#run,
      load: (frame) => this.#load(frame),
      show: (frame) => this.#show(frame),
      setPlaying: (playing) => {
        this.#wantsToPlay = playing
        this.#loader.goal = this.#returnTo = this.#stopAt = this.#witness = undefined
        // The frame's time has been spent on its steps.
        this.#clock.reset(this.now.ms)
      },
    })
  }

  get script(): ProgramScript {
    return this.#run.script
  }

  get buffer(): FrameBuffer {
    return this.#run.buffer
  }

  get speed(): number {
    return this.#clock.speed
  }

  get playing(): boolean {
    return this.#wantsToPlay && !this.now.end
  }

  /** Whether it plays at the end of what was recorded, so that an input replaces nothing. */
  get isLive(): boolean {
    return this.playing && !this.#hasFuture
  }

  /** The frame that is to be shown, while the worker computes its way there. */
  get goal(): number | undefined {
    return this.#loader.goal?.frame
  }

  get wantsFrames(): boolean {
    return (
      this.playing &&
      !this.#loader.goal &&
      (this.now !== this.buffer.last || this.#run.hasMoreFrames)
    )
  }

  /** Whether an input was just given, and the frame that is shown comes from before it. */
  get hasUnshownInputs(): boolean {
    const isOnItsWay = !this.#hasFuture && this.now.inputsUsed < this.script.inputs.length
    return this.#run.hasPendingInputs || isOnItsWay
  }

  /** Whether a click on the scene asks about a shape, and is not for the program. */
  get picksShapes(): boolean {
    if (this.playing || this.stepper.isOpen) return !this.playing
    // When a game ends under a player's hands, their next click was still meant for it.
    return this.now.end ? this.script.inputs.length === 0 : !this.accepts('click')
  }

  /** For `showMoment` to return to. */
  get moment(): ProgramMoment {
    return { frame: Math.max(0, this.now.number), step: this.stepper.place?.step }
  }

  /** The line to mark: a change's, a check's, an error's, or the one that the run has reached. */
  get location(): SourceLocation | undefined {
    const { number, end, location } = this.now
    const witnessed = this.#witness?.frame === number ? this.#witness.location : undefined
    const changed = this.stepper.place?.change?.location
    return witnessed ?? changed ?? end?.stack.at(-1) ?? location ?? undefined
  }

  on(_event: 'change', listener: () => void): () => void {
    this.#listeners.add(listener)
    return () => void this.#listeners.delete(listener)
  }

  setPlaying(playing: boolean): void {
    const { place } = this.stepper
    this.stepper.cancel()
    if (playing && place && place.step < place.trace.last) return this.stepper.move('breakpoint', 1)
    if (playing && this.now.end && !this.#loader.goal) return this.#seek(0, true)
    this.#wantsToPlay = playing
    this.#stopAt = undefined
    this.skipTime()
    this.#changed()
  }

  setSpeed(speed: number): void {
    this.#clock.speed = speed
    this.#changed()
  }

  step(direction: 1 | -1): void {
    this.pauseAt((this.goal ?? this.now.number) + direction)
  }

  pauseAt(to: number): void {
    this.#seek(to, false)
  }

  seek(to: number): void {
    this.#seek(to, this.playing)
  }

  /** From the start, with no probe and no inputs. */
  restart(seed: number, entry = this.script.entry): void {
    if (this.script.inputs.length > 0) this.#offerUndo()
    this.#wantsToPlay = true
    this.#begin({ seed, inputs: [], entry }, { frame: 0, isStart: true })
  }

  /** The same inputs up to the same moment, once the files or the seed have changed. */
  replay(seed = this.script.seed): void {
    const position = this.stepper.cancel()
    if (position) return this.showMoment({ ...this.script, seed }, position)
    const frame = this.#returnTo ?? this.goal ?? Math.max(0, this.now.number)
    this.#begin({ ...this.script, seed }, { frame })
    this.#returnTo = frame
  }

  /** Runs a script up to that moment, and pauses there. */
  showMoment(script: ProgramScript, { frame, step }: ProgramMoment): void {
    this.#wantsToPlay = false
    if (step === undefined) return this.#begin(script, { frame })
    this.#replaceRun(script)
    this.stepper.goTo({ frame, step })
  }

  /** Plays the last moments before a witness's frame, and pauses there. */
  showWitness({ script, frame }: Witness, location?: SourceLocation): void {
    const playLeadIn = (): void => {
      const { number, startMs } = this.now
      let from = this.now
      for (let at = number; at >= this.buffer.first; at--) {
        const earlier = this.buffer.at(at)
        if (earlier && startMs - earlier.startMs <= LEAD_IN_MS) from = earlier
      }
      this.#wantsToPlay = from.number < number
      this.#stopAt = number
      this.#show(from)
    }
    this.#begin(script, { frame, onArrival: playLeadIn })
    this.#witness = { frame, location }
  }

  /** Pauses, and marks a line for as long as this frame is shown. */
  markLine(location: SourceLocation): void {
    this.#witness = { frame: this.now.number, location }
    this.setPlaying(false)
  }

  /** Whether the program would notice this kind of input now. */
  accepts(type: PendingInput['type']): boolean {
    const { end, waitingFor, listensFor, number } = this.now
    if (end || number < 0) return false
    if (type === 'entry') return true
    const isHeard = waitingFor === type || listensFor.some((one) => one === type)
    // What went down may come up while the worker is still answering that.
    if (type === 'release' || type === 'keyUp')
      return (
        isHeard && (this.#loader.goal ? this.#loader.goal.isForInput === true : !this.#hasFuture)
      )
    if (this.#loader.goal && !this.#run.hasPendingInputs) return false
    // Pointer movement is often accidental, so it never changes a recorded run.
    const isBlocked = (this.buffer.last.waitingFor ?? 'event') !== 'event'
    return isHeard && (type !== 'pointer' || (this.isLive && !isBlocked))
  }

  /** After a rewind, an input replaces those that were recorded later. */
  input(input: PendingInput): void {
    if (!this.accepts(input.type)) return
    const isAtStep = this.stepper.place && !this.playing && input.type !== 'entry'
    if (isAtStep) this.stepper.move('into', 1)
    if (this.#hasFuture && !this.#loader.goal) {
      const inputs = this.script.inputs.slice(0, this.now.inputsUsed)
      if (inputs.length < this.script.inputs.length) this.#offerUndo()
      this.#loader.runAgain({ ...this.script, inputs })
      this.#loader.goal = { frame: this.now.number, isForInput: true }
      this.length = this.now.number
    }
    this.#returnTo = this.#stopAt = this.#witness = undefined
    this.#run.queue(input)
    this.#changed()
  }

  /** The display begins a frame at `ms`. */
  frame(ms: number): void {
    if (!this.wantsFrames) return
    const clock = this.#clock
    clock.tick(ms)
    const shown = this.now
    while (this.playing && clock.shownMs >= this.now.ms) {
      const next = this.buffer.at(this.now.number + 1)
      if (!next || this.stepper.takesOver(next)) break
      clock.shownMs -= this.now.ms
      this.#show(next)
      if (next.number === this.#stopAt) this.#wantsToPlay = false
    }
    clock.forgetTimeBeyond(this.now.ms)
    if (!this.wantsFrames) this.skipTime()
    if (this.now === shown) this.#loader.request(this.playing, this.#clock)
    else this.#changed()
  }

  /** The time until the next display frame does not count. */
  skipTime(): void {
    this.#clock.skip()
  }

  get #run(): ProgramRun {
    return this.#loader.run
  }

  get #hasFuture(): boolean {
    return this.now.number < this.length || this.now.inputsUsed < this.#run.recorded
  }

  #offerUndo(): void {
    const { script, length, now } = this
    this.onDiscard?.(() => {
      this.#wantsToPlay = false
      this.#begin(script, { frame: now.number, onArrival: () => (this.length = length) })
    })
  }

  #replaceRun(script: ProgramScript): void {
    this.stepper.leave()
    this.#loader.runAgain(script)
    this.#returnTo = this.#stopAt = this.#witness = undefined
    this.length = 0
  }

  #begin(script: ProgramScript, goal: FrameGoal): void {
    this.#replaceRun(script)
    this.#loader.goal = goal
    this.#changed()
  }

  #seek(to: number, playing: boolean): void {
    this.stepper.leave()
    this.#wantsToPlay = playing
    this.#returnTo = this.#stopAt = undefined
    this.#loader.aimAt({ frame: Math.max(0, to), isStart: to === 0 })
    this.#changed()
  }

  #load(frame: number): Promise<void> {
    return new Promise((onArrival) => {
      this.#loader.aimAt({ frame, onArrival, isHidden: true }, Math.max(0, frame - 1))
      this.#changed()
    })
  }

  #show(frame: ProgramFrame): void {
    this.now = frame
    this.before = this.buffer.at(frame.number - 1) ?? frame
    this.length = Math.max(this.length, frame.number)
  }

  #arrive({ frame, onArrival, isHidden, isStart }: FrameGoal): void {
    const reached = this.buffer.at(frame) ?? this.buffer.last
    if (isHidden) return onArrival?.()
    if (isStart && this.#wantsToPlay && this.stepper.takesOver(reached)) return
    this.#clock.reset()
    this.#show(reached)
    if (!this.now.end || this.now.end.kind === 'done') this.#returnTo = undefined
    onArrival?.()
  }

  #changed(): void {
    const reached = this.#loader.takeReachedGoal()
    if (reached) this.#arrive(reached)
    this.#loader.request(this.playing, this.#clock)
    this.version++
    for (const listener of this.#listeners) listener()
  }
}
