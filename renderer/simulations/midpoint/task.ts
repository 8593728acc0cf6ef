// What the midpoint simulation and the study have in common.
import { numberField } from '../../domain/engine/fields'
import type { Size } from '../../domain/geometry'

export const SCENE: Size = { width: 800, height: 600 }

export const DOT_RADIUS = 6

export const showMsField = numberField({
  label: 'Display time',
  help: 'How long the two dots show.',
  unit: 'ms',
  origin: 'assignment',
  initial: 3000,
  min: 10,
  max: 30_000,
})

export const feedbackMsField = numberField({
  label: 'Feedback time',
  help: 'How long the answer shows beside the true midpoint.',
  unit: 'ms',
  origin: 'assignment',
  initial: 2000,
  min: 0,
  max: 30_000,
})
