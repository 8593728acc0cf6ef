import { mean } from 'simple-statistics'
import { groupBy } from '../../domain/group'
import type { FactorLevel } from './factors'
import type { Measure } from './measures'
import type { DesignCell, DesignSplit } from './split'
import { contrastOf, type Contrast, type Sample } from './t-test'

export interface PairTest {
  readonly levels: readonly [FactorLevel, FactorLevel]
  /** The level of the other factor, for a simple effect. */
  readonly at: FactorLevel | undefined
  readonly contrast: Contrast | undefined
  readonly pHolm: number | undefined
}

type UncorrectedPair = Omit<PairTest, 'pHolm'>

/** Tests that are corrected together: every two levels of `column`, or those at each level of `atEach`. */
export interface PairFamily {
  readonly column: string
  readonly atEach: string | undefined
  readonly pairs: readonly PairTest[]
}

/** Holm's step-down correction. A pair that has no test does not count. */
export function holm(ps: readonly (number | undefined)[]): (number | undefined)[] {
  const ranked = ps
    .flatMap((p, at) => (p === undefined ? [] : { p, at }))
    .toSorted((one, other) => one.p - other.p)
  const corrected = ps.map((): number | undefined => undefined)
  let largest = 0
  for (const [rank, { p, at }] of ranked.entries()) {
    largest = Math.max(largest, Math.min(1, p * (ranked.length - rank)))
    corrected[at] = largest
  }
  return corrected
}

/** Each participant's mean over those of the cells that they have. */
export function sampleOver(cells: readonly DesignCell[], measure: Measure): Sample {
  const sample = new Map<string, number>()
  for (const [id, own] of groupBy(
    cells.flatMap(({ people }) => [...people]),
    ([id]) => id,
  )) {
    const values = own.flatMap(([, { measures }]) => measures[measure] ?? [])
    if (values.length > 0) sample.set(id, mean(values))
  }
  return sample
}

/** The main effects that have more than two levels, then the first factor at each level of the second. */
export function pairFamilies({ factors, cells }: DesignSplit, measure: Measure): PairFamily[] {
  function pairsIn(
    some: readonly DesignCell[],
    factor: number,
    at?: FactorLevel,
  ): UncorrectedPair[] {
    const samples = (factors[factor]?.levels ?? []).map((level, index) => ({
      level,
      sample: sampleOver(
        some.filter((cell) => cell.at[factor] === index),
        measure,
      ),
    }))
    return samples.flatMap((a, index) =>
      samples.slice(index + 1).map((b) => ({
        levels: [a.level, b.level] as const,
        at,
        contrast: contrastOf(a.sample, b.sample),
      })),
    )
  }
  function corrected(pairs: readonly UncorrectedPair[]): PairTest[] {
    const ps = holm(pairs.map(({ contrast }) => contrast?.inference?.p))
    return pairs.map((pair, index) => ({ ...pair, pHolm: ps[index] }))
  }
  const main = factors.flatMap(({ column, levels }, factor) =>
    levels.length > 2
      ? { column, atEach: undefined, pairs: corrected(pairsIn(cells, factor)) }
      : [],
  )
  const [first, second] = factors
  if (!first || !second) return main
  const simple = second.levels.flatMap((level, index) =>
    pairsIn(
      cells.filter(({ at }) => at[1] === index),
      0,
      level,
    ),
  )
  return [...main, { column: first.column, atEach: second.column, pairs: corrected(simple) }]
}
