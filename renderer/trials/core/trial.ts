import { CLICK, WAIT } from '../../domain/engine/bot'
import type { Params } from '../../domain/engine/params'
import { seededRandom } from '../../domain/engine/random'
import type { Script, StampedInput } from '../../domain/engine/run'
import { nextWorld, type Row, type Simulation } from '../../domain/engine/simulation'
import { noiseFor } from '../../domain/engine/seeds'

/** A trial that reaches either limit with no result is stopped, so every trial fits in a run file. */
export const CAP = { ticks: 200_000, inputs: 50_000 }

/** All that a trial needs but its seed. */
export interface TrialSetup {
  readonly simulation: Simulation
  readonly params: Params
  readonly botParams: Params
}

export interface PlayedTrial {
  /** Undefined if the trial was stopped at the cap. */
  readonly result: Row | undefined
  readonly script: Script
}

/** Plays one run by the simulation's rules, and records its inputs so that it can be replayed. */
export function playTrial(setup: TrialSetup, seed: number, maxTicks = CAP.ticks): PlayedTrial {
  const { simulation, params, botParams } = setup
  const random = seededRandom(seed)
  const turn = simulation.bot?.begin(botParams, params, noiseFor(seed))
  const inputs: StampedInput[] = []
  let world = simulation.start(params, random)
  let result: Row | undefined
  let tick = 0
  while (!result && tick < maxTicks && inputs.length < CAP.inputs) {
    // Without a bot, a scene that waits gets the click that starts it.
    const moves = turn ? turn(world, tick) : simulation.isStill(world) ? CLICK : WAIT
    if (moves !== WAIT) {
      for (const input of moves) {
        inputs.push({ tick, ...input })
        world = nextWorld(simulation.input(world, input, params, random), world)
      }
    }
    world = nextWorld(simulation.tick(world, params, random), world)
    tick += 1
    result = simulation.result(world, params)
  }
  return { result, script: { params, seed, inputs, length: tick } }
}

/** The result of `playTrial`, by the simulation's shortcut if it has one. */
export function trialResult(setup: TrialSetup, seed: number): Row | undefined {
  const { simulation, params } = setup
  return simulation.shortcut
    ? simulation.shortcut(params, seed, CAP.ticks)
    : playTrial(setup, seed).result
}
