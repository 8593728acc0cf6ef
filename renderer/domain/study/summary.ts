import { mean, median, sampleVariance } from 'simple-statistics'
import { groupBy } from '../group'
import { Tally } from '../statistics'
import type { Column } from './columns'
import { isValid } from './flaws'
import { missOf } from './miss'
import type { StoredTrial } from './trial'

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

export interface MeanWithInterval {
  readonly mean: number
  /** The 95% interval, which takes two participants or more. */
  readonly low?: number
  readonly high?: number
}

export function estimateOf(values: readonly number[]): MeanWithInterval | undefined {
  const tally = new Tally('mean')
  values.forEach((value, at) => tally.add(value, at))
  return tally.estimate()
}

/** Of one participant, or of the class; in one condition, or in all. */
export interface Summary {
  readonly participant?: string
  readonly condition?: string
  /** How many participants and trials count, and how many trials were left out. */
  readonly participants: number
  readonly trials: number
  readonly practice: number
  readonly invalid: number
  /** Only the class has intervals. */
  readonly measures: Partial<Record<Measure, MeanWithInterval>>
}

export const counts = (trial: StoredTrial): boolean => !trial.practice && isValid(trial)

// Made on first use, since it would add a twentieth to the app's start.
let collator: Intl.Collator | undefined
/** So that P2 comes before P10. */
export const naturally = (one: string, other: string): number =>
  (collator ??= new Intl.Collator('en', { numeric: true })).compare(one, other)

export function byCondition(trials: readonly StoredTrial[]): [string, StoredTrial[]][] {
  return [...groupBy(trials, (trial) => trial.condition)].toSorted(([one], [other]) =>
    naturally(one, other),
  )
}

function measuresOf(trials: readonly StoredTrial[]): Summary['measures'] {
  const misses = trials.flatMap((trial) => missOf(trial) ?? [])
  if (misses.length === 0) return {}
  const distances = misses.map(({ distance }) => distance)
  const [along, across] = [misses.map((miss) => miss.along), misses.map((miss) => miss.across)]
  return {
    mean_error_px: { mean: mean(distances) },
    median_error_px: { mean: median(distances) },
    constant_along_px: { mean: mean(along) },
    constant_across_px: { mean: mean(across) },
    variable_error_px:
      misses.length > 1
        ? { mean: Math.sqrt(sampleVariance(along) + sampleVariance(across)) }
        : undefined,
    median_rt_ms: { mean: median(trials.map(({ rtMs }) => rtMs ?? 0)) },
  }
}

export function idsInOrder(entries: readonly { participant: string }[]): string[] {
  return [...new Set(entries.map(({ participant }) => participant))].toSorted(naturally)
}

/** In the order of `ids`, if given, which may name participants who have no trials. */
export function byParticipant(all: readonly StoredTrial[], ids?: readonly string[]): Summary[] {
  const groups = groupBy(all, (trial) => trial.participant)
  return (ids ?? [...groups.keys()]).map((participant) => {
    const trials = groups.get(participant) ?? []
    const kept = trials.filter(counts)
    const practice = trials.filter((trial) => trial.practice).length
    return {
      participant,
      participants: Math.min(kept.length, 1),
      trials: kept.length,
      practice,
      invalid: trials.length - kept.length - practice,
      measures: measuresOf(kept),
    }
  })
}

/** Each participant weighs the same, however many trials they gave. */
export function ofClass(people: readonly Summary[]): Summary {
  const total = (name: 'participants' | 'trials' | 'practice' | 'invalid'): number =>
    people.reduce((sum, person) => sum + person[name], 0)
  const estimates = MEASURE_NAMES.map((name): [Measure, MeanWithInterval | undefined] => [
    name,
    estimateOf(people.flatMap(({ measures }) => measures[name]?.mean ?? [])),
  ])
  return {
    participants: total('participants'),
    trials: total('trials'),
    practice: total('practice'),
    invalid: total('invalid'),
    measures: Object.fromEntries(estimates),
  }
}

/** The class, then each participant: over all trials, and then in each condition. */
export function summaryRows(all: readonly StoredTrial[]): Summary[] {
  const rowsOf = (trials: readonly StoredTrial[], condition?: string): Summary[] => {
    const people = byParticipant(trials, idsInOrder(trials))
    return [ofClass(people), ...people].map((row) => ({ ...row, condition }))
  }
  return [...rowsOf(all), ...byCondition(all).flatMap(([name, trials]) => rowsOf(trials, name))]
}

function levelOf({ participant, condition }: Summary): string {
  return (
    (participant === undefined ? 'class' : 'participant') +
    (condition === undefined ? '' : '_condition')
  )
}

// prettier-ignore
export const SUMMARY_COLUMNS: readonly Column<Summary>[] = [
  ['level', 'class, participant, class_condition or participant_condition.', levelOf],
  ['participant', 'Empty for the class.', (row) => row.participant],
  ['condition', 'Empty for all conditions together.', (row) => row.condition],
  ['n_participants', 'Participants with a trial that counts.', (row) => row.participants],
  ['n_trials', 'Trials that count.', (row) => row.trials],
  ['n_practice', 'Practice trials, left out.', (row) => row.practice],
  ['n_invalid', 'Other invalid trials, left out.', (row) => row.invalid],
  ...MEASURE_NAMES.flatMap((name): Column<Summary>[] => [
    [name, MEASURES[name], (row) => row.measures[name]?.mean],
    [`${name}_ci_low`, 'The low end of the class’s 95% interval.', (row) => row.measures[name]?.low],
    [`${name}_ci_high`, 'The high end.', (row) => row.measures[name]?.high],
  ]),
]
