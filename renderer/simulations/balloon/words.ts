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
    'Click to start the clock, then keep clicking to blow the balloon up. Hold out as long as you can.',
  explain: (params) => [
    `The radius starts at ${params.radius} px. Each click after the first adds ${params.growth}, as far as the scene allows.`,
    `There are ${params.rate} ticks a second. Each takes ${params.loss0} px at first, ${params.loss1} after ${params.shrinkTime0} s, ${params.loss2} after ${params.shrinkTime1} s and ${params.loss3} after ${params.shrinkTime2} s. Every further ${params.extraTime} s adds ${params.extraLoss}.`,
    `The balloon is blue while it grows, red while it shrinks, and yellow when the two are exactly equal, judged over the last ${params.colorWindow} ticks.`,
    'The game stops when nothing is left. A best time counts only with the workbench closed.',
  ],
  announce,
  describe,
  paused: 'Paused, with the balloon in the air.',
  narrate,
}
