import { uniformNoise } from '../../domain/engine/seeds'
import { CLICK, WAIT, type Bot } from '../../domain/engine/bot'
import { numberField } from '../../domain/engine/fields'
import { defineParams } from '../../domain/engine/params'
import type { BalloonWorld } from './model'
import type { BalloonParams } from './params'

const botParams = defineParams({
  clicksPerSecond: numberField({
    label: 'Clicks per second',
    help: 'How fast the player clicks, on average.',
    origin: 'ours',
    initial: 5,
    min: 0,
    max: 20,
    step: 0.5,
  }),
  unevenness: numberField({
    label: 'Unevenness',
    help: 'Each pause between clicks is up to this much shorter or longer.',
    unit: '%',
    origin: 'ours',
    initial: 30,
    min: 0,
    max: 100,
  }),
})

export default {
  summary: 'It starts the clock, then clicks until the balloon is gone, and never tires.',
  botParams,
  begin({ clicksPerSecond, unevenness }, { rate }, noise) {
    const pause = (): number => 1 + (uniformNoise(noise) * unevenness) / 100
    // Counted in average pauses, so that an even player's clicks do not drift.
    let next = pause()
    return (world, tick) => {
      if (world.phase === 'waiting') return CLICK
      let clicks = WAIT
      for (; next * rate <= tick * clicksPerSecond; next += pause()) clicks = [...clicks, ...CLICK]
      return clicks
    }
  },
} satisfies Bot<BalloonParams, BalloonWorld, typeof botParams.defaults>
