import type { Help } from '../../domain/engine/extras'
import type { RaceParams } from './params'
import { finishX } from './track'

export default {
  play: 'Click to start the race. When it is over, click to ready the next one.',
  rules: ({ dice, distance }) => [
    `Each horse owns a die, and its number of sides is the horse’s speed: here ${dice.join(', ')}.`,
    'On each tick every horse rolls once, and moves that many pixels. All move before anyone is judged.',
    `The horses start at x = ${finishX(0)}, and the line is at x = ${finishX(distance)}. A horse has crossed when its centre is at or past the line.`,
    'The race ends once any horse has crossed. If more than one has, it is a tie, even when one is further ahead.',
  ],
} satisfies Help<RaceParams>
