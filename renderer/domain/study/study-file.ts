import * as z from 'zod'
import { InputError, messageOf } from '../errors'
import { quoted } from '../words'
import { studySchema, type Study } from './study'

const FORMAT = 'tickworld-study'
const VERSION = 1

const headSchema = z.looseObject({ format: z.literal(FORMAT), version: z.int().min(1) })

export function writeStudyFile(study: Study): string {
  return `${JSON.stringify({ format: FORMAT, version: VERSION, ...study }, null, 2)}\n`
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
  let json: unknown
  try {
    json = JSON.parse(text.trim())
  } catch (error) {
    throw new InputError(
      `It is not a study file, or is damaged (${messageOf(error).replace(/\s+/g, ' ')}).`,
    )
  }
  const head = headSchema.safeParse(json)
  if (!head.success)
    throw new InputError(`It is not a study file: it lacks "format": "${FORMAT}" or a "version".`)
  const { format: _format, version, ...settings } = head.data
  if (version > VERSION)
    throw new InputError(
      `It is from a newer version (format ${quoted(version)}). Update Tickworld.`,
    )
  if (text.includes('\uFFFD'))
    throw new InputError('It has letters that are not UTF-8. Save it as UTF-8.')
  return checkStudy(settings)
}
