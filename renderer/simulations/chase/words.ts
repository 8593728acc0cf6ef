import type { SimulationText } from '../../domain/engine/simulation'
import { distance } from '../../domain/geometry'
import { rounded } from '../../domain/words'
import type { ChaseParams } from './params'
import type { ChaseWorld } from './world'

function announce({ score, catches }: ChaseWorld): string {
  return `Score ${score}, caught ${catches === 1 ? 'once' : `${catches} times`}`
}

function describe(world: ChaseWorld): string {
  if (world.over) return `The chase is over. ${announce(world)}.`
  return `It is ${world.star.night ? 'night' : 'day'}. Score ${world.score}. ${world.message}`
}

function narrate(before: ChaseWorld, after: ChaseWorld): string {
  if (after.message !== before.message || after.score !== before.score) return after.message
  if (after.ticks <= before.ticks) return describe(after)
  const moved = (name: 'hero' | 'dog' | 'monster'): string =>
    `${rounded(distance(before[name], after[name]), 2)} px`
  const gap = rounded(distance(after.monster, after.hero))
  const monster = after.star.night ? `${moved('monster')}, to ${gap} px from the hero` : 'slept'
  return `The hero moved ${moved('hero')}, the dog ${moved('dog')}, and the monster ${monster}.`
}

export const words: SimulationText<ChaseParams, ChaseWorld> = {
  title: 'Day and Night Chase',
  summary: 'The dog follows the hero. After dark, something follows the dog.',
  columns: {
    score: 'The final score.',
    catches: 'How often the monster caught the hero.',
    ticks: 'Ticks since the last reset.',
  },
  keys: {
    ArrowLeft: 'Steer left',
    ArrowRight: 'Steer right',
    ArrowUp: 'Steer up',
    ArrowDown: 'Steer down',
    h: 'Put the hero at the house',
    r: 'Reset everything',
    d: 'Switch to day',
    n: 'Switch to night',
    t: 'Plant new trees',
    b: 'Drop a bomb from the bird',
  },
  howToPlay:
    'Steer the hero with the arrow keys, and keep him away from the monster all night. The monster follows the dog, and the dog follows you.',
  explain: ({ heroSpeed, dogLag, monsterLag, nights }) => [
    'The sun and the moon take turns to cross the sky at one pixel a tick. When one passes the right edge, day and night swap.',
    `On each tick the hero runs ${heroSpeed} px, and the dog covers 1/${dogLag} of the gap to him. At night the monster covers 1/${monsterLag} of the gap to the dog.`,
    'At night the monster catches the hero if it comes within 50 px, and you lose 100 points. You win 100 for a whole night without a catch.',
    'Clicking the monster sends it away, and costs 50 points.',
    'A bomb falls faster and faster. Hitting the monster wins 100 points. Hitting the hero or the dog costs 50, and hitting the house or a tree costs 10.',
    nights > 0 ? `The chase ends after night ${nights}.` : 'The chase goes on for ever.',
  ],
  announce,
  describe,
  narrate,
}
