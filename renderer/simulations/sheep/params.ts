import { numberField } from '../../domain/engine/fields'
import { defineParams } from '../../domain/engine/params'

export const sheepParams = defineParams({
  speed: numberField({
    label: 'Speed',
    help: 'How far Chip runs on each tick.',
    unit: 'px/tick',
    origin: 'ours',
    initial: 5,
    min: 1,
    max: 100,
  }),
  rate: numberField({
    label: 'Animation rate',
    help: 'How many ticks make a second.',
    unit: 'ticks/s',
    origin: 'ours',
    initial: 28,
    min: 1,
    max: 120,
  }),
})

export type SheepParams = typeof sheepParams.defaults
