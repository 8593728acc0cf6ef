import type { Point, Size } from '../geometry'
import type { Params, ParamSet } from './params'
import type { Random } from './random'

/** A press of the left button, in scene pixels. A measured press carries its time. */
export interface Click extends Point {
  readonly type: 'click'
  readonly ms?: number
}

export interface Key {
  readonly type: 'key'
  readonly key: string
}

/** A display frame: when it began, and how long frames last on this display. */
export interface Frame {
  readonly type: 'frame'
  readonly ms: number
  readonly intervalMs: number
}

export type Input = Click | Key | Frame

export type Row = Readonly<Record<string, number | string>>

/** Something that moves or grows, for the trails. */
export interface Mover extends Point {
  readonly name: string
  readonly radius?: number
}

/** For an experiment, whose times are too fine for ticks. */
export interface Measurement<P, World> {
  /** True from the stimulus to the answer. Nothing else may be on screen meanwhile. */
  inProgress(world: World): boolean
  /** Whether this frame changes the world, and so must enter the run as an input. */
  wantsFrame(world: World, frame: Frame, params: P): boolean
}

/** A few pure functions over plain data. The runtime owns the clock and the generator. */
export interface Simulation<P extends Params = Params, World = unknown> {
  readonly id: string
  readonly title: string
  readonly summary: string
  /** Goes up when the same seed and inputs would give another run. */
  readonly rulesVersion: number
  readonly params: ParamSet<P>
  /** Each result column, with a sentence. */
  readonly columns: Readonly<Record<string, string>>
  /** Each key that `input` listens for, with what it does. */
  readonly keys?: Readonly<Record<string, string>>
  /** With `--once`, the result stays until a click ends the program. */
  readonly exitsOnClick?: boolean
  readonly measurement?: Measurement<P, World>

  size(params: P): Size
  ticksPerSecond(params: P): number
  /** The characters that can wear a picture. */
  spriteSlots?(params: P): readonly string[]
  start(params: P, random: Random): World
  tick(world: World, params: P, random: Random): World
  input(world: World, input: Input, params: P, random: Random): World
  /** True while only an input can change the world. */
  isStill(world: World): boolean
  /** Defined once the run is over. */
  result(world: World, params: P): Row | undefined
  /** The result as the assignment's own program prints it. */
  announce(world: World, params: P): string
  /** One sentence for the status line and screen readers. It changes rarely. */
  describe(world: World, params: P): string
  /** What the step from one world to the next did. */
  narrate(before: World, after: World, params: P): string
  movers(world: World, params: P): readonly Mover[]
  /** Parameters under which a run ends, where the given ones play for ever. */
  ending?(params: P): P
}
