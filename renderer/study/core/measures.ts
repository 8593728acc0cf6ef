import { mean, median, sampleVariance } from 'simple-statistics'
import { degreesOf, clickErrorOf } from '../../simulations/midpoint/recording/click-error'
import type { Trial } from './trial'

export const MEASURES = {
  mean_error_px: 'The mean distance from the true midpoint.',
  median_error_px: 'The median distance.',
  constant_along_px: 'Constant error: the mean of error_along_px.',
  constant_across_px: 'Constant error: the mean of error_across_px.',
  variable_error_px: 'The root of the summed sample variances along and across.',
  median_rt_ms: 'The median response time.',
} as const
export type Measure = keyof typeof MEASURES
export const MEASURE_NAMES = Object.keys(MEASURES) as Measure[]

export const UNITS = ['px', 'mm', 'deg'] as const
export type Unit = (typeof UNITS)[number]

export const nameIn = (measure: Measure, unit: Unit): string => measure.replace(/_px$/, `_${unit}`)

/** A length in scene pixels, in another unit. Undefined without a calibration. */
export function lengthIn(
  unit: Unit,
  { mmPerPx, viewingMm }: Trial,
  px: number | undefined,
): number | undefined {
  if (unit === 'px' || px === undefined) return px
  if (mmPerPx === null || viewingMm === null) return undefined
  return unit === 'mm' ? px * mmPerPx : degreesOf(px * mmPerPx, viewingMm)
}

export type MeasureValues = Partial<Record<Measure, number>>

/** One participant's measures. Those in `unit` leave out the trials that have no calibration. */
export function measuresOf(trials: readonly Trial[], unit: Unit = 'px'): MeasureValues {
  if (trials.length === 0) return {}
  const errors = trials.map(clickErrorOf)
  const lengths = (part: 'distance' | 'along' | 'across'): number[] =>
    trials
      .map((trial, at) => lengthIn(unit, trial, errors[at]?.[part]))
      .filter((one) => one !== undefined)
  const [distances, along, across] = [lengths('distance'), lengths('along'), lengths('across')]
  const time = { median_rt_ms: median(trials.map(({ rtMs }) => rtMs ?? 0)) }
  if (distances.length === 0) return time
  return {
    mean_error_px: mean(distances),
    median_error_px: median(distances),
    constant_along_px: mean(along),
    constant_across_px: mean(across),
    variable_error_px:
      along.length > 1 ? Math.sqrt(sampleVariance(along) + sampleVariance(across)) : undefined,
    ...time,
  }
}
