import { InputError } from '../../domain/errors'
import {
  readVersioned,
  writeVersioned,
  type FileContents,
  type FileFormat,
} from '../../domain/versioned'
import { DEFAULT_STUDY, studySchema, type Study } from './study'

/** Version 1 had one display time, which the schema takes as a list of one. */
export function studyFromVersion1(study: unknown): FileContents {
  return { ...(study as FileContents), generator: 1 }
}

export const STUDY_FORMAT: FileFormat = {
  noun: 'study file',
  name: 'tickworld-study',
  migrations: [studyFromVersion1],
}

export function writeStudyFile(study: Study): string {
  return writeVersioned(STUDY_FORMAT, study)
}

/** Throws an InputError that names the first setting that is wrong. */
export function checkStudy(settings: unknown): Study {
  const checked = studySchema.safeParse(settings)
  if (checked.success) return checked.data
  const { path = [], message } = checked.error.issues[0] ?? {}
  const place = path.map((part) => (typeof part === 'number' ? `item ${part + 1}` : String(part)))
  throw new InputError(`${place.length > 0 ? `${place.join(', ')}: ` : ''}${message}.`)
}

export function readStudyFile(text: string): Study {
  return checkStudy(readVersioned(STUDY_FORMAT, text))
}

// prettier-ignore
const NEW_IN_VERSION_2 = ['listRepeats', 'delayMs', 'blocked', 'blockOrder', 'groups', 'consent', 'questions', 'closing', 'generator'] as const

/** The text that is hashed for a study's fingerprint. An unchanged version 1 study keeps its old text. */
export function designText(study: Study): string {
  const then: Study = { ...DEFAULT_STUDY, generator: 1 }
  const unused = NEW_IN_VERSION_2.filter(
    (name) => JSON.stringify(study[name]) === JSON.stringify(then[name]),
  )
  return JSON.stringify({
    ...study,
    showMs: study.showMs.length === 1 ? study.showMs[0] : study.showMs,
    ...Object.fromEntries(unused.map((name) => [name, undefined])),
  })
}
