// What the results screen shows for the chosen factors and measure.
import { mean, sum } from 'simple-statistics'
import { groupBy } from '../../domain/group'
import { clickErrorOf } from '../../simulations/midpoint/recording/click-error'
import { anovaOf, type Anova } from './anova'
import { comparisonOf, type Comparison } from './compare'
import type { Measure, Unit } from './measures'
import { pairFamilies, sampleOver, type PairFamily } from './pairwise'
import { mapWithPauses, noPause, type Pause } from './pause'
import { withoutParticipants, type DesignSplit } from './split'
import { estimateOf, isAnalysed, type MeanWithInterval } from './summary'
import { contrastOf, type Contrast } from './t-test'
import type { Trial } from './trial'

export interface CellMean {
  /** For each factor, the index of its level. */
  readonly at: readonly number[]
  readonly participants: number
  readonly trials: number
  readonly estimate: MeanWithInterval | undefined
}

export interface FactorAnalysis {
  readonly measure: Measure
  readonly unit: Unit
  readonly anova: Anova
  readonly cells: readonly CellMean[]
  readonly families: readonly PairFamily[]
  /** Only for one factor. */
  readonly comparison: Comparison | undefined
  /** Messages about the trials that were left out. */
  readonly notes: readonly string[]
}

export function analysisOf(
  whole: DesignSplit,
  measure: Measure,
  pair?: readonly [number, number],
): FactorAnalysis {
  const anova = anovaOf(whole, measure)
  const isTested = anova.effects.some(({ test }) => test)
  // The means and pairs are of the same people as the ANOVA. Of two levels, the t test picks its own.
  const split =
    isTested && whole.cells.length > 2 ? withoutParticipants(whole, anova.leftOut) : whole
  const cells = split.cells.map((cell) => {
    const sample = sampleOver([cell], measure)
    const trials = sum([...cell.people.values()].map((own) => own.trials))
    return {
      at: cell.at,
      participants: sample.size,
      trials,
      estimate: estimateOf([...sample.values()]),
    }
  })
  return {
    measure,
    unit: split.unit,
    anova,
    cells,
    families: isTested ? pairFamilies(split, measure) : [],
    comparison: split.factors.length === 1 ? comparisonOf(split, measure, pair) : undefined,
    notes: split.notes,
  }
}

/** Each participant's mean error_x_px against zero. A paired test against zeros is the one-sample test. */
export async function biasOf(
  trials: readonly Trial[],
  pause: Pause = noPause,
): Promise<Contrast | undefined> {
  const means = await mapWithPauses(
    groupBy(trials.filter(isAnalysed), ({ participant }) => participant),
    ([id, own]) => [id, mean(own.map((trial) => clickErrorOf(trial)?.x ?? 0))] as const,
    pause,
  )
  return contrastOf(new Map(means), new Map(means.map(([id]) => [id, 0])))
}
