import { numberField, textField } from '../../domain/engine/fields'
import { defineParams } from '../../domain/engine/params'

const LAG = { unit: 'ticks', min: 1, max: 100_000, useful: { min: 1, max: 600 }, step: 1 }

export const chaseParams = defineParams({
  monsterLag: numberField({
    label: 'Monster’s lag',
    help: 'On each tick, the monster moves its distance to the dog divided by this number.',
    origin: 'assignment',
    initial: 120,
    ...LAG,
  }),
  dogLag: numberField({
    label: 'Dog’s lag',
    help: 'On each tick, the dog moves its distance to the hero divided by this number.',
    origin: 'ours',
    initial: 60,
    ...LAG,
  }),
  heroSpeed: numberField({
    label: 'Hero’s speed',
    help: 'How far the hero runs on each tick.',
    unit: 'px/tick',
    origin: 'ours',
    initial: 5,
    min: 0,
    max: 1000,
    useful: { min: 0, max: 20 },
    step: 0.25,
  }),
  nights: numberField({
    label: 'Nights',
    help: 'The chase ends when the moon has set this many times. With 0 it never ends.',
    origin: 'ours',
    initial: 0,
    min: 0,
    max: 10_000,
    useful: { min: 0, max: 100 },
  }),
  author: textField(40, {
    label: 'Author',
    help: 'Shown under the title.',
    origin: 'ours',
    initial: 'Tickworld',
  }),
})

export type ChaseParams = typeof chaseParams.defaults
