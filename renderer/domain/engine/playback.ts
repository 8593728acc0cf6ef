import { Clock } from './clock'
import { History, type HistoryDirection } from './history'
import { measuredMs, type ClickInput, type FrameInput, type Input } from './input'
import type { Params } from './params'
import { freshScript, Run, type Script } from './run'
import { isPlayed, withoutIdleEnd } from './scripts'
import type { Simulation } from './simulation'

/** The events that a playback emits. */
export type PlaybackEvent =
  /** Anything at all changed. */
  | 'change'
  /** Play reached a result. */
  | 'result'
  /** A tick or an input was played, as opposed to a jump in time. */
  | 'move'
  /** An input has just come live, as opposed to being replayed. */
  | 'input'
  /** There is something else to undo or redo. */
  | 'history'
  /** Something that was played has been dropped, and only undoing brings it back. */
  | 'drop'

/** All that undoing restores. */
interface Checkpoint<P extends Params> {
  readonly script: Script<P>
  readonly tick: number
  readonly replayOf: string | undefined
}

/** Plays a run in real time, and holds the time controls. */
export class Playback<P extends Params = Params, World = unknown> {
  readonly simulation: Simulation<P, World>
  /** While this is set, the time controls are off, clicks keep their times, and frames are emitted. */
  inRealTime = false
  #run: Run<P, World>
  #replayOf: string | undefined
  #history = new History<Checkpoint<P>>()
  /** Where a series of revisions began. Each replays from there, so an early finish is not kept. */
  #beforeRevising: Checkpoint<P> | undefined
  #clock = new Clock()
  #listeners = new Set<readonly [PlaybackEvent, () => void]>()
  #frameListeners = new Set<(frame: FrameInput) => void>()
  #playing = true
  #speed = 1
  #inspected = false
  #version = 0
  #worldBeforeMove: World | undefined

  /** With `replayOf`, the name of a recording, it only shows the script until it is taken over. */
  constructor(simulation: Simulation<P, World>, script: Script<P>, replayOf?: string) {
    this.simulation = simulation
    this.#run = this.#runAt(script, 0)
    this.#replayOf = replayOf
  }

  get run(): Run<P, World> {
    return this.#run
  }

  get replayOf(): string | undefined {
    return this.#replayOf
  }

  /** A replay goes no further than its recording. */
  get isAtEnd(): boolean {
    return this.#replayOf !== undefined && this.#run.tick === this.#run.length
  }

  get playing(): boolean {
    return this.#playing && !this.isAtEnd
  }

  get speed(): number {
    return this.#speed
  }

  /** The time controls are in view. */
  get inspected(): boolean {
    return this.#inspected
  }

  /** The world before the last tick or input. After a jump in time, the one a tick earlier. */
  get worldBeforeMove(): World {
    return (this.#worldBeforeMove ??= this.#run.worldBefore())
  }

  /** Goes up with every change. */
  get version(): number {
    return this.#version
  }

  get wantsFrames(): boolean {
    return this.#playing && this.#canStep
  }

  get #canStep(): boolean {
    return !this.#run.isWaiting && !this.isAtEnd
  }

  get #checkpoint(): Checkpoint<P> {
    return { script: this.#run.script, tick: this.#run.tick, replayOf: this.#replayOf }
  }

  /** Returns the function that stops listening. */
  on(event: PlaybackEvent, listener: () => void): () => void {
    const entry = [event, listener] as const
    this.#listeners.add(entry)
    return () => this.#listeners.delete(entry)
  }

  onFrame(listener: (frame: FrameInput) => void): () => void {
    this.#frameListeners.add(listener)
    return () => this.#frameListeners.delete(listener)
  }

  /** Runs the ticks that fall due on the display frame that begins at `ms`. */
  frame(ms: number): void {
    if (!this.wantsFrames) return
    const run = this.#run
    const due = this.#clock.ticksDue(ms, this.simulation.ticksPerSecond(run.params) * this.#speed)
    if (this.inRealTime) {
      const frame: FrameInput = {
        type: 'frame',
        ms: measuredMs(ms),
        intervalMs: this.#clock.intervalMs,
      }
      for (const listener of this.#frameListeners) listener(frame)
    }
    for (let ticks = 0; ticks < due && this.#canStep; ticks++) this.#advance(() => run.step())
    if (due > 0) this.#changed()
  }

  /** Call this after a gap in the frames, so that the run does not catch up on the gap. */
  skipTime(): void {
    this.#clock.stop()
  }

  /** An input from a person. In a replay, it only starts playing. */
  input(input: Input): void {
    const run = this.#run
    if (this.#replayOf !== undefined) return this.setPlaying(true)
    if (run.tick < run.length) this.#drop(`The input at tick ${run.tick}`)
    this.#advance(() => run.input(input.type === 'click' ? this.#asRecorded(input) : input))
    this.#emit('input')
    this.#changed()
  }

  /** A replay that has ended plays again from its start. */
  setPlaying(playing: boolean): void {
    if (playing && this.isAtEnd) this.seek(0)
    this.#control(() => (this.#playing = playing))
  }

  setSpeed(speed: number): void {
    this.#control(() => (this.#speed = speed))
  }

  seek(tick: number): void {
    this.#jump(() => this.#run.seek(tick))
  }

  pauseAt(tick: number): void {
    this.setPlaying(false)
    this.seek(tick)
  }

  /** Pauses, and moves one tick. */
  step(direction: 1 | -1): void {
    if (direction < 0) return this.pauseAt(this.#run.tick - 1)
    this.#control(() => {
      this.#playing = false
      if (this.#canStep) this.#advance(() => this.#run.step())
    })
  }

  /** Makes a replay a live run, in which the next input replaces what was recorded after it. */
  takeOver(): void {
    if (this.#replayOf === undefined) return
    this.#jump(() => {
      this.#saveUndo('Take over')
      this.#playing = this.playing || !this.#inspected
      this.#replayOf = undefined
    })
  }

  restart(seed: number): void {
    this.#jump(() => {
      if (isPlayed(this.#run.script) || seed !== this.#run.seed)
        this.#drop(seed === this.#run.seed ? 'Restart' : 'New seed')
      this.#run = new Run(this.simulation, freshScript(this.#run.params, seed))
      this.#replayOf = undefined
    })
  }

  /**
   * Plays the same inputs under other values, up to the same tick or to an earlier finish. A change
   * that `continues` the one before, as in a drag of a slider, is undone together with it.
   */
  revise(values: Partial<Pick<Script<P>, 'params' | 'seed'>>, continues = false): void {
    const before = this.#beforeRevising ?? this.#checkpoint
    const { params, seed } = { ...this.#run.script, ...values }
    if (seed === this.#run.seed && JSON.stringify(params) === JSON.stringify(this.#run.params))
      return
    this.#jump(() => {
      if (!continues) this.#saveUndo('Other values')
      const run = withoutIdleEnd(this.simulation, { ...before.script, params, seed })
      run.seek(before.tick)
      if (run.isOver) run.seek(run.resultTicks.findLast((tick) => tick <= run.tick) ?? run.tick)
      this.#run = run
      this.#replayOf = undefined
    })
    this.#beforeRevising = before
  }

  /** The name of the change that undoing or redoing is about, if there is one. */
  changeTo(direction: HistoryDirection): string | undefined {
    return this.#history.next(direction)?.name
  }

  go(direction: HistoryDirection): void {
    this.#jump(() => {
      const checkpoint = this.#history.go(direction, this.#checkpoint)
      if (!checkpoint) return
      this.#run = this.#runAt(checkpoint.script, checkpoint.tick)
      this.#replayOf = checkpoint.replayOf
      this.#playing = !this.#inspected
      this.#emit('history')
    })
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

  /** A click keeps its time only in real time. */
  #asRecorded({ type, x, y, ms: pressedMs }: ClickInput): ClickInput {
    if (!this.inRealTime || pressedMs === undefined) return { type, x, y }
    const ms = measuredMs(pressedMs)
    const frame = this.#run.script.inputs.findLast((input) => input.type === 'frame')
    return { type, x, y, ms, ...(frame && { sinceFrameMs: measuredMs(ms - frame.ms) }) }
  }

  /** A run at a tick. It is played through once first, so that every later seek has a snapshot. */
  #runAt(script: Script<P>, tick: number): Run<P, World> {
    const run = new Run(this.simulation, script)
    run.seek(run.length)
    run.seek(tick)
    return run
  }

  #saveUndo(name: string): void {
    this.#history.record({ name, state: this.#checkpoint })
    this.#emit('history')
  }

  #drop(name: string): void {
    this.#saveUndo(name)
    if (isPlayed(this.#run.script)) this.#emit('drop')
  }

  #advance(move: () => void): void {
    const wasOver = this.#run.isOver
    this.#worldBeforeMove = this.#run.world
    this.#beforeRevising = undefined
    move()
    this.#emit('move')
    if (!wasOver && this.#run.isOver) this.#emit('result')
  }

  #jump(change: () => void): void {
    this.#control(() => {
      change()
      this.#worldBeforeMove = this.#beforeRevising = undefined
    })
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
