import * as z from 'zod'
import { trialsIn, fileWarningsOf } from '../core/entries'
import { equipmentSchema, ruleSchema } from '../core/exclusion'
import { MEASURE_NAMES, UNITS } from '../core/measures'
import { reportOf } from '../core/report'
import { naturalOrder } from '../core/summary'
import { splitIntoCells } from '../core/split'
import { SINGLE_TRIALS } from '../core/trial'
import { handler } from '../../services/handler'
import { yieldIfBusy } from '../../services/next-task'
import type { SingleTrials } from './single-store'
import { nameSchema, readStudy } from './stored-study'
import type { TrialStore } from './trial-store'

const index = z.int().min(0)

export default function handlers(store: TrialStore, singles: SingleTrials) {
  return {
    /** With the names of all the studies that have data here. */
    getResults: handler(
      z.object({ study: nameSchema, participant: nameSchema.nullable() }),
      async ({ study, participant }) => {
        const stored = await store.read()
        const names = stored.storedSessions.map((one) => one.study)
        const studies = [
          ...new Set(singles.hasUnsaved ? [...names, SINGLE_TRIALS] : names),
        ].toSorted(naturalOrder)
        const { storedSessions, exclusions } = await readStudy(store, singles, study)
        return {
          studies,
          exclusions,
          report: await reportOf(storedSessions, participant, yieldIfBusy),
          problems: fileWarningsOf(stored),
        }
      },
    ),
    compare: handler(
      z.object({
        study: nameSchema,
        by: z.array(nameSchema).min(1).max(2),
        measure: z.enum(MEASURE_NAMES),
        unit: z.enum(UNITS),
        pair: z.tuple([index, index]).optional(),
      }),
      async ({ study, by, measure, unit, pair }) => {
        // The tests' library is large, and the window should not wait for it to open.
        const { analysisOf } = await import('../core/analysis')
        const { storedSessions } = await readStudy(store, singles, study)
        return analysisOf(
          await splitIntoCells(trialsIn(storedSessions), by, unit, yieldIfBusy),
          measure,
          pair,
        )
      },
    ),
    testBias: handler(z.object({ study: nameSchema }), async ({ study }) => {
      const { biasOf } = await import('../core/analysis')
      const { storedSessions } = await readStudy(store, singles, study)
      return biasOf(trialsIn(storedSessions), yieldIfBusy)
    }),
    excludeEquipment: handler(
      z.object({ study: nameSchema, excluded: equipmentSchema }),
      (decision) => store.decide([{ kind: 'equipment', ...decision }]),
    ),
    keepRule: handler(z.object({ study: nameSchema, rule: ruleSchema }), (decision) =>
      store.decide([{ kind: 'rule', ...decision }]),
    ),
  }
}
