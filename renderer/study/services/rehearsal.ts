import { newSeed, seededRandom } from '../../domain/engine/random'
import { handler } from '../../services/handler'
import { yieldIfBusy } from '../../services/next-task'
import {
  scriptedAnswers,
  scriptedParticipant,
  SIMULATED_PEOPLE,
  simulatedName,
} from '../core/simulated-class'
import { forGroup, studySchema } from '../core/study'
import { isSimulated, SIMULATED_PREFIX } from '../core/trial'
import { newSession, storedTrialOf } from './live-session'
import { nameSchema } from './stored-study'
import type { TrialStore } from './trial-store'

export default function handlers(store: TrialStore) {
  return {
    /** Replaces the study's last simulated class. Answers with the name that it is stored under. */
    simulateClass: handler(studySchema, async (real) => {
      const study = { ...real, name: simulatedName(real.name) }
      const before = (await store.read()).storedSessions.filter((one) => one.study === study.name)
      if (!before.every(({ id }) => isSimulated(id)))
        throw new Error(`Real data is stored as “${study.name}”. Give this study another name.`)
      await store.delete(new Set(before.map(({ id }) => id)))

      const random = seededRandom(newSeed())
      for (let at = 0; at < SIMULATED_PEOPLE; at++) {
        await yieldIfBusy()
        const group = study.groups[at % study.groups.length]?.name ?? ''
        const answers = scriptedAnswers(study, random)
        const made = await newSession({ study, participant: `sim-${at + 1}`, group, answers })
        const session = { ...made, session: SIMULATED_PREFIX + made.session }
        const answer = scriptedParticipant(forGroup(study, group), random)
        const trials = session.plan.map((planned) =>
          storedTrialOf(session, { ...planned, attempt: 1 }, planned.item, {
            id: crypto.randomUUID(),
            time: session.time,
            ...answer(planned),
          }),
        )
        store.append([session, ...trials])
      }
      return study.name
    }),
    /** Any real data under that name stay. */
    removeSimulatedClass: handler(nameSchema, async (name) => {
      const named = (await store.read()).storedSessions.filter(({ study }) => study === name)
      await store.delete(new Set(named.map(({ id }) => id).filter(isSimulated)))
    }),
  }
}
