import * as z from 'zod'
import { withdrawalsOf } from '../core/decisions'
import { trialsIn, type StoredSession } from '../core/entries'
import { MAX_REASON_LENGTH } from '../core/exclusion'
import { participantSchema } from '../core/session'
import { counted } from '../../domain/words'
import { handler } from '../../services/handler'
import type { SingleTrials } from './single-store'
import { nameSchema, readStudy } from './stored-study'
import type { TrialStore } from './trial-store'

export default function handlers(store: TrialStore, singles: SingleTrials) {
  async function storedSessionsOf(study: string, participant: string): Promise<StoredSession[]> {
    return (await readStudy(store, singles, study)).asStored.filter(
      (one) => one.participant === participant,
    )
  }

  return {
    /** The withdrawal is noted, so that importing a copy asks first. */
    deleteParticipant: handler(
      z.object({ study: nameSchema.min(1), participant: nameSchema }),
      async ({ study, participant }, window) => {
        const storedSessions = await storedSessionsOf(study, participant)
        const message = `Delete ${counted(trialsIn(storedSessions).length, 'trial')} of participant "${participant}"? This cannot be undone.`
        if (!(await window.confirm({ message, action: 'Delete' }))) return
        await store.decide(withdrawalsOf(storedSessions, true))
      },
    ),
    /** Their data stay. A null reason includes them again. */
    excludeParticipant: handler(
      z.object({
        study: nameSchema.min(1),
        participant: nameSchema,
        reason: z.string().trim().min(1).max(MAX_REASON_LENGTH).nullable(),
      }),
      async ({ study, participant, reason }) => {
        const storedSessions = await storedSessionsOf(study, participant)
        await store.decide(
          storedSessions.map(({ id }) => ({ kind: 'exclusion', study, session: id, reason })),
        )
      },
    ),
    /** Answers whether it was done. Joining two IDs takes a confirmation. */
    renameParticipant: handler(
      z.object({ study: nameSchema.min(1), from: nameSchema, to: participantSchema }),
      async ({ study, from, to }, window) => {
        if (from === to) return true
        const message = `"${to}" has taken part too. Count "${from}" and "${to}" as one person? This cannot be undone.`
        const isTaken = (await storedSessionsOf(study, to)).length > 0
        if (isTaken && !(await window.confirm({ message, action: 'Join' }))) return false
        const storedSessions = await storedSessionsOf(study, from)
        // The decision renames copies of these sessions too, which still have the old ID.
        await store.decide(
          storedSessions.map(({ id }) => ({ kind: 'rename', study, session: id, participant: to })),
        )
        return true
      },
    ),
  }
}
