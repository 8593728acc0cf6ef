import * as z from 'zod'
import { trialColumns } from '../core/columns'
import type { Decision } from '../core/decisions'
import { trialsIn, type StoredSession } from '../core/entries'
import { lineOf } from '../core/lines'
import { idsInOrder, SUMMARY_COLUMNS, summaryRows } from '../core/summary'
import { csvTable, type Dialect } from '../core/csv-table'
import { SINGLE_TRIALS, titleOf } from '../core/trial'
import { saveAs, writeUserFile } from '../../services/files'
import { handler } from '../../services/handler'
import type { WritableData, Host, HostWindow } from '../../services/host'
import { yieldIfBusy } from '../../services/next-task'
import { DATA_EXTENSION } from './data-files'
import { writePsychDs } from './psych-ds'
import type { SingleTrials } from './single-store'
import { nameSchema, readStudy, type StoredStudy } from './stored-study'
import type { TrialStore } from './trial-store'
import { checkFitsWorkbook, sheetsOf } from './workbook'

const SUMMARY_DIALECTS = {
  summary: 'standard',
  'summary-comma': 'excel-comma',
  'summary-semicolon': 'excel-semicolon',
} as const satisfies Record<string, Dialect>

// prettier-ignore
const kindSchema = z.enum(['workbook', 'standard', 'excel-comma', 'excel-semicolon', 'summary', 'summary-comma', 'summary-semicolon', 'psych-ds', 'data'])
export type ExportKind = z.infer<typeof kindSchema>

async function* linesOf(
  storedSessions: readonly StoredSession[],
  decisions: readonly Decision[],
): AsyncGenerator<string> {
  for (const { session, trials } of storedSessions)
    yield [...(session ? [session] : []), ...trials].map(lineOf).join('')
  yield decisions.map(lineOf).join('')
}

export default function handlers(host: Host, store: TrialStore, singles: SingleTrials) {
  async function exportStudy(
    window: HostWindow,
    study: StoredStudy,
    kind: ExportKind,
  ): Promise<string | undefined> {
    const { name } = study
    const trials = trialsIn(study.storedSessions)
    if (trials.length === 0) throw new Error('There are no trials to export yet.')

    const save = (
      what: string,
      ending: string,
      content: WritableData,
    ): Promise<string | undefined> =>
      saveAs(window, { title: `Export the ${what}`, name: titleOf(name) + ending }, content)

    async function saveWorkbook(): Promise<string | undefined> {
      checkFitsWorkbook(trials.length)
      const file = await window.pickSaveFile({
        title: 'Export the workbook',
        name: `${titleOf(name)}.xlsx`,
      })
      if (file) await writeUserFile(file, await host.workbookOf(await sheetsOf(study)))
      return file?.name
    }

    switch (kind) {
      case 'workbook':
        return saveWorkbook()
      case 'data': {
        const decisions = (await store.read()).decisions.filter((one) => one.study === name)
        const [only, ...others] = idsInOrder(study.storedSessions)
        const whose = only && others.length === 0 ? ` ${only}` : ''
        return save('data', whose + DATA_EXTENSION, linesOf(study.asStored, decisions))
      }
      case 'summary':
      case 'summary-comma':
      case 'summary-semicolon':
        return save(
          'summary',
          ' summary.csv',
          csvTable(SUMMARY_COLUMNS, await summaryRows(trials, yieldIfBusy), SUMMARY_DIALECTS[kind]),
        )
      case 'psych-ds': {
        const parent = await window.pickFolder('Choose where the Psych-DS folder goes')
        return parent && writePsychDs(parent, study)
      }
      default:
        return save('trials', '.csv', csvTable(trialColumns(trials), trials, kind))
    }
  }

  return {
    exportData: handler(
      z.object({ study: nameSchema, kind: kindSchema }),
      async ({ study: name, kind }, window) => {
        const study = await readStudy(store, singles, name)
        const saved = await exportStudy(window, study, kind)
        if (saved && name === SINGLE_TRIALS && !(kind in SUMMARY_DIALECTS))
          singles.noteExported(trialsIn(study.storedSessions))
        return saved
      },
    ),
  }
}
