import * as z from 'zod'
import { TRIAL_COLUMNS } from '../../domain/study/columns'
import { lineOf, trialsInOrder, type Entry } from '../../domain/study/lines'
import { SUMMARY_COLUMNS, summaryRows } from '../../domain/study/summary'
import { csvTable } from '../../domain/study/table'
import { SINGLE_TRIALS, titleOf } from '../../domain/study/trial'
import { saveAs } from '../files'
import { handler } from '../handler'
import type { Content, HostWindow } from '../host'
import { DATA_EXTENSION } from './data-files'
import { writePsychDs } from './psych-ds'
import { nameSchema, readStudy } from './results'
import type { SingleTrials } from './single-trials'
import type { TrialStore } from './trial-store'

const kindSchema = z.enum([
  'standard',
  'excel-comma',
  'excel-semicolon',
  'summary',
  'psych-ds',
  'data',
])
export type ExportKind = z.infer<typeof kindSchema>

async function* linesOf(entries: readonly Entry[]): AsyncGenerator<string> {
  for (const entry of entries) yield lineOf(entry)
}

export default function handlers(store: TrialStore, singles: SingleTrials) {
  async function exportStudy(
    window: HostWindow,
    study: string,
    kind: ExportKind,
  ): Promise<string | undefined> {
    const entries = await readStudy(store, singles, study)
    const trials = trialsInOrder(entries)
    if (trials.length === 0) throw new Error('There are no trials to export yet.')

    const save = (what: string, ending: string, content: Content): Promise<string | undefined> =>
      saveAs(window, { title: `Export the ${what}`, name: titleOf(study) + ending }, content)

    if (kind === 'data') return save('data', DATA_EXTENSION, linesOf(entries))
    if (kind === 'summary')
      return save('summary', ' summary.csv', csvTable(SUMMARY_COLUMNS, summaryRows(trials)))
    if (kind !== 'psych-ds') return save('trials', '.csv', csvTable(TRIAL_COLUMNS, trials, kind))
    const parent = await window.pickFolder('Choose where the Psych-DS folder goes')
    return parent && writePsychDs(parent, titleOf(study), trials)
  }

  return {
    exportData: handler(
      z.object({ study: nameSchema, kind: kindSchema }),
      ({ study, kind }, window) => exportStudy(window, study, kind),
    ),
    exportSingleTrials: handler(z.void(), (_nothing, window) =>
      exportStudy(window, SINGLE_TRIALS, 'standard'),
    ),
  }
}
