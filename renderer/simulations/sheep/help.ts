import type { Help } from '../../domain/engine/extras'
import type { SheepParams } from './params'

export default {
  play: 'Click anywhere in the meadow, and Chip runs there. Click again at any time to send him afresh.',
  rules: ({ speed, rate }) => [
    'A click becomes the destination, and puts Chip at the right edge.',
    `On each of the ${rate} ticks a second he runs ${speed} px to the left, and drifts toward the destination’s height.`,
    'Which of his four pictures shows follows from his position, modulo 4.',
    'He stops when he is within one step, measured along x alone. A destination to his right stops him at once.',
  ],
} satisfies Help<SheepParams>
