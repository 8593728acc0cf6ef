import { mean } from 'simple-statistics'
import { groupBy } from '../../domain/group'
import { poolingWarnings } from './warnings'
import { trialsIn, type StoredSession } from './entries'
import { EQUIPMENT_COLUMNS, type ExcludedEquipment } from './exclusion'
import { factorsIn, levelsIn } from './factors'
import {
  angleOf,
  clickErrorOf,
  separationOf,
  type ClickError,
} from '../../simulations/midpoint/recording/click-error'
import { mapWithPauses, noPause, type Pause } from './pause'
import {
  byCondition,
  participantSummaries,
  isAnalysed,
  estimateOf,
  idsInOrder,
  classSummary,
  type MeanWithInterval,
  type Summary,
} from './summary'
import { isSimulated, type Trial } from './trial'

const MAX_CLICKS = 2000
const MAX_LEVELS = 12

export type LevelMean = MeanWithInterval & { readonly at: number }

/** All that the results screen shows. It stays small however many trials there are. */
export interface StudyReport {
  readonly everyone: Summary
  readonly people: readonly Summary[]
  readonly warnings: readonly string[]
  /** The columns that have several levels to compare. */
  readonly factors: readonly string[]
  readonly isCalibrated: boolean
  readonly isSimulated: boolean
  /** The equipment that can be excluded, because not all trials were run on it. */
  readonly equipment: ExcludedEquipment
  /** The remaining members cover only the chosen participant, if there is one. */
  readonly conditions: readonly Summary[]
  readonly clicks: readonly ClickError[]
  readonly clicksInAll: number
  readonly bySeparation: readonly LevelMean[]
  readonly byAngle: readonly LevelMean[]
}

/** The class's mean error at each level. If there are too many levels, `round` merges them. */
async function levelsOf(
  trials: readonly Trial[],
  levelOf: (trial: Trial) => number,
  round: (level: number) => number,
  pause: Pause,
): Promise<LevelMean[]> {
  await pause()
  const exact = groupBy(trials, levelOf)
  const groups = exact.size > MAX_LEVELS ? groupBy(trials, (trial) => round(levelOf(trial))) : exact
  const errorOf = (own: Trial[]): number =>
    mean(own.map((trial) => clickErrorOf(trial)?.distance ?? 0))
  const levels: LevelMean[] = []
  for (const [at, group] of groups) {
    const people = groupBy(group, ({ participant }) => participant).values()
    const estimate = estimateOf(await mapWithPauses(people, errorOf, pause))
    if (estimate) levels.push({ at, ...estimate })
  }
  return levels.toSorted((one, other) => one.at - other.at)
}

export async function reportOf(
  storedSessions: readonly StoredSession[],
  participant: string | null,
  pause: Pause = noPause,
): Promise<StudyReport> {
  const trials = trialsIn(storedSessions)
  await pause()
  // Someone who left before the first trial is listed too, so that their ID can be deleted.
  const people = await participantSummaries(trials, pause, idsInOrder(storedSessions))
  const counting = trials.filter(isAnalysed)
  const isChosen = (trial: Trial): boolean =>
    participant === null || trial.participant === participant
  const kept = counting.filter(isChosen)
  const every = Math.ceil(kept.length / MAX_CLICKS)
  return {
    everyone: classSummary(people),
    people,
    warnings: await poolingWarnings(storedSessions, pause),
    factors: await factorsIn(counting, pause),
    isCalibrated: counting.some(({ mmPerPx }) => mmPerPx !== null),
    isSimulated: storedSessions.some(({ id }) => isSimulated(id)),
    equipment: EQUIPMENT_COLUMNS.flatMap((column) => {
      const levels = levelsIn(trials, column)
      return levels.length > 1 ? levels.map((level) => ({ column: column[0], level })) : []
    }),
    conditions: await mapWithPauses(
      byCondition(trials.filter(isChosen)),
      async ([condition, group]) => ({
        ...classSummary(await participantSummaries(group, pause)),
        condition,
      }),
      pause,
    ),
    clicks: kept
      .filter((_, index) => index % every === 0)
      .flatMap((trial) => clickErrorOf(trial) ?? []),
    clicksInAll: kept.length,
    bySeparation: await levelsOf(kept, separationOf, (px) => Math.round(px / 50) * 50, pause),
    byAngle: await levelsOf(
      kept,
      angleOf,
      (degrees) => (Math.round(degrees / 30) * 30) % 360,
      pause,
    ),
  }
}
