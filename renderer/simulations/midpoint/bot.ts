import { aimAt, aimNoiseField } from '../../domain/engine/aim'
import { uniformNoise } from '../../domain/engine/seeds'
import { CLICK, WAIT, type Bot } from '../../domain/engine/bot'
import { numberField } from '../../domain/engine/fields'
import { defineParams } from '../../domain/engine/params'
import { midpointOf } from '../../domain/geometry'
import { SCENE } from './task'
import type { MidpointParams } from './params'
import { TICKS_PER_SECOND } from './timing'
import type { MidpointWorld } from './world'

const botParams = defineParams({
  aimNoise: aimNoiseField(15),
  reactionMs: numberField({
    label: 'Reaction time',
    help: 'How long the player takes to click after the dots vanish. It varies by up to 25%.',
    unit: 'ms',
    origin: 'ours',
    initial: 700,
    min: 0,
    max: 5000,
  }),
})

export default {
  summary: 'It waits for the dots to go, then clicks near their true midpoint.',
  botParams,
  begin({ aimNoise, reactionMs }, _params, noise) {
    const seconds = (reactionMs / 1000) * (1 + uniformNoise(noise) / 4)
    const wait = Math.round(seconds * TICKS_PER_SECOND)
    return ({ phase, ticks, a, b }) => {
      if (phase === 'ready') return CLICK
      if (phase !== 'answering' || ticks < wait) return WAIT
      return [aimAt(midpointOf(a, b), aimNoise, SCENE, noise)]
    }
  },
} satisfies Bot<MidpointParams, MidpointWorld, typeof botParams.defaults>
