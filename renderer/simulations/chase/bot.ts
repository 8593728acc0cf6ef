import { WAIT, type Bot } from '../../domain/engine/bot'
import { numberField } from '../../domain/engine/fields'
import { defineParams } from '../../domain/engine/params'
import { distance } from '../../domain/geometry'
import * as Hero from './hero'
import type { ChaseParams } from './params'
import type { ChaseWorld } from './world'

/** The bot decides about three times a second. */
const GLANCE_TICKS = 20
const LOOK_AHEAD = 150

const botParams = defineParams({
  wariness: numberField({
    label: 'Wariness',
    help: 'The player steers away when the monster is this near. At 0 it never steers.',
    unit: 'px',
    origin: 'ours',
    initial: 0,
    min: 0,
    max: 400,
  }),
})

/** The arrow key whose direction leads farthest from the monster. */
function escapeKey({ hero, monster }: ChaseWorld): string {
  const ways = Array.from(Hero.DIRECTIONS, ([key, direction]) => {
    const imagined = { ...hero, ...direction }
    Hero.move(imagined, LOOK_AHEAD)
    return { key, gap: distance(imagined, monster) }
  })
  return ways.reduce((best, way) => (way.gap > best.gap ? way : best)).key
}

export default {
  summary: 'At night it steers the hero away from the monster, if it is wary enough.',
  botParams,
  begin:
    ({ wariness }) =>
    (world, tick) => {
      const looks = world.star.night && tick % GLANCE_TICKS === 0
      if (!looks || distance(world.hero, world.monster) >= wariness) return WAIT
      return [{ type: 'key', key: escapeKey(world) }]
    },
} satisfies Bot<ChaseParams, ChaseWorld, typeof botParams.defaults>
