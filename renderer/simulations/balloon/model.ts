import type { Rules } from '../../domain/engine/simulation'
import { LARGEST_RADIUS, type BalloonParams } from './params'

/** Shown as blue, red and yellow. */
export type Trend = 'growing' | 'shrinking' | 'steady'

export interface BalloonWorld {
  readonly phase: 'waiting' | 'running' | 'over'
  readonly ticks: number
  readonly radius: number
  readonly trend: Trend
  readonly clicks: number
  /** What the clicks inside the colour window added, and after which tick. */
  readonly puffs: readonly { readonly tick: number; readonly added: number }[]
  /** Ticks until a click may clear the result, so that a last frantic one does not. */
  readonly rest: number
}

/** Sums of decimals such as 0.1 miss their mark by less than this. */
const ROUNDING = 1e-9

function start({ radius }: BalloonParams): BalloonWorld {
  return { phase: 'waiting', ticks: 0, radius, trend: 'shrinking', clicks: 0, puffs: [], rest: 0 }
}

/** What the next tick takes from the radius, after this many ticks. */
export function lossAfter(ticks: number, params: BalloonParams): number {
  const seconds = ticks / params.rate
  if (seconds < params.shrinkTime0) return params.loss0
  if (seconds < params.shrinkTime1) return params.loss1
  if (seconds < params.shrinkTime2) return params.loss2
  const extras = Math.floor((seconds - params.shrinkTime2) / params.extraTime + ROUNDING)
  return params.loss3 + extras * params.extraLoss
}

function trendOf(gained: number, lost: number): Trend {
  if (Math.abs(gained - lost) < ROUNDING) return 'steady'
  return gained > lost ? 'growing' : 'shrinking'
}

/** Shrinks the balloon, and stops the game when nothing is left. */
function tick(world: BalloonWorld, params: BalloonParams): BalloonWorld {
  if (world.rest > 0) return { ...world, rest: world.rest - 1 }
  if (world.phase !== 'running') return world
  const loss = lossAfter(world.ticks, params)
  const ticks = world.ticks + 1
  const radius = world.radius - loss
  if (radius < ROUNDING) return { ...world, phase: 'over', ticks, radius: 0, rest: params.rate }
  const puffs = world.puffs.filter((puff) => ticks - puff.tick <= params.colorWindow)
  const gained = puffs.reduce((sum, puff) => sum + puff.added, 0)
  return { ...world, ticks, radius, puffs, trend: trendOf(gained, loss * params.colorWindow) }
}

/** The first click starts the clock. Later ones grow the balloon, as far as the scene allows. */
function click(world: BalloonWorld, params: BalloonParams): BalloonWorld {
  if (world.phase === 'waiting') return { ...world, phase: 'running' }
  if (world.phase === 'over') return world.rest > 0 ? world : start(params)
  const added = Math.min(params.growth, LARGEST_RADIUS - world.radius)
  const sameTick = world.puffs.find((puff) => puff.tick === world.ticks)
  const puffs = [
    ...world.puffs.filter((puff) => puff !== sameTick),
    { tick: world.ticks, added: added + (sameTick?.added ?? 0) },
  ]
  return { ...world, radius: world.radius + added, clicks: world.clicks + 1, puffs }
}

export const rules: Rules<BalloonParams, BalloonWorld> = {
  start,
  tick,
  input: (world, input, params) => (input.type === 'click' ? click(world, params) : world),
  isStill: (world) => world.phase !== 'running' && world.rest === 0,
  result: ({ phase, ticks, clicks }, params) =>
    phase === 'over' ? { ticks, seconds: ticks / params.rate, clicks } : undefined,
}
