import { InputError } from '../errors'
import { readVersioned, writeVersioned, type Format } from '../versioned'
import { studySchema, type Study } from './study'

const FORMAT: Format = { noun: 'study file', name: 'tickworld-study', migrations: [] }

export function writeStudyFile(study: Study): string {
  return writeVersioned(FORMAT, study)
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
  const settings = readVersioned(FORMAT, text)
  if (text.includes('\uFFFD'))
    throw new InputError('It has letters that are not UTF-8. Save it as UTF-8.')
  return checkStudy(settings)
}
