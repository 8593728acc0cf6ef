import { groupBy } from '../../domain/group'
import { Tally } from '../../domain/statistics'
import type { Column } from './columns'
import { isValid } from '../../simulations/midpoint/recording/flaws'
import { measuresOf, MEASURE_NAMES, MEASURES, type Measure } from './measures'
import { mapWithPauses, noPause, type Pause } from './pause'
import type { Trial } from './trial'

export interface MeanWithInterval {
  readonly mean: number
  /** The 95% interval, which needs two participants or more. */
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
  readonly excluded: number
  /** Only the class has intervals. */
  readonly measures: Partial<Record<Measure, MeanWithInterval>>
}

/** Whether a trial enters the analysis: it is valid, not practice and not excluded. */
export const isAnalysed = (trial: Trial): boolean =>
  !trial.practice && isValid(trial) && !trial.excluded

// Made on first use, since it would add a twentieth to the app's start.
let collator: Intl.Collator | undefined
/** So that P2 comes before P10. */
export const naturalOrder = (one: string, other: string): number =>
  (collator ??= new Intl.Collator('en', { numeric: true })).compare(one, other)

export function byCondition(trials: readonly Trial[]): [string, Trial[]][] {
  return [...groupBy(trials, (trial) => trial.condition)].toSorted(([one], [other]) =>
    naturalOrder(one, other),
  )
}

export function idsInOrder(entries: readonly { participant: string }[]): string[] {
  return [...new Set(entries.map(({ participant }) => participant))].toSorted(naturalOrder)
}

export function participantSummary(participant: string, trials: readonly Trial[]): Summary {
  const kept = trials.filter(isAnalysed)
  const practice = trials.filter((trial) => trial.practice).length
  const excluded = trials.filter((trial) => trial.excluded).length
  const figures = measuresOf(kept)
  const measures: Summary['measures'] = {}
  for (const name of MEASURE_NAMES) {
    const mean = figures[name]
    if (mean !== undefined) measures[name] = { mean }
  }
  const invalid = trials.length - kept.length - practice - excluded
  return {
    participant,
    participants: Math.min(kept.length, 1),
    trials: kept.length,
    practice,
    invalid,
    excluded,
    measures,
  }
}

/** In the order of `ids`, if given, which may name participants who have no trials. */
export function participantSummaries(
  all: readonly Trial[],
  pause: Pause,
  ids?: readonly string[],
): Promise<Summary[]> {
  const groups = groupBy(all, (trial) => trial.participant)
  return mapWithPauses(
    ids ?? groups.keys(),
    (id) => participantSummary(id, groups.get(id) ?? []),
    pause,
  )
}

/** Each participant weighs the same, however many trials they gave. */
export function classSummary(people: readonly Summary[]): Summary {
  const total = (name: 'participants' | 'trials' | 'practice' | 'invalid' | 'excluded'): number =>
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
    excluded: total('excluded'),
    measures: Object.fromEntries(estimates),
  }
}

/** The class, then each participant: over all trials, and then in each condition. */
export async function summaryRows(
  all: readonly Trial[],
  pause: Pause = noPause,
): Promise<Summary[]> {
  async function rowsOf([condition, trials]: [string | undefined, readonly Trial[]]): Promise<
    Summary[]
  > {
    const people = await participantSummaries(trials, pause, idsInOrder(trials))
    return [classSummary(people), ...people].map((row) => ({ ...row, condition }))
  }
  const parts: [string | undefined, readonly Trial[]][] = [[undefined, all], ...byCondition(all)]
  return (await mapWithPauses(parts, rowsOf, pause)).flat()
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
  ['n_excluded', 'Valid trials that were excluded.', (row) => row.excluded],
]
