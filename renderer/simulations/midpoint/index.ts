import type { Simulation } from '../../domain/engine/simulation'
import { SCENE } from './task'
import bot from './bot'
import { rules } from './model'
import { midpointParams, type MidpointParams } from './params'
import { TICKS_PER_SECOND } from './timing'
import { words } from './words'
import { isMeasuring, type MidpointWorld } from './world'

export const midpoint: Simulation<MidpointParams, MidpointWorld> = {
  id: 'midpoint',
  rulesVersion: 1,
  params: midpointParams,
  ...rules,
  ...words,
  bot,
  isMeasuring,
  size: () => SCENE,
  ticksPerSecond: () => TICKS_PER_SECOND,
  movers: () => [],
}
