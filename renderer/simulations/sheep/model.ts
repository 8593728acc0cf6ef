import type { Rules } from '../../domain/engine/simulation'
import type { Point } from '../../domain/geometry'
import { isClose, move, OFF_SCREEN, START_X, type Chip } from './chip'
import type { SheepParams } from './params'

export interface SheepWorld {
  readonly phase: 'waiting' | 'running' | 'arrived'
  readonly ticks: number
  readonly chip: Chip
  readonly destination: Point | null
}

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

/** A click sets Chip’s destination, and puts him at the right edge. */
function click(world: SheepWorld, { x, y }: Point, { speed }: SheepParams): SheepWorld {
  return heading({ x: START_X, y: world.chip.y }, { x, y }, 0, speed)
}

export const rules: Rules<SheepParams, SheepWorld> = {
  start: () => ({ phase: 'waiting', ticks: 0, chip: OFF_SCREEN, destination: null }),
  tick,
  input: (world, input, params) => (input.type === 'click' ? click(world, input, params) : world),
  isStill: (world) => world.phase !== 'running',
  result: ({ phase, ticks, chip }) =>
    phase === 'arrived' ? { ticks, distance_px: START_X - chip.x } : undefined,
}
