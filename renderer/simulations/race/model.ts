import type { Random } from '../../domain/engine/random'
import type { Rules } from '../../domain/engine/simulation'
import { crossedFinishLine, move, newHorse, type Horse } from './horse'
import type { RaceParams } from './params'
import { finishX } from './track'

export interface RaceWorld {
  phase: 'waiting' | 'running' | 'finished'
  ticks: number
  horses: Horse[]
  /** The finished races: wins for each horse, and ties. */
  tally: { wins: number[]; ties: number }
}

/** Horses at the start, waiting for a click. */
function start({ dice }: RaceParams): RaceWorld {
  const tally = { wins: dice.map(() => 0), ties: 0 }
  return { phase: 'waiting', ticks: 0, horses: dice.map(newHorse), tally }
}

function isRunning(world: RaceWorld): boolean {
  return world.phase === 'running'
}

/** Every horse moves, also after one has crossed. */
function tick(world: RaceWorld, params: RaceParams, random: Random): void {
  if (!isRunning(world)) return
  world.ticks += 1
  for (const horse of world.horses) {
    move(horse, random)
    if (crossedFinishLine(horse, finishX(params.distance))) world.phase = 'finished'
  }
  if (!isRunning(world)) enter(world.tally, winner(world, params))
}

/** The number of the one horse that crossed. If more did, it is a tie, whoever is ahead. */
export function winner(world: RaceWorld, params: RaceParams): number | 'tie' {
  const crossed = world.horses.map((horse) => crossedFinishLine(horse, finishX(params.distance)))
  const first = crossed.indexOf(true)
  return first === crossed.lastIndexOf(true) ? first + 1 : 'tie'
}

function enter(tally: RaceWorld['tally'], won: number | 'tie'): void {
  if (won === 'tie') tally.ties += 1
  else tally.wins[won - 1] = (tally.wins[won - 1] ?? 0) + 1
}

/** A click starts a waiting race, or readies the next after a finished one. */
function click(world: RaceWorld, params: RaceParams): void {
  if (world.phase === 'waiting') {
    world.phase = 'running'
  } else if (world.phase === 'finished') {
    world.phase = 'waiting'
    world.ticks = 0
    world.horses = params.dice.map(newHorse)
  }
}

export const rules: Rules<RaceParams, RaceWorld> = {
  start,
  tick,
  input(world, input, params) {
    if (input.type === 'click') click(world, params)
  },
  isStill: (world) => !isRunning(world),
  result: (world, params) =>
    world.phase === 'finished' ? { winner: winner(world, params), ticks: world.ticks } : undefined,
}
