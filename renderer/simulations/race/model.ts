import type { Random } from '../../domain/engine/random'
import type { Rules } from '../../domain/engine/simulation'
import { crossedFinishLine, move, newHorse, type Horse } from './horse'
import type { RaceParams } from './params'
import { finishX } from './track'

export interface RaceWorld {
  phase: 'waiting' | 'running' | 'finished'
  ticks: number
  horses: Horse[]
  /** The earlier races: wins for each horse, and ties. */
  tally: { wins: number[]; ties: number }
}

/** Horses at the start, waiting for a click. */
function start({ dice }: RaceParams): RaceWorld {
  const tally = { wins: dice.map(() => 0), ties: 0 }
  return { phase: 'waiting', ticks: 0, horses: dice.map(newHorse), tally }
}

/** Every horse moves, also after one has crossed. */
function tick(world: RaceWorld, params: RaceParams, random: Random): void {
  if (world.phase !== 'running') return
  world.ticks += 1
  for (const horse of world.horses) {
    move(horse, random)
    if (crossedFinishLine(horse, finishX(params.distance))) world.phase = 'finished'
  }
}

/** The number of the one horse that crossed. If more did, it is a tie, whoever is ahead. */
export function winner(world: RaceWorld, params: RaceParams): number | 'tie' {
  const crossed = world.horses.map((horse) => crossedFinishLine(horse, finishX(params.distance)))
  const first = crossed.indexOf(true)
  return first === crossed.lastIndexOf(true) ? first + 1 : 'tie'
}

/** The tally with this race in it, once it is finished. */
export function tallySoFar(world: RaceWorld, params: RaceParams): RaceWorld['tally'] {
  if (world.phase !== 'finished') return world.tally
  const won = winner(world, params)
  return {
    wins: world.tally.wins.map((wins, lane) => (won === lane + 1 ? wins + 1 : wins)),
    ties: world.tally.ties + (won === 'tie' ? 1 : 0),
  }
}

/** A click starts a waiting race, or readies the next after a finished one. */
function click(world: RaceWorld, params: RaceParams): void {
  if (world.phase === 'waiting') {
    world.phase = 'running'
  } else if (world.phase === 'finished') {
    world.tally = tallySoFar(world, params)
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
  isStill: (world) => world.phase !== 'running',
  result: (world, params) =>
    world.phase === 'finished' ? { winner: winner(world, params), ticks: world.ticks } : undefined,
}
