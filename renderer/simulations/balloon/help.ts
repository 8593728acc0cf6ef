import type { Help } from '../../domain/engine/extras'
import type { BalloonParams } from './params'

export default {
  play: 'Click to start the clock, then keep clicking to blow the balloon up. Hold out as long as you can.',
  rules: (params) => [
    `The radius starts at ${params.radius} px. Each click after the first adds ${params.growth}, as far as the scene allows.`,
    `There are ${params.rate} ticks a second. Each takes ${params.loss0} px at first, ${params.loss1} after ${params.shrinkTime0} s, ${params.loss2} after ${params.shrinkTime1} s and ${params.loss3} after ${params.shrinkTime2} s. Every further ${params.extraTime} s adds ${params.extraLoss}.`,
    `The balloon is blue while it grows, red while it shrinks, and yellow when the two are exactly equal, judged over the last ${params.colorWindow} ticks.`,
    'The game stops when nothing is left. A best time counts only with the workbench closed.',
  ],
} satisfies Help<BalloonParams>
