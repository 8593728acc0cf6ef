import type { Simulation } from '../../domain/engine/simulation'
import { exactChances } from './chances'
import { rules, type RaceWorld } from './model'
import { raceParams, type RaceParams } from './params'
import { shortcut } from './shortcut'
import sound from './sounds'
import { laneY, SCENE, sceneX } from './track'
import { words } from './words'

export const race: Simulation<RaceParams, RaceWorld> = {
  id: 'race',
  rulesVersion: 1,
  params: raceParams,
  ...rules,
  ...words,
  sound,
  exactChances,
  shortcut,
  exitsOnClick: true,
  size: () => SCENE,
  ticksPerSecond: () => 30,
  spriteSlots: ({ dice }) => dice.map((_sides, lane) => `horse${lane + 1}`),
  movers: ({ horses }, params) =>
    horses.map(({ x }, lane) => ({
      name: `Horse ${lane + 1}`,
      x: sceneX(x, params),
      y: laneY(lane, horses.length),
    })),
}
