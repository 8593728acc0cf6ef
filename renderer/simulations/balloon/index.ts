import type { Simulation } from '../../domain/engine/simulation'
import bot from './bot'
import { rules, type BalloonWorld } from './model'
import { balloonParams, SCENE, type BalloonParams } from './params'
import sound from './sounds'
import { words } from './words'

export const balloon: Simulation<BalloonParams, BalloonWorld> = {
  id: 'balloon',
  rulesVersion: 1,
  params: balloonParams,
  ...rules,
  ...words,
  bot,
  sound,
  size: () => SCENE,
  ticksPerSecond: (params) => params.rate,
  movers: ({ radius }) => [{ name: 'Balloon', x: SCENE.width / 2, y: SCENE.height / 2, radius }],
}
