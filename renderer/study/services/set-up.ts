import * as z from 'zod'
import { calibrationSchema } from '../core/calibration'
import { DEFAULT_STUDY, studySchema } from '../core/study'
import { studyFromVersion1, writeStudyFile } from '../core/study-file'
import type { FileContents } from '../../domain/versioned'
import { saveAs } from '../../services/files'
import { handler } from '../../services/handler'
import type { Host, ReadableFile } from '../../services/host'
import { jsonStore, type JsonStore } from '../../services/json-store'
import { loadStudy, loadTrialList } from './study-files'
import { studyPageOf } from './study-page'

const setUpSchema = z.object({
  study: studySchema,
  /** The last studies that were replaced or undone. Undo reaches them after a restart too. */
  replaced: z.array(studySchema),
})
const schema = z.object({ ...setUpSchema.shape, calibration: calibrationSchema.nullable() })

function fromVersion1(settings: FileContents): FileContents {
  return { ...settings, study: studyFromVersion1(settings.study), replaced: [] }
}

async function openStudy(host: Host, file: ReadableFile): Promise<void> {
  const study = await loadStudy(file)
  host.open({ page: 'study' }).send('studyOpened', study)
}

export type StudySettings = JsonStore<z.infer<typeof schema>>

export function studySettingsIn(host: Host): StudySettings {
  const initial = { study: DEFAULT_STUDY, replaced: [], calibration: null }
  return jsonStore(host, {
    name: 'study-settings.json',
    schema,
    initial,
    migrations: [fromVersion1],
  })
}

export default function handlers(host: Host, settings: StudySettings) {
  return {
    getSettings: handler(z.void(), () => settings.read()),
    /** Null where the system does not tell. */
    getScreen: handler(z.void(), (_nothing, window) => window.screenName() ?? null),
    keepStudy: handler(
      setUpSchema,
      (setUp) => void settings.update((kept) => ({ ...kept, ...setUp })),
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
    saveStudyPage: handler(studySchema, async (study, window) =>
      saveAs(
        window,
        { title: 'Save the study as a web page', name: `${study.name}.html` },
        studyPageOf(await host.blankPage('study-page'), study),
      ),
    ),
    openStudyFile: handler(z.void(), async (_nothing, window) => {
      const filter = { name: 'Studies', extensions: ['json'] }
      const [file] = await window.pickFiles({ title: 'Open a study', filter })
      if (file) await openStudy(host, file)
    }),
    openDropped: handler(
      z.object({ name: z.string(), bytes: z.instanceof(Uint8Array) }),
      ({ name, bytes }) => openStudy(host, { name, read: async () => bytes }),
    ),
    importTrialList: handler(z.void(), async (_nothing, window) => {
      const filter = { name: 'Trial lists', extensions: ['csv', 'xlsx', 'tsv', 'txt'] }
      const [file] = await window.pickFiles({ title: 'Import a trial list', filter })
      return file && loadTrialList(file)
    }),
  }
}
