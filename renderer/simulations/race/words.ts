import type { SimulationText } from '../../domain/engine/simulation'
import { winner, type RaceWorld } from './model'
import type { RaceParams } from './params'
import { finishX } from './track'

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
  if (after.phase === 'running' && after.ticks === 0)
    return 'The click started the race. The next tick brings the first rolls.'
  if (after.ticks <= before.ticks) return describe(after, params)
  const rolls = after.horses.map(
    ({ x, rolled }, lane) => `Horse ${lane + 1} rolled ${rolled}: ${x - rolled} → ${x}.`,
  )
  return [...rolls, ...(after.phase === 'finished' ? [`${announce(after, params)}.`] : [])].join(
    ' ',
  )
}

export const words: SimulationText<RaceParams, RaceWorld> = {
  title: 'Horse Race',
  summary: 'Each horse rolls its own die. Who crosses the line first?',
  columns: {
    winner: 'The number of the winning horse, or "tie".',
    ticks: 'How many times each horse rolled.',
  },
  slotsHint: 'There is a horse for each die in --set dice=….',
  howToPlay:
    'Click to start the race. When it is over, click to bring the horses back to the start.',
  explain: ({ dice, distance }) => [
    `Each horse has its own die, and the number of sides is the horse’s speed. In this race the speeds are ${dice.join(', ')}.`,
    'On each tick every horse rolls once, and moves that many pixels. All the horses move before the race checks for a winner.',
    `The horses start at x = ${finishX(0)}, and the line is at x = ${finishX(distance)}. A horse has crossed when its centre is at or past the line.`,
    'The race ends as soon as a horse crosses. If several cross on the same tick, it is a tie, even when one is further ahead.',
  ],
  announce,
  describe,
  paused: 'The race is paused.',
  narrate,
}
