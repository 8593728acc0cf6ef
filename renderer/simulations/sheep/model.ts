import type { Point } from '../../domain/geometry'
import type { Simulation } from '../../domain/engine/simulation'
import { counted, rounded } from '../../domain/words'
import { frameOf, isClose, move, OFF_SCREEN, SCENE, START_X, type Chip } from './chip'
import { sheepParams, type SheepParams } from './params'

export interface SheepWorld {
  readonly phase: 'waiting' | 'running' | 'arrived'
  readonly ticks: number
  readonly chip: Chip
  readonly destination: Point | null
}

export const INVITATION = 'click the mouse to get Chip running'

/** Chip on his way, or stopped if he is close. */
function heading(chip: Chip, destination: Point, ticks: number, speed: number): SheepWorld {
  const phase = isClose(chip, destination, speed) ? 'arrived' : 'running'
  return { phase, ticks, chip, destination }
}

function tick(world: SheepWorld, { speed }: SheepParams): SheepWorld {
  const { phase, chip, destination, ticks } = world
  if (phase !== 'running' || !destination) return world
  return heading(move(chip, destination, speed), destination, ticks + 1, speed)
}

/** A click becomes the destination, and puts Chip at the right edge. */
function click(world: SheepWorld, { x, y }: Point, { speed }: SheepParams): SheepWorld {
  return heading({ x: START_X, y: world.chip.y }, { x, y }, 0, speed)
}

function announce({ chip, ticks }: SheepWorld): string {
  return `Chip ran ${START_X - chip.x} px in ${counted(ticks, 'tick')}`
}

function describe(world: SheepWorld): string {
  if (world.phase === 'waiting') return 'Click the mouse to get Chip running.'
  if (world.phase === 'running') return 'Chip is running to where you clicked.'
  return `${announce(world)}. Click to send him again.`
}

function narrate(before: SheepWorld, after: SheepWorld, { speed }: SheepParams): string {
  if (after.ticks === 0 || after === before) return describe(after)
  const { x, y } = after.chip
  const close = after.phase === 'arrived' ? ' He is close, and stops.' : ''
  return `Chip ran ${x + speed} → ${x} at height ${rounded(y)}, showing frame ${frameOf(after.chip, speed)}.${close}`
}

export const sheep: Simulation<SheepParams, SheepWorld> = {
  id: 'sheep',
  title: 'Chip the Cheap Sheep',
  summary: 'Four pictures and a little arithmetic make a sheep run.',
  rulesVersion: 1,
  params: sheepParams,
  columns: {
    ticks: 'How many ticks he ran for, since the last click.',
    distance_px: 'How far he ran along x, since the last click.',
  },
  spriteSlots: () => ['sheep'],
  size: () => SCENE,
  ticksPerSecond: (params) => params.rate,
  start: () => ({ phase: 'waiting', ticks: 0, chip: OFF_SCREEN, destination: null }),
  tick,
  input: (world, input, params) => (input.type === 'click' ? click(world, input, params) : world),
  isStill: (world) => world.phase !== 'running',
  result: ({ phase, ticks, chip }) =>
    phase === 'arrived' ? { ticks, distance_px: START_X - chip.x } : undefined,
  announce,
  describe,
  narrate,
  movers: ({ phase, chip }) => (phase === 'waiting' ? [] : [{ name: 'Chip', ...chip }]),
}
