// What the stored data says about the next session, before it starts.
import * as z from 'zod'
import { newSeed } from '../../domain/engine/random'
import { idsInWords } from '../core/warnings'
import { activeDecisions } from '../core/decisions'
import type { StoredSession } from '../core/entries'
import { groupOf, peopleIn, withGroupNames } from '../core/groups'
import { mapWithPauses } from '../core/pause'
import { normalizedId, participantSchema, progressOf, type SessionProgress } from '../core/session'
import { studySchema, type Study } from '../core/study'
import { designText } from '../core/study-file'
import { isAnalysed, idsInOrder } from '../core/summary'
import { SINGLE_TRIALS } from '../core/trial'
import { handler } from '../../services/handler'
import { yieldIfBusy } from '../../services/next-task'
import { designOf } from './live-session'
import { nameSchema } from './stored-study'
import type { TrialStore } from './trial-store'

export interface UnfinishedSession {
  readonly session: string
  readonly participant: string
  readonly study: string
  readonly time: string
  readonly progress: SessionProgress
}

export interface Enrolment {
  /** How many people in each group have a trial that counts, in the study's order. */
  readonly groupSizes: readonly number[]
  /** The smallest group. A tie is broken at random, or every machine of a class would fill the first. */
  readonly suggestedGroup: string | undefined
  /** How many have trials that count under this name, and had other settings. */
  readonly withOtherSettings: number
}

function unfinishedOf({
  id,
  participant,
  study,
  session,
  trials,
}: StoredSession): UnfinishedSession[] {
  const progress = session && progressOf(session, trials)
  return session && progress?.next
    ? [{ session: id, participant, study, time: session.time, progress }]
    : []
}

async function sessionsIn(store: TrialStore, study: string): Promise<StoredSession[]> {
  const { storedSessions, decisions } = await store.read()
  const { groups } = activeDecisions(decisions)
  const own = storedSessions.filter((one) => one.study === study)
  return mapWithPauses(own, (one) => withGroupNames(one, groups), yieldIfBusy)
}

async function enrolmentOf(study: Study, own: readonly StoredSession[]): Promise<Enrolment> {
  const [design, settings] = [await designOf(study), designText(study)]
  // Renaming a group changes the fingerprint. Once the names are joined, the settings are the same.
  const hadOtherSettings = ({ session, trials }: StoredSession): boolean =>
    trials.some((trial) => trial.design !== design && isAnalysed(trial)) &&
    !(session && designText(session.study) === settings)
  const groupSizes = study.groups.map(({ name }) =>
    peopleIn(own.filter((one) => groupOf(one).group === name)),
  )
  const smallest = study.groups.filter((_, at) => groupSizes[at] === Math.min(...groupSizes))
  return {
    groupSizes,
    suggestedGroup: smallest[newSeed() % smallest.length]?.name,
    withOtherSettings: peopleIn(own.filter(hadOtherSettings)),
  }
}

export default function handlers(store: TrialStore) {
  return {
    /** Newest first, with what may keep others from being resumed. */
    listUnfinished: handler(z.void(), async () => {
      const { storedSessions, problems } = await store.read()
      const unfinished = (await mapWithPauses(storedSessions, unfinishedOf, yieldIfBusy)).flat()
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
    getEnrolment: handler(studySchema, async (study) =>
      enrolmentOf(study, await sessionsIn(store, study.name)),
    ),
    /** Answers with the ID as it was spelled before, and its group, if this study has had it. */
    findParticipant: handler(
      z.object({ study: nameSchema, participant: participantSchema }),
      async ({ study, participant }) => {
        const wanted = normalizedId(participant)
        const own = (await sessionsIn(store, study)).filter(
          (one) => normalizedId(one.participant) === wanted,
        )
        const found = own.find(({ trials }) => trials.some(isAnalysed)) ?? own[0]
        return found && { participant: found.participant, group: groupOf(found).group }
      },
    ),
  }
}
