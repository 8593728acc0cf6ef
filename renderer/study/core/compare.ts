import type { Cell } from '../../domain/csv'
import { toTenDigits } from './csv-table'
import type { FactorLevel } from './factors'
import { MEASURE_NAMES, nameIn, type Measure, type Unit } from './measures'
import { sampleOver } from './pairwise'
import type { DesignSplit } from './split'
import { estimateOf, type MeanWithInterval } from './summary'
import { contrastOf, type Contrast, type Sample } from './t-test'

/** Of a split by one factor. */
function samplesOf(
  { factors: [factor], cells }: DesignSplit,
  measure: Measure,
): { level: FactorLevel; sample: Sample }[] {
  return cells.map((cell, at) => ({
    level: factor?.levels[at] ?? '',
    sample: sampleOver([cell], measure),
  }))
}

export interface ComparedLevel {
  readonly level: FactorLevel
  readonly points: readonly (readonly [participant: string, value: number])[]
  readonly estimate: MeanWithInterval | undefined
}

/** One measure at every level, and two of the levels against each other. */
export interface Comparison {
  readonly column: string
  readonly unit: Unit
  readonly measure: Measure
  readonly levels: readonly ComparedLevel[]
  /** The indexes of the two in `levels`. */
  readonly pair: readonly [number, number]
  readonly contrast: Contrast | undefined
}

/** Without a `wanted` pair that exists, it takes the first level and the last. */
export function comparisonOf(
  split: DesignSplit,
  measure: Measure,
  wanted?: readonly [number, number],
): Comparison {
  const samples = samplesOf(split, measure)
  const pair = wanted?.every((at) => samples[at]) ? wanted : ([0, samples.length - 1] as const)
  const [a, b] = pair.map((at) => samples[at]?.sample)
  const levels = samples.map(({ level, sample }) => ({
    level,
    points: [...sample],
    estimate: estimateOf([...sample.values()]),
  }))
  return {
    column: split.factors[0]?.column ?? '',
    unit: split.unit,
    measure,
    levels,
    pair,
    contrast: a && b && a !== b ? contrastOf(a, b) : undefined,
  }
}

// prettier-ignore
export const CONTRAST_HEADER = ['measure', 'level_a', 'level_b', 'n_a', 'n_b', 'mean_a', 'mean_b', 'difference', 'ci_low', 'ci_high', 'test', 't', 'df', 'p']

/** Every measure for every two levels, under that header, and who is missing from a row. */
export function contrastRows(split: DesignSplit): { rows: Cell[][]; leftOut: string[] } {
  const leftOut = new Set<string>()
  const rows = MEASURE_NAMES.flatMap((measure) => {
    const levels = samplesOf(split, measure)
    const pairs = levels.flatMap((a, at) => levels.slice(at + 1).map((b) => [a, b] as const))
    return pairs.map(([a, b]) => {
      const [first, second] = [a.sample, b.sample]
      const contrast = contrastOf(first, second)
      for (const id of contrast?.leftOut ?? []) leftOut.add(id)
      const {
        counts: sizes = [first.size, second.size],
        means,
        difference,
        test,
        inference,
      } = contrast ?? {}
      const { low, high, t, df, p } = inference ?? {}
      const estimates = [means?.[0], means?.[1], difference, low, high].map(toTenDigits)
      return [
        nameIn(measure, split.unit),
        a.level,
        b.level,
        ...sizes,
        ...estimates,
        test,
        ...[t, df, p].map(toTenDigits),
      ]
    })
  })
  return { rows, leftOut: [...leftOut] }
}
