// What the names of hand-ins' files mean.

export const isProgramName = (name: string): boolean => /\.pyw?$/i.test(name)
export const isZipName = (name: string): boolean => /\.zip$/i.test(name)
export const isOtherLanguage = (name: string): boolean => /\.(rkt|pde)$/i.test(name)

/** It is ours to open, or to say why not. */
export function isHandInName(name: string): boolean {
  return isProgramName(name) || isZipName(name) || isOtherLanguage(name)
}

/** What systems, editors and installers leave among a person's own files. */
export function isClutter(name: string): boolean {
  return /^(\..|__MACOSX$|__pycache__$|node_modules$|site-packages$|venv$)/.test(name)
}

/** Why a file is not run. */
export function refusalOf(name: string): string {
  return isOtherLanguage(name)
    ? 'Racket and Processing programs are not run, only Python'
    : 'it is not a .py file, a folder or a zip'
}

/** How course sites name a student's file, or folder, when they export a class. */
const EXPORTED = [
  // Moodle
  /^(?<student>.+)_(?<id>\d+)_assignsubmission_file_?(?<own>.*)$/,
  // Blackboard
  /^.+_(?<student>[^_]+)_(?<id>attempt_[\d-]{19})_?(?<own>.*)$/,
  // Brightspace
  /^(?<id>\d+-\d+) - (?<student>.+?) - \w+\.? \d+, \d{4} [\d:]+ ?(?:[AP]M)?(?: - (?<own>.+))?$/,
  // Canvas, which adds -1 to a name that is handed in again
  /^(?<student>[^_]+)_(?:late_)?(?<id>\d{3,})_\d{3,}_(?<own>.+?)(?:-\d+)?(?<ending>\.\w+)$/i,
]

export interface Exported {
  readonly student: string
  /** Tells apart two students of one name. */
  readonly id: string
  /** The name that the student gave it. */
  readonly own: string
}

export function exportedAs(name: string): Exported | undefined {
  const groups = EXPORTED.map((pattern) => pattern.exec(name)).find(Boolean)?.groups
  if (!groups) return undefined
  const { student = '', id = '', own = '', ending = '' } = groups
  return { student, id, own: own + ending }
}
