// What a study's web page does for a participant who has no experimenter.
import * as z from 'zod'
import { handler } from '../../services/handler'
import { hashOf } from '../../services/hash'
import type { Host } from '../../services/host'
import { jsonStore } from '../../services/json-store'
import { normalizedId, participantSchema, progressOf } from '../core/session'
import { sessionIdSchema } from '../core/trial'
import { saveSessionFile } from './sessions'
import { storesOf } from './single-store'

export default function handlers(host: Host) {
  const { store } = storesOf(host)
  /** By a hash of the ID, so that the ID of someone who declines is not stored. */
  const firstGroups = jsonStore(host, {
    name: 'groups.json',
    schema: z.object({ groups: z.record(z.string(), z.string()) }),
    initial: { groups: {} },
  })
  return {
    /** The latest session in this browser, of this ID or else of anyone. */
    findSession: handler(participantSchema.optional(), async (id) => {
      const [latest] = (await store.read()).storedSessions
        .filter(({ participant }) => !id || normalizedId(participant) === normalizedId(id))
        .flatMap(({ session, trials }) => (session ? [{ session, trials }] : []))
        .toSorted((one, other) => other.session.time.localeCompare(one.session.time))
      if (!latest) return null
      const { session, participant } = latest.session
      return { session, participant, progress: progressOf(latest.session, latest.trials) }
    }),
    /**
     * The first group that this browser gave the ID, or else the link's. Without either, the ID
     * decides, so that another computer gives the same group.
     */
    assignGroup: handler(
      z.object({
        participant: participantSchema,
        groups: z.array(z.string()),
        linked: z.string().optional(),
      }),
      async ({ participant, groups, linked }) => {
        if (groups.length === 0) return ''
        const hash = await hashOf(new TextEncoder().encode(normalizedId(participant)))
        const byHash = groups[parseInt(hash.slice(0, 8), 16) % groups.length] ?? ''
        const group = firstGroups.read().groups[hash] ?? linked ?? byHash
        firstGroups.update((kept) => ({ groups: { ...kept.groups, [hash]: group } }))
        return group
      },
    ),
    saveSession: handler(sessionIdSchema, async (id, window) => {
      const found = (await store.read()).storedSessions.find((one) => one.id === id)
      if (!found?.session) throw new Error('That session is no longer in this browser.')
      return saveSessionFile(window, found.session, [found.session, ...found.trials])
    }),
  }
}
