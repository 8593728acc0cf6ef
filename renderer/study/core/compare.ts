import type { Cell } from '../../domain/csv'
import { InputError } from '../../domain/errors'
import { groupBy } from '../../domain/group'
import { counted } from '../../domain/words'
import { findColumn, levelsIn, MAX_LEVELS, type FactorLevel } from './factors'
import {
  measuresOf,
  MEASURE_NAMES,
  nameIn,
  type MeasureValues,
  type Measure,
  type Unit,
} from './measures'
import { mapWithPauses, noPause, type Pause } from './pause'
import { isAnalysed, estimateOf, type MeanWithInterval } from './summary'
import { contrastOf, type Contrast, type Sample } from './t-test'
import type { Trial } from './trial'

/** Each participant's measures at each level of one column. */
export interface FactorSplit {
  readonly column: string
  readonly unit: Unit
  readonly levels: readonly {
    level: FactorLevel
    trials: number
    people: ReadonlyMap<string, MeasureValues>
  }[]
  /** Messages about the trials that were left out. */
  readonly notes: readonly string[]
}

export async function splitBy(
  all: readonly Trial[],
  given: string,
  unit: Unit,
  pause: Pause = noPause,
): Promise<FactorSplit> {
  const column = findColumn(all, given)
  const [name, , cell] = column
  await pause()
  const counting = all.filter(isAnalysed)
  const kept = unit === 'px' ? counting : counting.filter(({ mmPerPx }) => mmPerPx !== null)
  const found = levelsIn(kept, column)
  if (found.length > MAX_LEVELS)
    throw new InputError(`${name} has more than the limit of ${MAX_LEVELS} levels.`)
  await pause()
  const groups = groupBy(kept, cell)
  const levels = await mapWithPauses(
    found,
    async (level) => {
      const trials = groups.get(level) ?? []
      const people = await mapWithPauses(
        groupBy(trials, ({ participant }) => participant),
        ([id, own]): [string, MeasureValues] => [id, measuresOf(own, unit)],
        pause,
      )
      return { level, trials: trials.length, people: new Map(people) }
    },
    pause,
  )
  const leftOutNote = (count: number, why: string): string[] =>
    count === 0 ? [] : [`Left out: ${counted(count, 'trial')} ${why}.`]
  const notes = [
    ...leftOutNote(counting.length - kept.length, 'without a calibration'),
    ...leftOutNote(
      kept.length - levels.reduce((sum, { trials }) => sum + trials, 0),
      `with nothing under ${name}`,
    ),
  ]
  return { column: name, unit, levels, notes }
}

function sampleOf({ people }: FactorSplit['levels'][number], measure: Measure): Sample {
  const sample = new Map<string, number>()
  for (const [id, { [measure]: value }] of people) if (value !== undefined) sample.set(id, value)
  return sample
}

export interface ComparedLevel {
  readonly level: FactorLevel
  readonly trials: number
  readonly points: readonly (readonly [participant: string, value: number])[]
  readonly estimate: MeanWithInterval | undefined
}

/** One measure at every level, and two of the levels against each other. */
export interface Comparison extends Pick<FactorSplit, 'column' | 'unit' | 'notes'> {
  readonly measure: Measure
  readonly levels: readonly ComparedLevel[]
  /** The indexes of the two in `levels`. */
  readonly pair: readonly [number, number]
  readonly contrast: Contrast | undefined
}

/** Without a `wanted` pair that exists, it takes the first level and the last. */
export function comparisonOf(
  split: FactorSplit,
  measure: Measure,
  wanted?: readonly [number, number],
): Comparison {
  const samples = split.levels.map((level) => sampleOf(level, measure))
  const pair = wanted?.every((at) => samples[at]) ? wanted : ([0, samples.length - 1] as const)
  const [a, b] = pair.map((at) => samples[at])
  const levels = split.levels.map(({ level, trials }, at) => {
    const points = [...(samples[at] ?? [])]
    return { level, trials, points, estimate: estimateOf(points.map(([, value]) => value)) }
  })
  return {
    ...split,
    measure,
    levels,
    pair,
    contrast: a && b && a !== b ? contrastOf(a, b) : undefined,
  }
}

// prettier-ignore
export const CONTRAST_HEADER = ['measure', 'level_a', 'level_b', 'n_a', 'n_b', 'mean_a', 'mean_b', 'difference', 'ci_low', 'ci_high', 'test', 't', 'df', 'p']

/** Every measure for every two levels, under that header, and who is missing from a row. */
export function contrastRows({ levels, unit }: FactorSplit): { rows: Cell[][]; leftOut: string[] } {
  // A small p must not be rounded to 0.
  const tidy = (value?: number): Cell => value && Number(value.toPrecision(10))
  const pairs = levels.flatMap((a, at) => levels.slice(at + 1).map((b) => [a, b] as const))
  const leftOut = new Set<string>()
  const rows = MEASURE_NAMES.flatMap((measure) =>
    pairs.map(([a, b]) => {
      const [first, second] = [sampleOf(a, measure), sampleOf(b, measure)]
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
      const estimates = [means?.[0], means?.[1], difference, low, high].map(tidy)
      return [
        nameIn(measure, unit),
        a.level,
        b.level,
        ...sizes,
        ...estimates,
        test,
        ...[t, df, p].map(tidy),
      ]
    }),
  )
  return { rows, leftOut: [...leftOut] }
}
