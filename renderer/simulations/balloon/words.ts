import type { SimulationText } from '../../domain/engine/simulation'
import { rounded } from '../../domain/words'
import { lossAfter, type BalloonWorld } from './model'
import type { BalloonParams } from './params'

function announce(world: BalloonWorld, params: BalloonParams): string {
  return `You held out for ${(world.ticks / params.rate).toFixed(2)} seconds`
}

function describe(world: BalloonWorld, params: BalloonParams): string {
  if (world.phase === 'waiting') return 'Click to start, then keep clicking to blow up the balloon.'
  if (world.phase === 'running') return `The balloon is ${world.trend}.`
  return `${announce(world, params)}. Click to play again.`
}

function narrate(before: BalloonWorld, after: BalloonWorld, params: BalloonParams): string {
  const radii = `radius ${rounded(before.radius, 3)} → ${rounded(after.radius, 3)}.`
  const clicks = after.clicks - before.clicks
  const grew = `${clicks > 1 ? `${clicks} clicks` : 'A click'} grew it`
  if (after.ticks > before.ticks) {
    const loss = rounded(lossAfter(before.ticks, params), 3)
    return `${clicks > 0 ? `${grew}, then it` : 'It'} shrank by ${loss}: ${radii}`
  }
  if (clicks > 0) return `${grew}: ${radii}`
  return after.phase === 'running' ? 'The click started the clock.' : describe(after, params)
}

export const words: SimulationText<BalloonParams, BalloonWorld> = {
  title: 'Shrinking Balloon',
  summary: 'It leaks faster and faster. How long can you keep it up?',
  columns: {
    ticks: 'How many ticks the balloon lasted.',
    seconds: 'The same in seconds.',
    clicks: 'The clicks after the one that started the clock.',
  },
  howToPlay:
    'Click to start the clock, then keep clicking to blow the balloon up. Keep it going for as long as you can.',
  explain: (params) => [
    `The radius starts at ${params.radius} px. Each click after the first adds ${params.growth} px, until the balloon fills the scene.`,
    `There are ${params.rate} ticks a second. At first the radius shrinks by ${params.loss0} px a tick. That loss becomes ${params.loss1} px after ${params.shrinkTime0} s, ${params.loss2} px after ${params.shrinkTime1} s and ${params.loss3} px after ${params.shrinkTime2} s. It then rises by ${params.extraLoss} px every ${params.extraTime} s.`,
    `The balloon is blue while it grows, red while it shrinks, and yellow when growth and loss are exactly equal. The colour is based on the last ${params.colorWindow} ticks.`,
    'The game ends when the radius reaches 0. A best time counts only if the workbench is closed.',
  ],
  announce,
  describe,
  paused: 'Paused, with the balloon in the air.',
  narrate,
}
