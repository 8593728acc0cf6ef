import type { Help } from '../../domain/engine/extras'
import type { ChaseParams } from './params'

export default {
  play: 'Steer the hero with the arrow keys, and keep him from the monster all night. The monster follows the dog, and the dog follows you.',
  rules: ({ heroSpeed, dogLag, monsterLag, nights }) => [
    'The sun, then the moon, crosses the sky at one pixel a tick. Past the right edge, day and night swap.',
    `On each tick the hero runs ${heroSpeed} px, and the dog covers 1/${dogLag} of the gap to him. At night the monster covers 1/${monsterLag} of the gap to the dog.`,
    'A monster within 50 px of the hero at night catches him: −100. A whole night without a catch: +100.',
    'A click on the monster sends it away: −50.',
    'A bomb falls faster and faster. On the monster: +100. On the hero or the dog: −50. On the house or a tree: −10.',
    nights > 0 ? `The chase ends with night ${nights}.` : 'The chase goes on for ever.',
  ],
} satisfies Help<ChaseParams>
