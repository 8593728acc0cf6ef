import type { Params, ParamSet } from '../engine/params'
import { seededRandom, type Random } from '../engine/random'
import type { Script, StampedInput } from '../engine/run'
import type { Input, Row, Simulation } from '../engine/simulation'
import { noiseFor } from './seeds'

/** A trial that gets this far with no result is stopped. So every trial fits in a run file. */
export const CAP = { ticks: 200_000, inputs: 50_000 }

/** What a player does on seeing this world, after this many ticks. */
export type Turn<World> = (world: World, tick: number) => readonly Input[]

/** Stands in for a person: the default export of a simulation's player.ts. */
export interface Bot<P extends Params = Params, World = unknown, Habits extends Params = Params> {
  /** How it plays, in a sentence. */
  readonly summary: string
  readonly habits: ParamSet<Habits>
  /** Sits down to one trial. `noise` is its own generator: a replay has no player to draw from it. */
  begin(habits: Habits, params: P, noise: Random): Turn<World>
}

/** All that a trial needs but its seed. */
export interface TrialSetup {
  readonly simulation: Simulation
  readonly params: Params
  readonly player: Bot | undefined
  readonly habits: Params
}

export interface Trial {
  /** Undefined if the trial was stopped at the cap. */
  readonly result: Row | undefined
  readonly script: Script
}

export const WAIT: readonly Input[] = []
export const CLICK: readonly Input[] = [{ type: 'click', x: 0, y: 0 }]

/** Plays one run to its result, as fast as it goes. */
export function playTrial(setup: TrialSetup, seed: number): Trial {
  const { simulation, params, player, habits } = setup
  const random = seededRandom(seed)
  const turn = player?.begin(habits, params, noiseFor(seed))
  const inputs: StampedInput[] = []
  let world = simulation.start(params, random)
  let result: Row | undefined
  let tick = 0
  while (!result && tick < CAP.ticks && inputs.length < CAP.inputs) {
    // Without a player, a scene that waits gets the click that starts it.
    const moves = turn ? turn(world, tick) : simulation.isStill(world) ? CLICK : WAIT
    if (moves !== WAIT) {
      for (const input of moves) {
        inputs.push({ tick, ...input })
        world = simulation.input(world, input, params, random)
      }
    }
    world = simulation.tick(world, params, random)
    tick += 1
    result = simulation.result(world, params)
  }
  return { result, script: { params, seed, inputs, length: tick } }
}
