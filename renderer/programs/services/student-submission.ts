// Makes one student's submission from their files.
import { InputError } from '../../domain/errors'
import { LANGUAGE_NAMES } from '../languages'
import type { StudentDownload } from './downloads'
import { folderOf, isProgramName, nameOf, otherArchiveOf, whyNotRun } from './file-names'
import { filesOf } from './program-files'
import type { Submission } from './program-host'
import { importersOf, mainAmong, type StudentEntry, type Wanted } from './source-files'

/** What a student may send in place of a program. */
const DOCUMENT = /\.(docx?|odt|pages|pdf|rtf|ipynb|html?)$/i
const HANDOUT = /^(readme|index|instructions?|assignment|handout|rubric|task)/i

export const isUnreadable = ({ error, path }: StudentEntry): boolean =>
  Boolean(error ?? otherArchiveOf(path))
export const isDocument = ({ path }: StudentEntry): boolean =>
  DOCUMENT.test(path) && !HANDOUT.test(nameOf(path))
export const below = (entries: readonly StudentEntry[], folder: string): StudentEntry[] =>
  entries
    .filter(({ path }) => path.startsWith(folder))
    .map((entry) => ({ ...entry, path: entry.path.slice(folder.length) }))

export function submissionOf(
  student: string,
  program: StudentEntry,
  entries: readonly StudentEntry[],
): Submission {
  const main = nameOf(program.path)
  // Pictures are found by name, so those outside the program's own folder come along.
  const folder = folderOf(program.path)
  const outside = entries
    .filter(({ path }) => !path.startsWith(folder) && !isProgramName(path))
    .map((entry) => ({ ...entry, path: `elsewhere/${entry.path}` }))
  const own = [...below(entries, folder), ...outside]
  const hasUnknownEncoding = entries.some((entry) => entry.hasUnknownEncoding)
  return { student, file: program.file, main, hasUnknownEncoding, read: () => filesOf(own, main) }
}

/** A student's row, although there is nothing to run. */
export function emptySubmission(student: string, entries: readonly StudentEntry[]): Submission {
  const unreadable = entries.find(isUnreadable)
  const shown = unreadable ?? entries.find(isDocument) ?? entries[0]
  const message = unreadable
    ? `${nameOf(unreadable.path)} could not be opened: ${unreadable.error ?? whyNotRun(unreadable.path)}.`
    : `No ${LANGUAGE_NAMES} program was submitted.`
  return {
    student,
    file: shown?.file ?? student,
    main: '',
    hasUnknownEncoding: shown?.hasUnknownEncoding,
    read: () => Promise.reject(new InputError(message)),
  }
}

export function studentSubmission(
  student: string,
  entries: readonly StudentEntry[],
  wanted: Wanted,
): Submission {
  const main = mainAmong(entries, wanted)
  return main ? submissionOf(student, main, entries) : emptySubmission(student, entries)
}

/** An earlier attempt still supplies the pictures and the modules that were not sent again. */
export function downloadedSubmission(
  { student, account, entries }: StudentDownload,
  wanted: Wanted,
): Submission {
  const attempt = mainAmong(entries, wanted)?.attempt ?? 0
  const isNewer = (entry: StudentEntry): boolean => (entry.attempt ?? 0) > attempt
  const isStale = (entry: StudentEntry): boolean =>
    (entry.attempt ?? 0) < attempt &&
    isProgramName(entry.path) &&
    importersOf(entry, entries).length === 0
  const hidden = entries.filter((entry) => isNewer(entry) && isUnreadable(entry))
  const submission = studentSubmission(
    student,
    hidden.length > 0 ? hidden : entries.filter((entry) => !isStale(entry)),
    wanted,
  )
  const judged = entries.find(({ file }) => file === submission.file)
  return { ...submission, account: judged?.account ?? account }
}
