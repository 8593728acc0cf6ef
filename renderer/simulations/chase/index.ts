import type { Simulation } from '../../domain/engine/simulation'
import bot from './bot'
import { SCENE } from './field'
import { rules, partialResult } from './model'
import { chaseParams, type ChaseParams } from './params'
import sound from './sounds'
import { STAR_SIZE, STAR_Y } from './star'
import { words } from './words'
import type { ChaseWorld } from './world'

export const chase: Simulation<ChaseParams, ChaseWorld> = {
  id: 'chase',
  rulesVersion: 1,
  params: chaseParams,
  ...rules,
  ...words,
  bot,
  sound,
  partialResult,
  size: () => SCENE,
  ticksPerSecond: () => 60,
  spriteSlots: () => ['hero', 'dog', 'monster', 'bird'],
  movers: ({ hero, dog, monster, bird, star, bombs }) => [
    { name: 'Hero', x: hero.x, y: hero.y },
    { name: 'Dog', ...dog },
    { name: 'Monster', ...monster },
    { name: 'Bird', ...bird },
    { name: 'Star', x: star.x + STAR_SIZE / 2, y: STAR_Y + STAR_SIZE / 2 },
    ...bombs.map(({ x, y }, index) => ({ name: `Bomb ${index + 1}`, x, y })),
  ],
  finiteParams: (params) => ({ ...params, nights: params.nights || 1 }),
}
