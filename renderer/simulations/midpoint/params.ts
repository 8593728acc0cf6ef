import { pointField } from '../../domain/engine/fields'
import { defineParams } from '../../domain/engine/params'
import { feedbackMsField, SCENE, showMsField } from './task'

const POINT = {
  help: 'Type it as x,y, or leave it empty for a random position.',
  unit: 'px',
  origin: 'ours',
} as const

export const midpointParams = defineParams({
  a: pointField(SCENE, { label: 'First point', ...POINT }),
  b: pointField(SCENE, { label: 'Second point', ...POINT }),
  showMs: showMsField,
  feedbackMs: feedbackMsField,
})

export type MidpointParams = typeof midpointParams.defaults
