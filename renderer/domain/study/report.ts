import { mean } from 'simple-statistics'
import { groupBy } from '../group'
import { cautionsFor } from './cautions'
import { trialsIn, type StoredSession } from './entries'
import { factorsIn } from './factors'
import { angleOf, missOf, separationOf, type Miss } from './miss'
import { mapPaced, noPause, type Pause } from './pace'
import {
  byCondition,
  byParticipant,
  counts,
  estimateOf,
  idsInOrder,
  ofClass,
  type MeanWithInterval,
  type Summary,
} from './summary'
import type { Trial } from './trial'

const MOST_CLICKS = 2000
const MOST_LEVELS = 12

export type Level = MeanWithInterval & { readonly at: number }

/** All that the results screen shows. It stays small however many trials there are. */
export interface Report {
  readonly everyone: Summary
  readonly people: readonly Summary[]
  readonly cautions: readonly string[]
  /** The columns that there is something to compare by. */
  readonly factors: readonly string[]
  readonly isCalibrated: boolean
  /** From here on, it follows the chosen participant, if there is one. */
  readonly conditions: readonly Summary[]
  readonly clicks: readonly Miss[]
  readonly clicksInAll: number
  readonly bySeparation: readonly Level[]
  readonly byAngle: readonly Level[]
}

/** The class's mean error at each level. Too many levels are made fewer by `round`. */
async function levelsOf(
  trials: readonly Trial[],
  levelOf: (trial: Trial) => number,
  round: (level: number) => number,
  pause: Pause,
): Promise<Level[]> {
  await pause()
  const exact = groupBy(trials, levelOf)
  const groups =
    exact.size > MOST_LEVELS ? groupBy(trials, (trial) => round(levelOf(trial))) : exact
  const errorOf = (own: Trial[]): number => mean(own.map((trial) => missOf(trial)?.distance ?? 0))
  const levels: Level[] = []
  for (const [at, group] of groups) {
    const people = groupBy(group, ({ participant }) => participant).values()
    const estimate = estimateOf(await mapPaced(people, errorOf, pause))
    if (estimate) levels.push({ at, ...estimate })
  }
  return levels.toSorted((one, other) => one.at - other.at)
}

export async function reportOf(
  storedSessions: readonly StoredSession[],
  participant: string | null,
  pause: Pause = noPause,
): Promise<Report> {
  const trials = trialsIn(storedSessions)
  await pause()
  // Someone who left before the first trial is listed too, so that their ID can be deleted.
  const people = await byParticipant(trials, pause, idsInOrder(storedSessions))
  const counting = trials.filter(counts)
  const isChosen = (trial: Trial): boolean =>
    participant === null || trial.participant === participant
  const kept = counting.filter(isChosen)
  const every = Math.ceil(kept.length / MOST_CLICKS)
  return {
    everyone: ofClass(people),
    people,
    cautions: await cautionsFor(storedSessions, pause),
    factors: await factorsIn(counting, pause),
    isCalibrated: counting.some(({ mmPerPx }) => mmPerPx !== null),
    conditions: await mapPaced(
      byCondition(trials.filter(isChosen)),
      async ([condition, group]) => ({ ...ofClass(await byParticipant(group, pause)), condition }),
      pause,
    ),
    clicks: kept.filter((_, index) => index % every === 0).flatMap((trial) => missOf(trial) ?? []),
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
