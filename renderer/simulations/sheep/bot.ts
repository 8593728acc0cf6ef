import { aimAt, aimNoiseField } from '../../domain/engine/aim'
import { WAIT, type Bot } from '../../domain/engine/bot'
import { numberField } from '../../domain/engine/fields'
import { defineParams } from '../../domain/engine/params'
import { SCENE } from './chip'
import type { SheepWorld } from './model'
import type { SheepParams } from './params'

const botParams = defineParams({
  aimX: numberField({
    label: 'Target',
    help: 'Where the player means to click, from the left edge.',
    unit: 'px',
    origin: 'ours',
    initial: 300,
    min: 0,
    max: SCENE.width,
  }),
  aimNoise: aimNoiseField(40),
})

export default {
  summary: 'It clicks once, near its target, and waits for Chip.',
  botParams,
  begin:
    ({ aimX, aimNoise }, _params, noise) =>
    ({ phase }) =>
      phase === 'waiting'
        ? [aimAt({ x: aimX, y: SCENE.height / 2 }, aimNoise, SCENE, noise)]
        : WAIT,
} satisfies Bot<SheepParams, SheepWorld, typeof botParams.defaults>
