import type { BrowserWindow } from 'electron'
import type { ExportKind } from '../../renderer/bridge/study-channels'
import { TRIAL_COLUMNS } from '../../renderer/domain/study/columns'
import { lineOf, trialsInOrder, type Entry } from '../../renderer/domain/study/lines'
import { SUMMARY_COLUMNS, summaryRows } from '../../renderer/domain/study/summary'
import { csvTable } from '../../renderer/domain/study/table'
import { titleOf } from '../../renderer/domain/study/trial'
import { chooseFiles, saveAs } from '../dialogs'
import { DATA_EXTENSION } from './data-files'
import { writePsychDs } from './psych-ds'
import { readStudy } from './results'

async function* linesOf(entries: readonly Entry[]): AsyncGenerator<string> {
  for (const entry of entries) yield lineOf(entry)
}

export async function exportStudy(
  { study, kind }: { study: string; kind: ExportKind },
  window: BrowserWindow,
): Promise<string | undefined> {
  const entries = await readStudy(study)
  const trials = trialsInOrder(entries)
  if (trials.length === 0) throw new Error('There are no trials to export yet.')

  const save = (
    what: string,
    ending: string,
    pieces: AsyncIterable<string>,
  ): Promise<string | undefined> =>
    saveAs(window, { title: `Export the ${what}`, name: titleOf(study) + ending }, pieces)

  if (kind === 'data') return save('data', DATA_EXTENSION, linesOf(entries))
  if (kind === 'summary')
    return save('summary', ' summary.csv', csvTable(SUMMARY_COLUMNS, summaryRows(trials)))
  if (kind !== 'psych-ds') return save('trials', '.csv', csvTable(TRIAL_COLUMNS, trials, kind))
  const [parent] = await chooseFiles(window, {
    title: 'Choose where the Psych-DS folder goes',
    properties: ['openDirectory', 'createDirectory'],
  })
  return parent === undefined ? undefined : writePsychDs(parent, titleOf(study), trials)
}
