import { Clock } from './clock'
import type { Frame, Input } from './input'
import type { Params } from './params'
import { Run, type Script } from './run'
import type { Simulation } from './simulation'

/** What a playback tells those who listen. */
export type PlaybackEvent =
  /** Anything at all changed. */
  | 'change'
  /** Play reached a result. */
  | 'result'
  /** A tick or an input was played, as opposed to a jump in time. */
  | 'move'
  /** An input has just come live, as opposed to being replayed. */
  | 'input'

/** A run at a tick. It has been played through once, so that every later seek is quick. */
function rehearsed<P extends Params, World>(run: Run<P, World>, tick: number): Run<P, World> {
  run.seek(run.length)
  run.seek(tick)
  return run
}

/** Plays a run in real time, and holds the time controls. */
export class Playback<P extends Params = Params, World = unknown> {
  readonly simulation: Simulation<P, World>
  /** While this is set, the time controls are off, clicks keep their times, and frames are told. */
  inRealTime = false
  #run: Run<P, World>
  #clock = new Clock()
  #listeners = new Set<readonly [PlaybackEvent, () => void]>()
  #frameListeners = new Set<(frame: Frame) => void>()
  #playing = true
  #speed = 1
  #inspected = false
  #version = 0
  #worldBeforeMove: World

  constructor(simulation: Simulation<P, World>, script: Script<P>) {
    this.simulation = simulation
    this.#run = rehearsed(new Run(simulation, script), 0)
    this.#worldBeforeMove = this.#run.world
  }

  get run(): Run<P, World> {
    return this.#run
  }

  get playing(): boolean {
    return this.#playing
  }

  get speed(): number {
    return this.#speed
  }

  /** The time controls are in view. */
  get inspected(): boolean {
    return this.#inspected
  }

  get worldBeforeMove(): World {
    return this.#worldBeforeMove
  }

  /** Goes up with every change. */
  get version(): number {
    return this.#version
  }

  get wantsFrames(): boolean {
    return this.#playing && !this.#run.isWaiting
  }

  /** Returns the function that stops listening. */
  on(event: PlaybackEvent, listener: () => void): () => void {
    const entry = [event, listener] as const
    this.#listeners.add(entry)
    return () => this.#listeners.delete(entry)
  }

  onFrame(listener: (frame: Frame) => void): () => void {
    this.#frameListeners.add(listener)
    return () => this.#frameListeners.delete(listener)
  }

  /** Runs the ticks that fall due on the display frame that begins at `ms`. */
  frame(ms: number): void {
    if (!this.wantsFrames) return
    const { simulation } = this
    const run = this.#run
    const due = this.#clock.ticksDue(ms, simulation.ticksPerSecond(run.params) * this.#speed)
    if (this.inRealTime) {
      const frame: Frame = { type: 'frame', ms, intervalMs: this.#clock.intervalMs }
      for (const listener of this.#frameListeners) listener(frame)
    }
    for (let ticks = 0; ticks < due && !run.isWaiting; ticks++) this.#advance(() => run.step())
    if (due > 0) this.#changed()
  }

  /** Frames stopped coming for a while, which is not to be caught up on. */
  skipTime(): void {
    this.#clock.stop()
  }

  input(input: Input): void {
    const untimed = input.type === 'click' && !this.inRealTime
    this.#advance(() =>
      this.#run.input(untimed ? { type: 'click', x: input.x, y: input.y } : input),
    )
    this.#emit('input')
    this.#changed()
  }

  setPlaying(playing: boolean): void {
    this.#control(() => (this.#playing = playing))
  }

  setSpeed(speed: number): void {
    this.#control(() => (this.#speed = speed))
  }

  seek(tick: number): void {
    this.#control(() => this.#run.seek(tick))
  }

  pauseAt(tick: number): void {
    this.setPlaying(false)
    this.seek(tick)
  }

  /** Pauses, and moves one tick. */
  step(direction: 1 | -1): void {
    this.#control(() => {
      this.#playing = false
      if (direction < 0) this.#run.seek(this.#run.tick - 1)
      else if (!this.#run.isWaiting) this.#advance(() => this.#run.step())
    })
  }

  /** Replaces the run, and goes to a tick of the new one. */
  load(script: Script<P>, tick = 0): void {
    this.#control(() => (this.#run = rehearsed(new Run(this.simulation, script), tick)))
  }

  /** Without the workbench there are no time controls, so leaving it restores plain play. */
  setInspected(inspected: boolean): void {
    this.#inspected = inspected
    if (!inspected) {
      this.#playing = true
      this.#speed = 1
    }
    this.#changed()
  }

  #advance(move: () => void): void {
    const isOver = (): boolean =>
      this.simulation.result(this.#run.world, this.#run.params) !== undefined
    const wasOver = isOver()
    this.#worldBeforeMove = this.#run.world
    move()
    this.#emit('move')
    if (!wasOver && isOver()) this.#emit('result')
  }

  #control(change: () => void): void {
    if (this.inRealTime) return
    change()
    this.#changed()
  }

  #changed(): void {
    if (!this.wantsFrames) this.#clock.stop()
    this.#version += 1
    this.#emit('change')
  }

  #emit(event: PlaybackEvent): void {
    for (const [wanted, listener] of this.#listeners) if (wanted === event) listener()
  }
}
