import type { SimulationText } from '../../domain/engine/simulation'
import { counted, rounded } from '../../domain/words'
import { frameOf, START_X } from './chip'
import type { SheepWorld } from './model'
import type { SheepParams } from './params'

export const INVITATION = 'click the mouse to get Chip running'

function announce({ chip, ticks }: SheepWorld): string {
  return `Chip ran ${rounded(START_X - chip.x, 3)} px in ${counted(ticks, 'tick')}`
}

function describe(world: SheepWorld): string {
  if (world.phase === 'waiting') return 'Click the mouse to get Chip running.'
  if (world.phase === 'running') return 'Chip is running to where you clicked.'
  return `${announce(world)}. Click to send him again.`
}

function narrate(before: SheepWorld, after: SheepWorld, { speed }: SheepParams): string {
  if (after.ticks === 0 && after.phase === 'running')
    return `The click put Chip at the right edge, x = ${START_X}.`
  if (after.ticks === 0 || after === before) return describe(after)
  const { x, y } = after.chip
  const close = after.phase === 'arrived' ? ' He is close, and stops.' : ''
  return `Chip ran ${rounded(x + speed, 3)} → ${rounded(x, 3)} at height ${rounded(y)}, showing frame ${frameOf(after.chip, speed)}.${close}`
}

export const words: SimulationText<SheepParams, SheepWorld> = {
  title: 'Chip the Cheap Sheep',
  summary: 'Four pictures and a little arithmetic make a sheep run.',
  columns: {
    ticks: 'How many ticks he ran for, since the last click.',
    distance_px: 'How far he ran along x, since the last click.',
  },
  howToPlay:
    'Click anywhere in the meadow, and Chip runs there. Click again at any time to start him on a new run.',
  explain: ({ speed, rate }) => [
    'A click sets Chip’s destination, and puts him at the right edge.',
    `There are ${rate} ticks a second. On each one he runs ${speed} px to the left, and drifts up or down toward the destination.`,
    'He has four pictures. The one that shows is the number of strides he has run, modulo 4.',
    'He stops when his x is within one step of the destination’s x. If the destination is to his right, he stops at once.',
  ],
  announce,
  describe,
  paused: 'Paused, with Chip on his way.',
  narrate,
}
