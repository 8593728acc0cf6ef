import pairedTest from '@stdlib/stats-ttest'
import welchTest from '@stdlib/stats-ttest2'
import { mean, sampleVariance } from 'simple-statistics'

/** Each participant's value at one level. */
export type Sample = ReadonlyMap<string, number>

export interface Inference {
  /** The 95% interval of the difference. */
  readonly low: number
  readonly high: number
  readonly t: number
  readonly df: number
  readonly p: number
  /** Cohen's dz for a paired test, and otherwise Cohen's d. */
  readonly effectSize: number
}

export interface Contrast {
  readonly test: 'paired' | 'welch'
  readonly counts: readonly [number, number]
  readonly means: readonly [number, number]
  /** The first level's mean minus the second's. */
  readonly difference: number
  /** Participants who do not fit the test: with one level if it is paired, and else with both. */
  readonly leftOut: readonly string[]
  /** A test needs two participants at each level, and values that vary. */
  readonly inference?: Inference
}

/** A standard deviation below this share of the mean is only rounding error. */
export const NO_SPREAD = 1e-12

function infer(isPaired: boolean, a: number[], b: number[]): Inference | undefined {
  if (a.length < 2 || b.length < 2) return undefined
  const deviation = Math.sqrt(
    isPaired
      ? sampleVariance(a.map((value, at) => value - (b[at] ?? 0)))
      : (sampleVariance(a) + sampleVariance(b)) / 2,
  )
  if (deviation <= NO_SPREAD * Math.max(Math.abs(mean(a)), Math.abs(mean(b)))) return undefined
  const { ci, statistic, df, pValue } = isPaired ? pairedTest(a, b) : welchTest(a, b)
  const [low = NaN, high = NaN] = ci
  return { low, high, t: statistic, df, p: pValue, effectSize: (mean(a) - mean(b)) / deviation }
}

/** A paired t test where the same people had both levels, and Welch's where they are different people. */
export function contrastOf(a: Sample, b: Sample): Contrast | undefined {
  if (a.size === 0 || b.size === 0) return undefined
  const both = [...a.keys()].filter((id) => b.has(id))
  const onlyA = [...a.keys()].filter((id) => !b.has(id))
  const onlyB = [...b.keys()].filter((id) => !a.has(id))
  // A few who left early, or who joined both groups, do not change the design.
  const isPaired = both.length > 0 && both.length >= Math.min(onlyA.length, onlyB.length)
  const first = (isPaired ? both : onlyA).flatMap((id) => a.get(id) ?? [])
  const second = (isPaired ? both : onlyB).flatMap((id) => b.get(id) ?? [])
  return {
    test: isPaired ? 'paired' : 'welch',
    counts: [first.length, second.length],
    means: [mean(first), mean(second)],
    difference: mean(first) - mean(second),
    leftOut: isPaired ? [...onlyA, ...onlyB] : both,
    inference: infer(isPaired, first, second),
  }
}
