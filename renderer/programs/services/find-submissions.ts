// Finds the submissions among the files of a folder or a zip: one for each student.
import { groupBy } from '../../domain/group'
import { decodeLenient } from '../../domain/text'
import { ASSIGNMENTS } from '../assignments'
import type { Assignment } from '../core/assignment'
import { ownPartOf, sortDownload } from './downloads'
import { folderOf, stemOf } from './file-names'
import type { FolderEntry, Submission } from './program-host'
import {
  canBeMain,
  hasAssignedName,
  importersOf,
  isCopyName,
  isStarterName,
  looksWhole,
  renamed,
  separatePrograms,
  sourceFacts,
  withSourceFacts,
  type StudentEntry,
  type Wanted,
} from './source-files'
import {
  below,
  downloadedSubmission,
  emptySubmission,
  isDocument,
  isUnreadable,
  studentSubmission,
  submissionOf,
} from './student-submission'

/** What a program's own folders are called. */
const OWN_FOLDER = /^(assets|data|docs?|images?|img|lib|pictures|sounds|src|tests?)$/i

const studentOf = (folder: string): string => folder.replace(/(\.zip)?\/?$/i, '')

interface Subfolder {
  readonly name: string
  readonly entries: readonly StudentEntry[]
}

/** The files that lie in a folder itself, and the folders in it. */
function contentsOf(entries: readonly StudentEntry[]): {
  files: StudentEntry[]
  folders: Subfolder[]
} {
  const groups = groupBy(entries, ({ path }) => path.slice(0, path.indexOf('/') + 1))
  const folders = [...groups]
    .filter(([folder]) => folder !== '')
    .map(([folder, held]) => ({ name: studentOf(folder), entries: below(held, folder) }))
  return { files: groups.get('') ?? [], folders }
}

/** Whether a folder inside the class could hold several students, as a section's does. */
async function looksLikeClass(entries: readonly StudentEntry[], wanted: Wanted): Promise<boolean> {
  const { files, folders } = contentsOf(entries)
  const inner = folders.filter((one) => !isCopyName(one.name) && one.entries.some(canBeMain))
  if ((await sortDownload(entries, false)).students.length > 0) return true
  if (files.some(canBeMain)) return separatePrograms(files, wanted).filter(looksWhole).length > 2
  return inner.length > 1 || (inner[0] !== undefined && looksLikeClass(inner[0].entries, wanted))
}

/** Students' names seldom come twice, whereas the names of a lab's exercises do in every folder. */
function haveOwnNames(folders: readonly Subfolder[]): boolean {
  const names = folders.flatMap(({ entries }) =>
    contentsOf(entries).files.flatMap((one) => (canBeMain(one) ? one.path.toLowerCase() : [])),
  )
  return new Set(names).size >= names.length * 0.75
}

/** The submissions in a folder that is a class, or else one student's. */
async function collect(
  given: readonly StudentEntry[],
  name: string,
  wanted: Wanted,
): Promise<Submission[]> {
  const { students, rest } = await sortDownload(given, true)
  const withoutStarter = rest.filter(({ path }) => !isStarterName(path.split('/')[0] ?? '', wanted))
  const hasOthers = students.length > 0 || withoutStarter.some(canBeMain)
  const entries = hasOthers ? withoutStarter : rest
  const { files, folders } = contentsOf(entries)
  const isWork = (entry: StudentEntry): boolean =>
    canBeMain(entry) || isUnreadable(entry) || isDocument(entry)
  const withWork = folders.filter((one) => one.entries.some(isWork))
  const withPrograms = folders.filter((one) => one.entries.some(canBeMain))
  const programs = separatePrograms(files, wanted)

  const [wrapper] = folders
  if (
    students.length === 0 &&
    wrapper &&
    folders.length === 1 &&
    !files.some((one) => canBeMain(one) || isUnreadable(one))
  ) {
    const shared = files.filter((one) => !isWork(one))
    return collect([...wrapper.entries, ...shared], wrapper.name, wanted)
  }
  const isStudentFolder = (one: Subfolder): boolean =>
    !isCopyName(one.name) && !OWN_FOLDER.test(one.name)
  const hasStudents =
    students.length > 0 ||
    (withPrograms.some(isStudentFolder) &&
      (programs.length !== 1 || withWork.filter(isStudentFolder).length > 1))
  if (!hasStudents && programs.length < 2) {
    const hasWork = entries.some((one) => canBeMain(one) || isUnreadable(one))
    return hasWork ? [studentSubmission(name, entries, wanted)] : []
  }

  const found = students.map((student) => downloadedSubmission(student, wanted))
  // Beside the students' folders, a file with the assignment's own name is the starter.
  const loose = programs.filter((one) => !hasStudents || !hasAssignedName(one, wanted))
  // Programs that lie side by side share the pictures, and see nothing of each other.
  // One that several import may be the teacher's module, with a demonstration at its end.
  const isShared = (entry: StudentEntry): boolean =>
    (!programs.includes(entry) || importersOf(entry, programs).length > 1) &&
    !withPrograms.some((one) => studentOf(entry.path.split('/')[0] ?? '') === one.name)
  const shared = entries.filter(isShared)
  for (const program of loose)
    found.push(submissionOf(stemOf(program.path), program, [...new Set([program, ...shared])]))
  for (const file of files.filter((one) => isUnreadable(one) || (!hasStudents && isDocument(one))))
    if (!found.some(({ student }) => student === stemOf(file.path)))
      found.push(emptySubmission(stemOf(file.path), [file]))

  // A student may keep several versions, so folders are sections only if all of them look so.
  const looks = await Promise.all(withPrograms.map((one) => looksLikeClass(one.entries, wanted)))
  const areSections = looks.every(Boolean) && haveOwnNames(withPrograms)
  for (const folder of folders) {
    const isDownload = (await sortDownload(folder.entries, false)).students.length > 0
    if (isDownload || (withPrograms.includes(folder) && areSections))
      found.push(...(await collect(folder.entries, folder.name, wanted)))
    else if (withWork.includes(folder) || (hasStudents && !OWN_FOLDER.test(folder.name)))
      found.push(studentSubmission(folder.name, folder.entries, wanted))
  }
  return found
}

/** Two students of one name, and Moodle's blind "Participant", are told apart by their ids. */
function withDistinctNames(submissions: readonly Submission[]): Submission[] {
  const byName = groupBy(submissions, ({ student }) => student)
  return submissions.map((one) => {
    const isShared = (byName.get(one.student)?.length ?? 0) > 1
    const detail = one.account?.id || one.file
    return isShared ? { ...one, student: `${one.student} (${detail})` } : one
  })
}

/** Sorted by path. `name` is the folder's or the zip's own. */
export async function findSubmissions(
  entries: readonly FolderEntry[],
  name: string,
  assignment?: Assignment,
): Promise<Submission[]> {
  const wanted = assignment ? [assignment] : ASSIGNMENTS
  const all: StudentEntry[] = []
  for (const entry of entries.toSorted((a, b) => (a.path < b.path ? -1 : 1)))
    all.push(await withSourceFacts(renamed(entry), wanted))
  const found = await collect(all, studentOf(name.normalize()), wanted)
  return withDistinctNames(found).toSorted((a, b) =>
    a.file.localeCompare(b.file, 'en', { numeric: true }),
  )
}

/** A file that the user named, with its folder: in a course site's download, its student's part. */
export function programAmong(
  entries: readonly FolderEntry[],
  name: string,
  meant?: string,
): Submission {
  const unread = (): Promise<never> => Promise.reject(new Error('It is not there.'))
  const rename = (entry: FolderEntry): StudentEntry =>
    meant && entry.path === name ? { ...renamed(entry), path: meant } : renamed(entry)
  const all = entries.map(rename)
  const program =
    all.find(({ file }) => file === name) ?? rename({ path: name, size: 0, read: unread })
  const own = ownPartOf(program, all)
  const main = own.find(({ file }) => file === name) ?? program
  return submissionOf(
    name,
    main,
    own.filter((one) => one === main || one.path !== main.path),
  )
}

/** Of files that are chosen together, those that another imports are not programs themselves. */
export async function withoutModules(
  submissions: readonly Submission[],
  assignment?: Assignment,
): Promise<readonly Submission[]> {
  const wanted = assignment ? [assignment] : ASSIGNMENTS
  const chosen = new Map<Submission, StudentEntry>()
  for (const submission of submissions.length > 1 ? submissions : []) {
    const { file, main } = submission
    if (!submission.watch) continue
    const bytes = (await submission.read().catch(() => undefined))?.get(main) ?? new Uint8Array()
    const source = sourceFacts(main, decodeLenient(bytes), wanted)
    const entry = {
      path: file.replaceAll('\\', '/'),
      size: bytes.length,
      read: () => Promise.resolve(bytes),
    }
    chosen.set(submission, { ...renamed(entry), source })
  }
  // The user chose each of these, so none is dropped for lacking the assigned name.
  const byFolder = groupBy([...chosen.values()], ({ path }) => folderOf(path))
  const programs = new Set([...byFolder.values()].flatMap((files) => separatePrograms(files, [])))
  const kept = submissions.filter((one) => {
    const entry = chosen.get(one)
    return !entry || programs.has(entry)
  })
  return kept.length > 0 ? kept : submissions
}
