import { listField, numberField } from '../../domain/engine/fields'
import { defineParams } from '../../domain/engine/params'

export const MAX_HORSES = 6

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
    most: MAX_HORSES,
    prefix: /\bd(?=\d)/gi,
  }),
  distance: numberField({
    label: 'Distance',
    help: 'From the start to the finish line. The track is drawn to fit.',
    unit: 'px',
    origin: 'ours',
    initial: 600,
    min: 1,
    max: 2000,
  }),
})

export type RaceParams = typeof raceParams.defaults
