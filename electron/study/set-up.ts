import * as z from 'zod'
import {
  getScreen,
  getSettings,
  importTrialList,
  keepCalibration,
  keepStudy,
  openStudyFile,
  saveStudyFile,
} from '../../renderer/bridge/study-channels'
import { calibrationSchema } from '../../renderer/domain/study/calibration'
import { DEFAULT_STUDY, studySchema } from '../../renderer/domain/study/study'
import { writeStudyFile } from '../../renderer/domain/study/study-file'
import { chooseFiles, saveAs } from '../dialogs'
import { handle } from '../ipc'
import { jsonStore } from '../json-store'
import { screenOf } from './screens'
import { loadStudy, loadTrialList } from './study-files'

export const settings = jsonStore(
  'study-settings.json',
  1,
  z.object({ study: studySchema, calibration: calibrationSchema.nullable() }),
  { study: DEFAULT_STUDY, calibration: null },
)

export function handleSetUp(): void {
  handle(getSettings, () => settings.read())
  handle(getScreen, (_payload, window) => screenOf(window))
  handle(keepStudy, (study) => void settings.update((kept) => ({ ...kept, study })))
  handle(
    keepCalibration,
    (calibration) => void settings.update((kept) => ({ ...kept, calibration })),
  )
  handle(saveStudyFile, (study, window) =>
    saveAs(window, { title: 'Save the study', name: `${study.name}.json` }, writeStudyFile(study)),
  )
  handle(openStudyFile, async (_payload, window) => {
    const filter = { name: 'Studies', extensions: ['json'] }
    const [path] = await chooseFiles(window, { title: 'Open a study', filter })
    return path === undefined ? undefined : loadStudy(path)
  })
  handle(importTrialList, async (_payload, window) => {
    const filter = { name: 'Trial lists', extensions: ['csv', 'tsv', 'txt'] }
    const [path] = await chooseFiles(window, { title: 'Import a trial list', filter })
    return path === undefined ? undefined : loadTrialList(path)
  })
}
