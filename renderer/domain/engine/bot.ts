import type { Input } from './input'
import type { Params, ParamSet } from './params'
import type { Random } from './random'

/** What a bot does on seeing this world, after this many ticks. It changes nothing itself. */
export type BotTurn<World> = {
  // Declared as a method, so that TypeScript accepts a bot for one particular world.
  turn(world: World, tick: number): readonly Input[]
}['turn']

/** Stands in for a person in the trials. Users know it as the scripted player. */
export interface Bot<
  P extends Params = Params,
  World = unknown,
  BotParams extends Params = Params,
> {
  /** How it plays, in a sentence. */
  readonly summary: string
  readonly botParams: ParamSet<BotParams>
  /** Starts one trial. `noise` is separate from the run's generator, because a replay has no bot. */
  begin(botParams: BotParams, params: P, noise: Random): BotTurn<World>
}

export const WAIT: readonly Input[] = []
export const CLICK: readonly Input[] = [{ type: 'click', x: 0, y: 0 }]
