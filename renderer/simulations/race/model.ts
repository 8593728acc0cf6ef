import type { Random } from '../../domain/engine/random'
import type { Simulation } from '../../domain/engine/simulation'
import { crossedFinishLine, move, newHorse, type Horse } from './horse'
import { raceParams, type RaceParams } from './params'
import { finishX, laneY, SCENE } from './track'

export interface RaceWorld {
  readonly phase: 'waiting' | 'running' | 'finished'
  readonly ticks: number
  readonly horses: readonly Horse[]
  /** The earlier races: wins for each horse, and ties. */
  readonly tally: { readonly wins: readonly number[]; readonly ties: number }
}

/** Horses at the start, waiting for a click. */
function ready(params: RaceParams, tally: RaceWorld['tally']): RaceWorld {
  return { phase: 'waiting', ticks: 0, horses: params.dice.map(newHorse), tally }
}

/** Every horse moves before anyone is judged. */
function tick(world: RaceWorld, params: RaceParams, random: Random): RaceWorld {
  if (world.phase !== 'running') return world
  // oxlint-disable-next-line no-new-array -- with `map` and `some`, trials take half as long again
  const horses = new Array<Horse>(world.horses.length)
  let over = false
  for (let lane = 0; lane < horses.length; lane++) {
    const horse = move(world.horses[lane] as Horse, random)
    horses[lane] = horse
    if (crossedFinishLine(horse, finishX(params.distance))) over = true
  }
  return {
    phase: over ? 'finished' : 'running',
    ticks: world.ticks + 1,
    horses,
    tally: world.tally,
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
function click(world: RaceWorld, params: RaceParams): RaceWorld {
  if (world.phase === 'waiting') return { ...world, phase: 'running' }
  if (world.phase === 'finished') return ready(params, tallySoFar(world, params))
  return world
}

function announce(world: RaceWorld, params: RaceParams): string {
  const won = winner(world, params)
  return won === 'tie' ? 'Tie' : `Horse ${won} is the winner`
}

function describe(world: RaceWorld, params: RaceParams): string {
  if (world.phase === 'waiting') return 'The horses are ready. Click to start the race.'
  if (world.phase === 'running') return 'The horses are running.'
  return `${announce(world, params)}. Click for a new race.`
}

function narrate(before: RaceWorld, after: RaceWorld, params: RaceParams): string {
  if (after.ticks <= before.ticks) return describe(after, params)
  const rolls = after.horses.map(
    ({ x, rolled }, lane) => `Horse ${lane + 1} rolled ${rolled}: ${x - rolled} → ${x}.`,
  )
  return [...rolls, ...(after.phase === 'finished' ? [`${announce(after, params)}.`] : [])].join(
    ' ',
  )
}

export const race: Simulation<RaceParams, RaceWorld> = {
  id: 'race',
  title: 'Horse Race',
  summary: 'Each horse rolls its own die. Who crosses the line first?',
  rulesVersion: 1,
  params: raceParams,
  columns: {
    winner: 'The number of the winning horse, or "tie".',
    ticks: 'How many times each horse rolled.',
  },
  spriteSlots: ({ dice }) => dice.map((_sides, lane) => `horse${lane + 1}`),
  exitsOnClick: true,
  size: () => SCENE,
  ticksPerSecond: () => 30,
  start: (params) => ready(params, { wins: params.dice.map(() => 0), ties: 0 }),
  tick,
  input: (world, input, params) => (input.type === 'click' ? click(world, params) : world),
  isStill: (world) => world.phase !== 'running',
  result: (world, params) =>
    world.phase === 'finished' ? { winner: winner(world, params), ticks: world.ticks } : undefined,
  announce,
  describe,
  narrate,
  movers: ({ horses }) =>
    horses.map(({ x }, lane) => ({ name: `Horse ${lane + 1}`, x, y: laneY(lane, horses.length) })),
}
