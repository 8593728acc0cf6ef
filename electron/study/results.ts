import type { BrowserWindow } from 'electron'
import type { Imported, Results } from '../../renderer/bridge/study-channels'
import { counted, quoted } from '../../renderer/domain/words'
import { isTrial, merge, studyOf, warningsOf, type Entry } from '../../renderer/domain/study/lines'
import { reportOf } from '../../renderer/domain/study/report'
import { naturally } from '../../renderer/domain/study/summary'
import { SINGLE_TRIALS } from '../../renderer/domain/study/trial'
import { chooseFiles, confirm } from '../dialogs'
import { causeOf } from '../file-errors'
import { DATA_EXTENSION, readDataFiles } from './data-files'
import { forgetSingles, readSingles, unsavedSingles } from './single-trials'
import { stored } from './stored'

export async function readStudy(study: string): Promise<Entry[]> {
  const { entries } = await (study === SINGLE_TRIALS ? readSingles() : stored().read())
  return entries.filter((entry) => studyOf(entry) === study)
}

export async function confirmAndDelete(
  { study, participant }: { study: string; participant: string },
  window: BrowserWindow,
): Promise<void> {
  const entries = (await readStudy(study)).filter((one) => one.participant === participant)
  const trials = counted(entries.filter(isTrial).length, 'trial')
  const whose = study === SINGLE_TRIALS ? '' : ` of participant ${quoted(participant)}`
  if (!(await confirm(window, `Delete ${trials}${whose}? This cannot be undone.`, 'Delete'))) return
  await stored().delete(new Set(entries.map(({ session }) => session)))
  if (study === SINGLE_TRIALS) forgetSingles()
}

/** The results of the study that is asked for or, if it has none, of one that has. */
export async function resultsOf(asked: {
  study: string
  participant: string | null
}): Promise<Results> {
  const data = merge([await stored().read(), unsavedSingles()])
  const studies = [...new Set(data.entries.map(studyOf))].toSorted(naturally)
  const study = studies.includes(asked.study) ? asked.study : (studies.at(-1) ?? asked.study)
  const own = data.entries.filter((entry) => studyOf(entry) === study)
  return { studies, study, report: reportOf(own, asked.participant), problems: warningsOf(data) }
}

export async function chooseAndImport(window: BrowserWindow): Promise<Imported | undefined> {
  const paths = await chooseFiles(window, {
    title: 'Import data from other machines',
    filter: { name: 'Trial data', extensions: [DATA_EXTENSION.slice(1)] },
    properties: ['openFile', 'multiSelections'],
  })
  if (paths.length === 0) return undefined
  const data = await readDataFiles(paths)
  const { entries } = data
  const fresh = await stored()
    .add(entries)
    .catch((error: unknown) => {
      throw new Error(`The data could not be stored: ${causeOf(error)}.`)
    })
  const added = fresh.filter(isTrial).length
  const study = entries[0] && studyOf(entries[0])
  return { added, known: entries.filter(isTrial).length - added, study, problems: warningsOf(data) }
}
