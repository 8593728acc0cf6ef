import * as z from 'zod'
import { activeDecisions } from '../core/decisions'
import { renamedGroups, withGroupNames } from '../core/groups'
import { MAX_GROUP_LENGTH, studySchema } from '../core/study'
import { handler } from '../../services/handler'
import { nameSchema } from './stored-study'
import type { TrialStore } from './trial-store'

const storedGroupSchema = z.object({ study: nameSchema, design: nameSchema, group: nameSchema })

export default function handlers(store: TrialStore) {
  return {
    /** The present groups are those of `setUp` if it is this study, and else the last session's. */
    getRenamedGroups: handler(
      z.object({ study: nameSchema, setUp: studySchema }),
      async ({ study, setUp }) => {
        const { storedSessions, decisions } = await store.read()
        const own = storedSessions.filter((one) => one.study === study)
        const names = activeDecisions(decisions).groups
        const last = own.findLast(({ session }) => session)
        const present =
          setUp.name === study ? setUp : last && withGroupNames(last, names).session?.study
        return renamedGroups(own, present?.groups ?? [], names)
      },
    ),
    countGroupsAs: handler(
      z.object({ groups: z.array(storedGroupSchema), to: z.string().min(1).max(MAX_GROUP_LENGTH) }),
      ({ groups, to }) =>
        store.decide(groups.map((group) => ({ kind: 'group', ...group, countsAs: to }))),
    ),
  }
}
