import type { Range } from './fields'

/** How near the pointer must come to a round value, in pixels. */
const SNAP_DISTANCE_PX = 1.5

const ROUND_STEPS = [10_000, 5000, 1000, 500, 100, 50, 10, 5, 1, 0.5, 0.1]

/**
 * The value for a slider that is dragged to `value`. On a track with fewer pixels than values, most
 * values cannot be hit, so the default, or else the roundest value, takes the pixels around it.
 */
export function snapped(value: number, range: Range, trackPx: number, initial?: number): number {
  const { min, max } = range.useful
  const perPixel = (max - min) / trackPx
  if (perPixel <= range.step || value === min || value === max) return value
  const round = ROUND_STEPS.filter((step) => step > range.step).map((step) =>
    Number((Math.round(value / step) * step).toFixed(1)),
  )
  const isNear = (near: number): boolean =>
    near >= min && near <= max && Math.abs(near - value) <= SNAP_DISTANCE_PX * perPixel
  return [initial ?? NaN, ...round].find(isNear) ?? value
}
