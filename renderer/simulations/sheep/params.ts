import { numberField, rateField } from '../../domain/engine/fields'
import { defineParams } from '../../domain/engine/params'
import { SCENE } from './chip'

export const sheepParams = defineParams({
  speed: numberField({
    label: 'Speed',
    help: 'How far Chip runs on each tick.',
    unit: 'px/tick',
    origin: 'ours',
    initial: 5,
    min: 0.01,
    max: SCENE.width,
    useful: { min: 1, max: 100 },
    step: 1,
  }),
  rate: rateField,
})

export type SheepParams = typeof sheepParams.defaults
