import type { Point, Size } from '../geometry'
import type { Bot } from './bot'
import type { Input } from './input'
import type { Params, ParamSet } from './params'
import type { Random } from './random'

export type Row = Readonly<Record<string, number | string>>

/** Something that moves or grows, for the trails. */
export interface Mover extends Point {
  readonly name: string
  readonly radius?: number
}

/**
 * A few functions over plain data. `tick` and `input` either give the next world, or change this one
 * in place and give nothing. The runtime owns the clock, the generator and every copy of a world.
 */
export interface Rules<P, World> {
  start(params: P, random: Random): World
  tick(world: World, params: P, random: Random): World | void
  input(world: World, input: Input, params: P, random: Random): World | void
  /** True while only an input can change the world. */
  isStill(world: World): boolean
  /** Defined once the run is over. */
  result(world: World, params: P): Row | undefined
}

/** All of a simulation's text. */
export interface SimulationText<P, World> {
  readonly title: string
  readonly summary: string
  /** Each result column, with a sentence. */
  readonly columns: Readonly<Record<string, string>>
  /** Each key that `input` listens for, with what it does. */
  readonly keys?: Readonly<Record<string, string>>
  readonly howToPlay: string
  /** How to get more sprite slots, where the parameters decide them. */
  readonly slotsHint?: string
  /** The rules in sentences, which quote the present parameters. */
  explain(params: P): readonly string[]
  /** The result as the assignment's own program prints it. */
  announce(world: World, params: P): string
  /** One sentence for the status line and screen readers. It changes rarely. */
  describe(world: World, params: P): string
  /** Takes the place of `describe` while a moving scene is paused, where that speaks of motion. */
  readonly paused?: string
  /** What the step from one world to the next did. */
  narrate(before: World, after: World, params: P): string
}

export type SoundCue = 'start' | 'step' | 'puff' | 'bleat' | 'drop' | 'chime' | 'good' | 'bad'

/** An exactly known chance of one value of a result column. */
export interface Chance {
  readonly value: number | string
  readonly chance: number
  /** Where the values are outcomes, such as a winner, and have no mean. */
  readonly outcome?: { readonly name: string; readonly colour: string }
}

export interface Simulation<P extends Params = Params, World = unknown>
  extends Rules<P, World>, SimulationText<P, World> {
  readonly id: string
  /** Goes up with each new parameter. Its default keeps the old behaviour, so older runs still play. */
  readonly rulesVersion: number
  readonly params: ParamSet<P>
  /** With `--once`, the result stays until a click ends the program. */
  readonly exitsOnClick?: boolean
  readonly bot?: Bot<P, World>

  size(params: P): Size
  ticksPerSecond(params: P): number
  movers(world: World, params: P): readonly Mover[]
  /** The characters that can be drawn with a user's picture. */
  spriteSlots?(params: P): readonly string[]
  /** What a tick or an input sounds like. */
  sound?(before: World, after: World): SoundCue | undefined
  /** The exact distribution of each result column that has one. */
  exactChances?(params: P): Readonly<Record<string, readonly Chance[]>>
  /**
   * A faster way to a trial's result, for a simulation without a bot. It gives what the rules would
   * give, or undefined if they need more than `maxTicks`. A property test must hold the two equal.
   */
  shortcut?(params: P, seed: number, maxTicks: number): Row | undefined
  /** In an experiment, true from the stimulus to the answer. Nothing else may be on screen then. */
  isMeasuring?(world: World): boolean
  /** The result columns of a run that is not over, where they already mean something. */
  partialResult?(world: World): Row
  /** Parameters under which a run ends, where the given ones play for ever. */
  finiteParams?(params: P): P
}

/** The world after a tick or an input, whether the rules returned it or changed it in place. */
export function nextWorld<World>(given: World | void, world: World): World {
  return given === undefined ? world : given
}
