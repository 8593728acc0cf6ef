// What a trial was taken with. At home, it differs from one participant to the next.
import type { Trial } from './trial'

const USUAL_RATES = [30, 50, 60, 75, 90, 100, 120, 144, 165, 180, 240, 360]

/** The nearest usual rate. Timestamps are too coarse for one display to give one exact figure. */
export function refreshRateOf({ frameMs }: Pick<Trial, 'frameMs'>): number | undefined {
  if (!frameMs) return undefined
  const gap = (hz: number): number => Math.abs(1000 / hz - frameMs)
  return USUAL_RATES.reduce((best, hz) => (gap(hz) < gap(best) ? hz : best))
}
