import { numberField } from '../../domain/engine/fields'
import { defineParams } from '../../domain/engine/params'
import { CLICK, WAIT, type Bot } from '../../domain/batch/trial'
import { aimAt, aimNoiseField } from '../../domain/batch/aim'
import { evenNoise } from '../../domain/batch/seeds'
import { midpoint, type MidpointWorld } from './model'
import { SCENE, type MidpointParams } from './params'
import { midpointOf } from './points'

const habits = defineParams({
  aimNoise: aimNoiseField(15),
  reactionMs: numberField({
    label: 'Reaction time',
    help: 'From the dots’ vanishing to the click, give or take a quarter.',
    unit: 'ms',
    origin: 'ours',
    initial: 700,
    min: 0,
    max: 5000,
  }),
})

export default {
  summary: 'It waits for the dots to go, then clicks near their true midpoint.',
  habits,
  begin({ aimNoise, reactionMs }, params, noise) {
    const seconds = (reactionMs / 1000) * (1 + evenNoise(noise) / 4)
    const wait = Math.round(seconds * midpoint.ticksPerSecond(params))
    return ({ phase, ticks, a, b }) => {
      if (phase === 'ready') return CLICK
      if (phase !== 'answering' || ticks < wait) return WAIT
      return [aimAt(midpointOf(a, b), aimNoise, SCENE, noise)]
    }
  },
} satisfies Bot<MidpointParams, MidpointWorld, typeof habits.defaults>
