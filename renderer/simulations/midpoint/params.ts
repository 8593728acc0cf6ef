import { numberField, pointField } from '../../domain/engine/fields'
import type { Size } from '../../domain/geometry'
import { defineParams } from '../../domain/engine/params'

export const SCENE: Size = { width: 800, height: 600 }

const POINT = {
  help: 'As x,y. Left empty, the seed picks it.',
  unit: 'px',
  origin: 'ours',
} as const

export const midpointParams = defineParams({
  a: pointField(SCENE, { label: 'First point', ...POINT }),
  b: pointField(SCENE, { label: 'Second point', ...POINT }),
  showMs: numberField({
    label: 'Display time',
    help: 'How long the two dots show.',
    unit: 'ms',
    origin: 'assignment',
    initial: 3000,
    min: 10,
    max: 30_000,
  }),
  feedbackMs: numberField({
    label: 'Feedback time',
    help: 'How long the answer shows beside the true midpoint.',
    unit: 'ms',
    origin: 'assignment',
    initial: 2000,
    min: 0,
    max: 30_000,
  }),
})

export type MidpointParams = typeof midpointParams.defaults
