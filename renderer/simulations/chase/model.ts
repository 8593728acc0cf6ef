import { distance } from '../../domain/geometry'
import type { Simulation } from '../../domain/engine/simulation'
import { rounded } from '../../domain/words'
import { SCENE } from './field'
import { click, pressKey } from './input'
import { chaseParams, type ChaseParams } from './params'
import { STAR_SIZE, STAR_Y } from './star'
import { tick } from './tick'
import { reset, type ChaseWorld } from './world'

function announce({ score, catches }: ChaseWorld): string {
  return `Score ${score}, caught ${catches === 1 ? 'once' : `${catches} times`}`
}

function describe(world: ChaseWorld): string {
  if (world.over) return `The chase is over. ${announce(world)}.`
  return `It is ${world.star.night ? 'night' : 'day'}. Score ${world.score}. ${world.message}`
}

function narrate(before: ChaseWorld, after: ChaseWorld): string {
  if (after.message !== before.message || after.score !== before.score) return after.message
  const moved = (name: 'hero' | 'dog' | 'monster'): string =>
    `${rounded(distance(before[name], after[name]), 2)} px`
  const gap = rounded(distance(after.monster, after.hero))
  const monster = after.star.night ? `${moved('monster')}, to ${gap} px from the hero` : 'slept'
  return `The hero moved ${moved('hero')}, the dog ${moved('dog')}, and the monster ${monster}.`
}

export const chase: Simulation<ChaseParams, ChaseWorld> = {
  id: 'chase',
  title: 'Day and Night Chase',
  summary: 'The dog follows the hero. After dark, something follows the dog.',
  rulesVersion: 1,
  params: chaseParams,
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
  spriteSlots: () => ['hero', 'dog', 'monster', 'bird'],
  size: () => SCENE,
  ticksPerSecond: () => 60,
  start: (_params, random) => reset(random),
  tick,
  input(world, input, _params, random) {
    if (input.type === 'key') return pressKey(world, input.key, random)
    return input.type === 'click' ? click(world, input, random) : world
  },
  isStill: (world) => world.over,
  result: ({ over, score, catches, ticks }) => (over ? { score, catches, ticks } : undefined),
  announce,
  describe,
  narrate,
  movers: ({ hero, dog, monster, bird, star, bombs }) => [
    { name: 'Hero', x: hero.x, y: hero.y },
    { name: 'Dog', ...dog },
    { name: 'Monster', ...monster },
    { name: 'Bird', ...bird },
    { name: 'Star', x: star.x + STAR_SIZE / 2, y: STAR_Y + STAR_SIZE / 2 },
    ...bombs.map(({ x, y }, index) => ({ name: `Bomb ${index + 1}`, x, y })),
  ],
  ending: (params) => ({ ...params, nights: params.nights || 1 }),
}
