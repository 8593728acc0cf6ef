// What the stored data says about the next session, before it starts.
import * as z from 'zod'
import { newSeed } from '../../domain/engine/random'
import { idsInWords } from '../../domain/study/cautions'
import type { StoredSession } from '../../domain/study/entries'
import { mapPaced } from '../../domain/study/pace'
import {
  likenessOf,
  participantSchema,
  progressOf,
  type Progress,
} from '../../domain/study/session'
import { studySchema, type Study } from '../../domain/study/study'
import { counts, idsInOrder } from '../../domain/study/summary'
import { SINGLE_TRIALS } from '../../domain/study/trial'
import { handler } from '../handler'
import { pause } from '../next-task'
import { designOf } from './live-session'
import { nameSchema } from './stored-study'
import type { TrialStore } from './trial-store'

export interface Unfinished {
  readonly session: string
  readonly participant: string
  readonly study: string
  readonly time: string
  readonly progress: Progress
}

export interface Standing {
  /** How many people each of the study's groups has had, in the study's order. */
  readonly groupSizes: readonly number[]
  /** The smallest. A tie is drawn by lot, or every machine of a class would fill the first. */
  readonly suggestedGroup: string | undefined
  /** How many have trials that count under this name, and had other settings. */
  readonly withOtherSettings: number
}

function unfinishedOf({ id, participant, study, session, trials }: StoredSession): Unfinished[] {
  const progress = session && progressOf(session, trials)
  return session && progress?.next
    ? [{ session: id, participant, study, time: session.time, progress }]
    : []
}

const groupOf = ({ session, trials }: StoredSession): string => (session ?? trials[0])?.group ?? ''

async function standingOf(study: Study, all: readonly StoredSession[]): Promise<Standing> {
  const design = await designOf(study)
  const own = all.filter((one) => one.study === study.name)
  const people = (test: (one: StoredSession) => boolean): number =>
    new Set(own.filter(test).map(({ participant }) => participant)).size
  const groupSizes = study.groups.map(({ name }) => people((one) => groupOf(one) === name))
  const smallest = study.groups.filter((_, at) => groupSizes[at] === Math.min(...groupSizes))
  return {
    groupSizes,
    suggestedGroup: smallest[newSeed() % smallest.length]?.name,
    withOtherSettings: people(({ trials }) =>
      trials.some((trial) => trial.design !== design && counts(trial)),
    ),
  }
}

export default function handlers(store: TrialStore) {
  return {
    /** Newest first, with what may keep others from being resumed. */
    listUnfinished: handler(z.void(), async () => {
      const { storedSessions, problems } = await store.read()
      const unfinished = (await mapPaced(storedSessions, unfinishedOf, pause)).flat()
      const lost = idsInOrder(
        storedSessions.filter(({ session, study }) => !session && study !== SINGLE_TRIALS),
      )
      const why = `The session of ${idsInWords(lost)} cannot be resumed, because its first line is damaged or missing. Its trials still count. To fix it, import an undamaged copy under Results.`
      return {
        unfinished: unfinished.toSorted((one, other) => other.time.localeCompare(one.time)),
        problems:
          lost.length > 0
            ? [why]
            : problems.length > 0
              ? [
                  'Some stored data could not be read, so a session may be missing here. Results says which.',
                ]
              : [],
      }
    }),
    getStanding: handler(studySchema, async (study) =>
      standingOf(study, (await store.read()).storedSessions),
    ),
    /** Answers with the ID as it was spelled before, and its group, if this study has had it. */
    findParticipant: handler(
      z.object({ study: nameSchema, participant: participantSchema }),
      async ({ study, participant }) => {
        const wanted = likenessOf(participant)
        const { storedSessions } = await store.read()
        const found = storedSessions.find(
          (one) => one.study === study && likenessOf(one.participant) === wanted,
        )
        return found && { participant: found.participant, group: groupOf(found) }
      },
    ),
  }
}
