import { mean } from 'simple-statistics'
import { groupBy } from '../group'
import { cautionsFor } from './cautions'
import { isTrial, type Entry } from './lines'
import { angleOf, missOf, separationOf, type Miss } from './miss'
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
import type { StoredTrial } from './trial'

const MOST_CLICKS = 2000
const MOST_LEVELS = 12

export type Level = MeanWithInterval & { readonly at: number }

/** All that the results screen shows. It stays small however many trials there are. */
export interface Report {
  readonly everyone: Summary
  readonly people: readonly Summary[]
  readonly cautions: readonly string[]
  /** From here on, it follows the chosen participant, if there is one. */
  readonly conditions: readonly Summary[]
  readonly clicks: readonly Miss[]
  readonly clicksInAll: number
  readonly bySeparation: readonly Level[]
  readonly byAngle: readonly Level[]
}

/** The class's mean error at each level. Too many levels are made fewer by `round`. */
function levelsOf(
  trials: readonly StoredTrial[],
  levelOf: (trial: StoredTrial) => number,
  round: (level: number) => number,
): Level[] {
  const exact = groupBy(trials, levelOf)
  const groups =
    exact.size > MOST_LEVELS ? groupBy(trials, (trial) => round(levelOf(trial))) : exact
  return [...groups]
    .flatMap(([at, group]) => {
      const people = [...groupBy(group, ({ participant }) => participant).values()]
      const estimate = estimateOf(
        people.map((own) => mean(own.map((trial) => missOf(trial)?.distance ?? 0))),
      )
      return estimate ? { at, ...estimate } : []
    })
    .toSorted((one, other) => one.at - other.at)
}

export function reportOf(entries: readonly Entry[], participant: string | null): Report {
  const trials = entries.filter(isTrial)
  // Someone who left before the first trial is listed too, so that their ID can be deleted.
  const people = byParticipant(trials, idsInOrder(entries))
  const chosen = trials.filter((trial) => participant === null || trial.participant === participant)
  const kept = chosen.filter(counts)
  const every = Math.ceil(kept.length / MOST_CLICKS)
  return {
    everyone: ofClass(people),
    people,
    cautions: cautionsFor(entries),
    conditions: byCondition(chosen).map(([condition, group]) => ({
      ...ofClass(byParticipant(group)),
      condition,
    })),
    clicks: kept.filter((_, index) => index % every === 0).flatMap((trial) => missOf(trial) ?? []),
    clicksInAll: kept.length,
    bySeparation: levelsOf(kept, separationOf, (px) => Math.round(px / 50) * 50),
    byAngle: levelsOf(kept, angleOf, (degrees) => (Math.round(degrees / 30) * 30) % 360),
  }
}
