import * as z from 'zod'
import { trialsIn, fileWarningsOf } from '../core/entries'
import { ruleSchema } from '../core/exclusion'
import { MEASURE_NAMES, UNITS } from '../core/measures'
import { reportOf } from '../core/report'
import { naturalOrder } from '../core/summary'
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
        const { storedSessions, rule } = await readStudy(store, singles, study)
        return {
          studies,
          rule,
          report: await reportOf(storedSessions, participant, yieldIfBusy),
          problems: fileWarningsOf(stored),
        }
      },
    ),
    compare: handler(
      z.object({
        study: nameSchema,
        column: nameSchema,
        measure: z.enum(MEASURE_NAMES),
        unit: z.enum(UNITS),
        pair: z.tuple([index, index]).optional(),
      }),
      async ({ study, column, measure, unit, pair }) => {
        // The t tests' library is large, and the window should not wait for it to open.
        const { comparisonOf, splitBy } = await import('../core/compare')
        const { storedSessions } = await readStudy(store, singles, study)
        return comparisonOf(
          await splitBy(trialsIn(storedSessions), column, unit, yieldIfBusy),
          measure,
          pair,
        )
      },
    ),
    keepRule: handler(z.object({ study: nameSchema, rule: ruleSchema }), (decision) =>
      store.decide([{ kind: 'rule', ...decision }]),
    ),
  }
}
