import { listField, numberField } from '../../domain/engine/fields'
import { defineParams } from '../../domain/engine/params'

export const raceParams = defineParams({
  dice: listField({
    label: 'Dice',
    help: 'One die per horse. Its number of sides is the horse’s speed.',
    unit: 'sides',
    origin: 'assignment',
    initial: [6, 6],
    min: 1,
    max: 100,
    fewest: 2,
    most: 6,
  }),
  distance: numberField({
    label: 'Distance',
    help: 'From the start to the finish line.',
    unit: 'px',
    origin: 'ours',
    initial: 600,
    min: 1,
    max: 600,
  }),
})

export type RaceParams = typeof raceParams.defaults
