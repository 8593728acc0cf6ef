import type { Simulation } from '../../domain/engine/simulation'
import bot from './bot'
import { SCENE } from './chip'
import { rules, type SheepWorld } from './model'
import { sheepParams, type SheepParams } from './params'
import sound from './sounds'
import { words } from './words'

export const sheep: Simulation<SheepParams, SheepWorld> = {
  id: 'sheep',
  rulesVersion: 1,
  params: sheepParams,
  ...rules,
  ...words,
  bot,
  sound,
  size: () => SCENE,
  ticksPerSecond: (params) => params.rate,
  spriteSlots: () => ['sheep'],
  movers: ({ phase, chip }) => (phase === 'waiting' ? [] : [{ name: 'Chip', ...chip }]),
}
