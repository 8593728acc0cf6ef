import type { Help } from '../../domain/engine/extras'
import type { MidpointParams } from './params'

export default {
  play: 'Click when you are ready. Watch the two dots and, once they have gone, click halfway between where they were.',
  rules: ({ showMs, feedbackMs }) => [
    `The dots show for ${showMs / 1000} s. Clicks in that time are counted, and are no answer.`,
    'There is no time limit on the answer, and nothing on screen serves as a landmark.',
    `For ${feedbackMs / 1000} s you then see your click, both dots and the true midpoint.`,
    'The result is the distance in pixels from your click to the true midpoint.',
    'A trial that you play with the workbench closed is stored at once, and listed under Results.',
  ],
} satisfies Help<MidpointParams>
