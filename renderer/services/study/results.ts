import * as z from 'zod'
import { isTrial, merge, studyOf, warningsOf, type Entry } from '../../domain/study/lines'
import { reportOf } from '../../domain/study/report'
import { naturally } from '../../domain/study/summary'
import { SINGLE_TRIALS } from '../../domain/study/trial'
import { counted, quoted } from '../../domain/words'
import { causeOf } from '../file-errors'
import { handler } from '../handler'
import type { HostWindow } from '../host'
import { DATA_EXTENSION, readDataFiles } from './data-files'
import type { SingleTrials } from './single-trials'
import type { TrialStore } from './trial-store'

export const nameSchema = z.string().max(200)

export async function readStudy(
  store: TrialStore,
  singles: SingleTrials,
  study: string,
): Promise<Entry[]> {
  const { entries } = await (study === SINGLE_TRIALS ? singles.read() : store.read())
  return entries.filter((entry) => studyOf(entry) === study)
}

export default function handlers(store: TrialStore, singles: SingleTrials) {
  async function confirmAndDelete(
    window: HostWindow,
    study: string,
    participant: string,
  ): Promise<void> {
    const all = await readStudy(store, singles, study)
    const entries = all.filter((one) => one.participant === participant)
    const trials = counted(entries.filter(isTrial).length, 'trial')
    const whose = study === SINGLE_TRIALS ? '' : ` of participant ${quoted(participant)}`
    const message = `Delete ${trials}${whose}? This cannot be undone.`
    if (!(await window.confirm({ message, action: 'Delete' }))) return
    await store.delete(new Set(entries.map(({ session }) => session)))
    if (study === SINGLE_TRIALS) singles.forget()
  }

  return {
    /** The results of the study that is asked for or, if it has none, of one that has. */
    getResults: handler(
      z.object({ study: nameSchema, participant: nameSchema.nullable() }),
      async (asked) => {
        const data = merge([await store.read(), singles.unsaved])
        const studies = [...new Set(data.entries.map(studyOf))].toSorted(naturally)
        const study = studies.includes(asked.study) ? asked.study : (studies.at(-1) ?? asked.study)
        const own = data.entries.filter((entry) => studyOf(entry) === study)
        const report = reportOf(own, asked.participant)
        return { studies, study, report, problems: warningsOf(data) }
      },
    ),
    importData: handler(z.void(), async (_nothing, window) => {
      const files = await window.pickFiles({
        title: 'Import data from other machines',
        filter: { name: 'Trial data', extensions: [DATA_EXTENSION.slice(1)] },
        several: true,
      })
      if (files.length === 0) return undefined
      const data = await readDataFiles(files)
      const { entries } = data
      const fresh = await store.add(entries).catch((error: unknown) => {
        throw new Error(`The data could not be stored: ${causeOf(error)}.`)
      })
      const added = fresh.filter(isTrial).length
      const known = entries.filter(isTrial).length - added
      return { added, known, study: entries[0] && studyOf(entries[0]), problems: warningsOf(data) }
    }),
    deleteParticipant: handler(
      z.object({ study: nameSchema, participant: nameSchema }),
      ({ study, participant }, window) => confirmAndDelete(window, study, participant),
    ),
    deleteSingleTrials: handler(z.void(), (_nothing, window) =>
      confirmAndDelete(window, SINGLE_TRIALS, ''),
    ),
  }
}
