import * as z from 'zod'
import { calibrationSchema } from '../../domain/study/calibration'
import { DEFAULT_STUDY, studySchema } from '../../domain/study/study'
import { writeStudyFile } from '../../domain/study/study-file'
import { saveAs } from '../files'
import { handler } from '../handler'
import type { Host } from '../host'
import { jsonStore, type JsonStore } from '../json-store'
import { loadStudy, loadTrialList } from './study-files'

const schema = z.object({ study: studySchema, calibration: calibrationSchema.nullable() })

export type StudySettings = JsonStore<z.infer<typeof schema>>

export function studySettingsIn(host: Host): StudySettings {
  const initial = { study: DEFAULT_STUDY, calibration: null }
  return jsonStore(host, { name: 'study-settings.json', schema, initial })
}

export default function handlers(settings: StudySettings) {
  return {
    getSettings: handler(z.void(), () => settings.read()),
    getScreen: handler(z.void(), (_nothing, window) => window.screenName()),
    keepStudy: handler(
      studySchema,
      (study) => void settings.update((kept) => ({ ...kept, study })),
    ),
    keepCalibration: handler(
      calibrationSchema.nullable(),
      (calibration) => void settings.update((kept) => ({ ...kept, calibration })),
    ),
    saveStudyFile: handler(studySchema, (study, window) =>
      saveAs(
        window,
        { title: 'Save the study', name: `${study.name}.json` },
        writeStudyFile(study),
      ),
    ),
    openStudyFile: handler(z.void(), async (_nothing, window) => {
      const filter = { name: 'Studies', extensions: ['json'] }
      const [file] = await window.pickFiles({ title: 'Open a study', filter })
      return file && loadStudy(file)
    }),
    importTrialList: handler(z.void(), async (_nothing, window) => {
      const filter = { name: 'Trial lists', extensions: ['csv', 'tsv', 'txt'] }
      const [file] = await window.pickFiles({ title: 'Import a trial list', filter })
      return file && loadTrialList(file)
    }),
  }
}
