import { Film, NO_FRAME, type Frame } from './FrameBuffer'
import type { Place, ProgramScript } from './messages'
import type { Moment } from './verdicts'
import { Take, type Gesture, type Runner } from './ProgramRun'

/** How far Python works ahead of the display. An input is late by that much, so it is less then. */
const LEAD_MS = { listening: 60, deaf: 250 }
const MOST_FRAMES_AT_ONCE = 500
const LONGEST_CATCH_UP_MS = 250
/** Starting half a display frame in keeps timestamp jitter from giving 0 frames, then 2. */
const HALF_FRAME_MS = 8
/** How much of a race is played before the moment that a check points to. */
const RUN_UP_MS = 1500

/** A frame that is still being made. */
interface Goal {
  readonly frame: number
  readonly onArrival?: () => void
}

/** Plays a program in real time, and holds the time controls. */
export class ProgramPlayback {
  /** The frame that is shown. It stays while another is being made. */
  now = NO_FRAME
  before = NO_FRAME
  /** The furthest frame that has been shown. */
  length = 0
  speed = 1
  version = 0
  /** Told of the way back, whenever inputs that were played are dropped. */
  onDrop: ((undo: () => void) => void) | undefined
  readonly #runner: Runner
  readonly #filmRoom: number | undefined
  readonly #listeners = new Set<() => void>()
  #take: Take
  #goal: Goal | undefined
  /** Where the user was before an edit made the program fail sooner. */
  #lostFrame: number | undefined
  /** What a check points to. */
  #pointed: { frame: number; place?: Place } | undefined
  #stopAt: number | undefined
  #wantsToPlay = true
  #lastMs: number | undefined
  #owedMs = HALF_FRAME_MS

  /** Nothing runs before `restart`, `replay` or `showMoment`. */
  constructor(runner: Runner, seed: number, filmRoom?: number) {
    this.#runner = runner
    this.#filmRoom = filmRoom
    this.#take = new Take(runner, { seed, inputs: [] })
  }

  get script(): ProgramScript {
    return this.#take.script
  }

  get film(): Film {
    return this.#take.film
  }

  get playing(): boolean {
    return this.#wantsToPlay && !this.now.ending
  }

  /** The frame that is to be shown, while Python works its way there. */
  get goal(): number | undefined {
    return this.#goal?.frame
  }

  get wantsFrames(): boolean {
    return this.playing && !this.#goal && (this.now !== this.film.last || this.#take.goesOn)
  }

  /** The line to mark: a check's, an error's, or the one that this frame ended on. */
  get place(): Place | undefined {
    const { number, ending, place } = this.now
    const pointed = this.#pointed?.frame === number ? this.#pointed.place : undefined
    return pointed ?? ending?.calls.at(-1) ?? place ?? undefined
  }

  on(_event: 'change', listener: () => void): () => void {
    this.#listeners.add(listener)
    return () => void this.#listeners.delete(listener)
  }

  setPlaying(playing: boolean): void {
    if (playing && this.now.ending && !this.#goal) this.seek(0)
    this.#wantsToPlay = playing
    this.#stopAt = undefined
    this.skipTime()
    this.#changed()
  }

  setSpeed(speed: number): void {
    this.speed = speed
    this.#changed()
  }

  step(direction: 1 | -1): void {
    this.pauseAt((this.goal ?? this.now.number) + direction)
  }

  pauseAt(to: number): void {
    this.#wantsToPlay = false
    this.seek(to)
  }

  seek(to: number): void {
    this.#wantsToPlay = this.playing
    this.#lostFrame = this.#stopAt = undefined
    this.#goal = { frame: Math.max(0, to) }
    if (this.#goal.frame < this.film.first) this.#take = this.#takeOf(this.script)
    this.#changed()
  }

  /** From the start, with fair dice and no inputs. */
  restart(seed: number): void {
    if (this.script.inputs.length > 0) this.#offerWayBack()
    this.#wantsToPlay = true
    this.#begin({ seed, inputs: [] }, { frame: 0 })
  }

  /** The same inputs up to the same frame, once the files or the seed have changed. */
  replay(seed = this.script.seed): void {
    const frame = this.#lostFrame ?? this.goal ?? Math.max(0, this.now.number)
    this.#begin({ ...this.script, seed }, { frame })
    this.#lostFrame = frame
  }

  /** Plays the last of a check's race, and stops where it points. */
  showMoment({ script, frame }: Moment, place?: Place): void {
    const runUp = (): void => {
      const { number, startMs } = this.now
      let from = this.now
      for (let at = number; at >= this.film.first; at--) {
        const earlier = this.film.at(at)
        if (earlier && startMs - earlier.startMs <= RUN_UP_MS) from = earlier
      }
      this.#wantsToPlay = from.number < number
      this.#stopAt = number
      this.#show(from)
    }
    this.#begin(script, { frame, onArrival: runUp })
    this.#pointed = { frame, place }
  }

  /** Whether the program would notice this kind of input now. */
  hears(type: Gesture['type']): boolean {
    const { ending, waits, listens, number } = this.now
    if (ending || number < 0) return false
    if (type === 'entry') return true
    if (this.#goal && !this.#take.hasGestures) return false
    // The pointer moves by the way, so it never changes a run that was made before.
    if (type === 'pointer' && (!this.playing || this.film.last.waits || this.#hasFuture))
      return false
    return waits === type || listens.some((one) => one === type)
  }

  /** After a rewind, the run goes on from here in a new way. */
  input(gesture: Gesture): void {
    if (!this.hears(gesture.type)) return
    if (this.#hasFuture && !this.#goal) {
      const inputs = this.script.inputs.slice(0, this.now.used)
      if (inputs.length < this.script.inputs.length) this.#offerWayBack()
      this.#take = this.#takeOf({ ...this.script, inputs })
      this.#goal = { frame: this.now.number }
      this.length = this.now.number
    }
    this.#lostFrame = this.#stopAt = this.#pointed = undefined
    this.#take.queue(gesture)
    this.#changed()
  }

  /** The display begins a frame at `ms`. */
  frame(ms: number): void {
    if (!this.wantsFrames) return
    this.#owedMs += Math.min(ms - (this.#lastMs ?? ms), LONGEST_CATCH_UP_MS) * this.speed
    this.#lastMs = ms
    const shown = this.now
    while (this.playing && this.#owedMs >= this.now.ms) {
      const next = this.film.at(this.now.number + 1)
      if (!next) break
      this.#owedMs -= this.now.ms
      this.#show(next)
      if (next.number === this.#stopAt) this.#wantsToPlay = false
    }
    // Time in which Python fell behind is not made up.
    this.#owedMs = Math.min(this.#owedMs, this.now.ms + HALF_FRAME_MS)
    if (!this.wantsFrames) this.skipTime()
    if (this.now === shown) this.#work()
    else this.#changed()
  }

  /** The time until the next display frame does not count. */
  skipTime(): void {
    this.#lastMs = undefined
  }

  get #hasFuture(): boolean {
    return this.now.number < this.length || this.now.used < this.#take.recorded
  }

  #offerWayBack(): void {
    const { script, length, now } = this
    this.onDrop?.(() => {
      this.#wantsToPlay = false
      this.#begin(script, { frame: now.number, onArrival: () => (this.length = length) })
    })
  }

  #takeOf(script: ProgramScript): Take {
    return new Take(this.#runner, script, new Film(this.#filmRoom))
  }

  #begin(script: ProgramScript, goal: Goal): void {
    this.#take = this.#takeOf(script)
    this.#goal = goal
    this.#lostFrame = this.#stopAt = this.#pointed = undefined
    this.length = 0
    this.#changed()
  }

  #show(frame: Frame): void {
    this.now = frame
    this.before = this.film.at(frame.number - 1) ?? frame
    this.length = Math.max(this.length, frame.number)
  }

  #arrive({ frame, onArrival }: Goal): void {
    const { last } = this.film
    this.#goal = undefined
    this.#owedMs = HALF_FRAME_MS
    this.skipTime()
    this.#show(this.film.at(frame) ?? last)
    if (!this.now.ending || this.now.ending.kind === 'done') this.#lostFrame = undefined
    onArrival?.()
  }

  #changed(): void {
    const isThere = this.#goal && (this.film.last.number >= this.#goal.frame || !this.#take.goesOn)
    if (this.#goal && isThere) this.#arrive(this.#goal)
    this.#work()
    this.version++
    for (const listener of this.#listeners) listener()
  }

  /** Asks Python for what the goal, an input or the next moments need. */
  #work(): void {
    const take = this.#take
    const { last } = take.film
    if (take.isBusy || last.ending) return
    if (this.#goal) {
      const frames = Math.min(this.#goal.frame - last.number, MOST_FRAMES_AT_ONCE)
      return this.#extend(frames, Number.MAX_SAFE_INTEGER, false)
    }
    if (take.hasGestures && !this.playing) {
      this.#extend(1, 1, true)
      this.#goal = { frame: last.number + 1 }
      return
    }
    const lead = LEAD_MS[last.listens.length > 0 ? 'listening' : 'deaf'] * this.speed
    const ahead = last.startMs + last.ms - this.now.startMs - this.#owedMs
    const isRunningOut = ahead < lead && last.number - this.now.number < MOST_FRAMES_AT_ONCE
    const isDue = take.goesOn ? isRunningOut : take.hasGestures
    if (this.playing && last.number >= 0 && isDue) this.#extend(MOST_FRAMES_AT_ONCE, lead, true)
  }

  #extend(frames: number, ms: number, gestures: boolean): void {
    const take = this.#take
    void take.extend(frames, ms, gestures).then(() => {
      if (take !== this.#take) return
      take.film.trim((this.goal ?? this.now.number) - 1)
      this.#changed()
    })
  }
}
