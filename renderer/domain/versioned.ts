import { InputError, messageOf } from './errors'
import { matchName } from './words'

export type FileContents = Readonly<Record<string, unknown>>

/** A kind of JSON file. Its version is 1, and one more for each migration. */
export interface FileFormat {
  /** What people call one, as in "It is not a run". */
  readonly noun: string
  /** Its `format` field. The files in the app's own data have none. */
  readonly name?: string
  /** The first brings version 1 to version 2, and so on. */
  readonly migrations: readonly ((older: FileContents) => FileContents)[]
}

/** The file is valid, but a later version of Tickworld wrote it. */
export class NewerVersionError extends InputError {}

/** The fields that a file of this format begins with. */
export function headerOf({ name, migrations }: FileFormat): { format?: string; version: number } {
  return { format: name, version: migrations.length + 1 }
}

export function writeVersioned(format: FileFormat, contents: object): string {
  return `${JSON.stringify({ ...headerOf(format), ...contents }, null, 2)}\n`
}

/** A file's contents without its header, in the present version. An InputError names the cause. */
export function readVersioned(format: FileFormat, text: string): FileContents {
  return migrate(format, parseJson(text, format.noun))
}

/** The one place where what older versions wrote is brought up to date. */
export function migrate({ noun, name, migrations }: FileFormat, json: unknown): FileContents {
  const entries = Object.entries(json ?? {}).map(([field, value]): [string, unknown] => [
    matchName(['format', 'version'], field) ?? field,
    value,
  ])
  const { format, version, ...contents } = Object.fromEntries(entries)
  if (format !== name || typeof version !== 'number' || !Number.isInteger(version) || version < 1) {
    const header = name ? `"format": "${name}" or a "version"` : 'a "version"'
    throw new InputError(`It is not a ${noun}: it lacks ${header}.`)
  }
  if (version > migrations.length + 1) {
    throw new NewerVersionError(
      `It is from a newer version: its format is ${version}, and this Tickworld reads up to ${migrations.length + 1}. Update Tickworld.`,
    )
  }
  return migrations.slice(version - 1).reduce<FileContents>((older, next) => next(older), contents)
}

function parseJson(text: string, noun: string): unknown {
  const trimmed = text.trim()
  if (trimmed === '') throw new InputError('It is empty.')
  if (trimmed.includes('\0'))
    throw new InputError('It is not UTF-8 text, nor UTF-16 with a byte order mark.')
  if (!/^[{[]/.test(trimmed)) {
    const isTable = /^.*[,;\t].*[\r\n]/.test(trimmed)
    throw new InputError(`It is not a ${noun}${isTable ? ': it looks like a table (CSV)' : ''}.`)
  }
  try {
    return JSON.parse(trimmed)
  } catch (error) {
    const count = (brace: string): number => trimmed.split(brace).length
    if (count('{') > count('}')) throw new InputError('It is cut short.')
    throw new InputError(`It is not JSON (${messageOf(error).replace(/\s+/g, ' ')}).`)
  }
}
