// What the names of submitted files mean.
import { EXTENSIONS, LANGUAGE_NAMES, languageOf, LANGUAGES, UNSUPPORTED } from '../languages'

const IGNORED = new Set([
  '__MACOSX',
  'node_modules',
  ...LANGUAGES.flatMap((one) => one.ignoredFolders),
])

export const nameOf = (path: string): string => path.slice(path.lastIndexOf('/') + 1)
export const isProgramName = (name: string): boolean => languageOf(name) !== undefined
export const isZipName = (name: string): boolean => /\.zip$/i.test(name)
export const isOtherLanguage = (name: string): boolean => UNSUPPORTED.files.test(name)

/** Whether the runtime replaces this file with a library of its own. */
export function isProvidedLibrary(name: string): boolean {
  return languageOf(name)?.providesLibrary(name) ?? false
}

/** Whether this feature opens such a file, or else explains why it cannot. */
export function isSubmissionName(name: string): boolean {
  return isProgramName(name) || isZipName(name) || isOtherLanguage(name)
}

/** What systems, editors and installers leave among a person's own files. */
export function isIgnoredName(name: string): boolean {
  return /^\../.test(name) || IGNORED.has(name)
}

export function whyNotRun(name: string): string {
  return isOtherLanguage(name)
    ? `${UNSUPPORTED.names} programs are not run, only ${LANGUAGE_NAMES}`
    : `it is not a ${EXTENSIONS} file, a folder or a zip`
}

/** How course sites name a student's file, or folder, when they export a class. */
const EXPORTED = [
  // Moodle
  /^(?<student>.+)_(?<id>\d+)_assignsubmission_file_?(?<own>.*)$/,
  // Blackboard
  /^.+_(?<student>[^_]+)_(?<id>attempt_[\d-]{19})_?(?<own>.*)$/,
  // Brightspace
  /^(?<id>\d+-\d+) - (?<student>.+?) - \w+\.? \d+, \d{4} [\d:]+ ?(?:[AP]M)?(?: - (?<own>.+))?$/,
  // Canvas, which adds -1 to a name that is submitted again
  /^(?<student>[^_]+)_(?:late_)?(?<id>\d{3,})_\d{3,}_(?<own>.+?)(?:-\d+)?(?<extension>\.\w+)$/i,
]

interface ExportedName {
  readonly student: string
  /** Tells apart two students of one name. */
  readonly id: string
  /** The name that the student gave it. */
  readonly own: string
}

export function parseExportedName(name: string): ExportedName | undefined {
  const groups = EXPORTED.map((pattern) => pattern.exec(name)).find(Boolean)?.groups
  if (!groups) return undefined
  const { student = '', id = '', own = '', extension = '' } = groups
  return { student, id, own: own + extension }
}
