// Finds the submissions among the files of a folder or a zip.
import { InputError } from '../../domain/errors'
import { groupBy } from '../../domain/group'
import { FILE_LIMITS } from '../core/limits'
import { ASSIGNMENTS } from '../assignments'
import { LANGUAGE_NAMES, languageOf } from '../languages'
import {
  isOtherLanguage,
  isProgramName,
  isProvidedLibrary,
  nameOf,
  parseExportedName,
  whyNotRun,
} from './file-names'
import { decodeLenient } from '../../domain/text'
import { filesOf } from './program-files'
import type { FolderEntry, Submission } from './program-host'

/** An entry whose path is the one that its student gave it. */
interface StudentEntry extends FolderEntry {
  /** Its path in the folder or zip. */
  readonly file: string
}

/** What every level of the search knows. */
interface Search {
  /** The files that could be run, with a score for how much each looks like an assignment's program. */
  readonly programs: ReadonlyMap<string, number>
  readonly submissions: Submission[]
}

/** Separates a student's name and id in the name of the folder that we make up for them. */
const SEPARATOR = '\n'
/** A file with the name that an assignment asks for outranks all others. */
const ASSIGNED_NAME_SCORE = 8

const folderOf = (path: string): string => path.slice(0, path.lastIndexOf('/') + 1)
const below = (entries: readonly StudentEntry[], folder: string): StudentEntry[] =>
  entries
    .filter(({ path }) => path.startsWith(folder))
    .map((entry) => ({ ...entry, path: entry.path.slice(folder.length) }))

/** A course site's "all in one folder" becomes a folder for each student. */
function toStudentEntry(entry: FolderEntry): StudentEntry {
  const parts = entry.path.split('/').flatMap((part, at, all) => {
    const exported = parseExportedName(part)
    if (!exported) return part
    const own = exported.own || (at === all.length - 1 ? 'receipt' : [])
    return [exported.student + SEPARATOR + exported.id, own].flat()
  })
  return { ...entry, file: entry.path, path: parts.join('/') }
}

function scoreFile(name: string, code: string): number {
  const scores = ASSIGNMENTS.map((one) => {
    const hasAssignedName = name.toLowerCase() === one.mainFile.toLowerCase()
    return (hasAssignedName ? ASSIGNED_NAME_SCORE : 0) + one.countSigns(name, code)
  })
  return Math.max(...scores)
}

function importsOf(name: string, code: string): string[] {
  return (
    languageOf(name)
      ?.importsOf(code)
      .filter((path) => path !== name) ?? []
  )
}

/** The scores of the source files that no other file imports, by their real paths. */
async function programsIn(entries: readonly StudentEntry[]): Promise<Map<string, number>> {
  const found = new Map<StudentEntry, number>()
  const imported = new Set<string>()
  for (const entry of entries) {
    const name = nameOf(entry.path)
    if (!languageOf(name)?.canBeMain(name) || isProvidedLibrary(name)) continue
    const bytes =
      entry.size > FILE_LIMITS.codeBytes ? undefined : await entry.read().catch(() => undefined)
    const code = bytes ? decodeLenient(bytes) : ''
    for (const module of importsOf(name, code)) imported.add(folderOf(entry.path) + module)
    found.set(entry, scoreFile(name, code))
  }
  const roots = [...found].filter(([{ path }]) => !imported.has(path))
  return new Map(roots.map(([{ file }, score]) => [file, score]))
}

function studentOf(folder: string): string {
  return (folder.split(SEPARATOR)[0] ?? '').replace(/\.zip$/i, '')
}

function submissionOf(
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
  return { student, file: program.file, main, read: () => filesOf(own, main) }
}

/** A student's row, although there is nothing to run. */
function emptySubmission(student: string, entries: readonly StudentEntry[]): Submission {
  const unreadable = entries.find(({ error, path }) => error ?? isOtherLanguage(path))
  const message = unreadable
    ? `${nameOf(unreadable.path)} could not be opened: ${unreadable.error ?? whyNotRun(unreadable.path)}.`
    : `No ${LANGUAGE_NAMES} program was submitted.`
  const file = (unreadable ?? entries[0])?.file ?? ''
  return { student, file, main: '', read: () => Promise.reject(new InputError(message)) }
}

/** Adds the submissions of one folder. `mayBeStudent` if the folder may be one student's. */
function collect(
  search: Search,
  entries: StudentEntry[],
  name: string,
  mayBeStudent: boolean,
): void {
  const score = ({ file }: StudentEntry): number => search.programs.get(file) ?? -1
  const isProgram = (entry: StudentEntry): boolean => score(entry) >= 0
  const folders = groupBy(entries, ({ path }) => path.slice(0, path.indexOf('/') + 1))
  const here = (folders.get('') ?? []).filter(isProgram)
  const inner = [...folders].filter(([folder, held]) => folder && held.some(isProgram))
  const ranked = entries.filter(isProgram).toSorted((a, b) => score(b) - score(a))
  const [best] = ranked.filter((one) => here.includes(one) || here.length === 0)
  const [wrapper] = inner

  const isFlatClass = here.length > 1 && here.filter((one) => score(one) >= 2).length > 2
  const isOneStudent =
    mayBeStudent && !isFlatClass && (here.length > 0 || (inner.length === 1 && ranked.length < 3))
  if (best && isOneStudent) return void search.submissions.push(submissionOf(name, best, entries))
  if (wrapper && inner.length === 1 && here.length === 0 && !wrapper[0].includes(SEPARATOR)) {
    const folder = wrapper[0]
    const isAlone = entries.every(({ path }) => path.startsWith(folder) || !path.includes('/'))
    if (isAlone && !entries.some(({ error, path }) => error && !path.includes('/')))
      return collect(
        search,
        below(entries, folder),
        mayBeStudent ? name : studentOf(folder.slice(0, -1)),
        false,
      )
  }

  // Programs that lie side by side share the pictures, and see nothing of each other.
  const others = new Set(inner.flatMap(([, held]) => held))
  const shared = entries.filter((entry) => !isProgram(entry) && !others.has(entry))
  const isOneProgram = best && score(best) >= ASSIGNED_NAME_SCORE && !isFlatClass
  for (const program of isOneProgram ? here.filter((one) => one === best) : here) {
    const student = isOneProgram ? name : program.path.replace(/\.\w+$/, '')
    search.submissions.push(submissionOf(student, program, [program, ...shared]))
  }
  for (const [folder, held] of folders) {
    const student = studentOf(folder.slice(0, -1))
    if (folder === '') {
      for (const unreadable of held.filter(({ error }) => error))
        search.submissions.push(emptySubmission(studentOf(unreadable.path), [unreadable]))
    } else if (held.some(isProgram)) collect(search, below(held, folder), student, true)
    else if (here.length === 0 && inner.length > 0)
      search.submissions.push(emptySubmission(student, held))
  }
}

/** Sorted by path. `name` is the folder's or the zip's own. */
export async function findSubmissions(
  entries: readonly FolderEntry[],
  name: string,
): Promise<Submission[]> {
  const all = entries.map(toStudentEntry).toSorted((a, b) => (a.file < b.file ? -1 : 1))
  const search: Search = { programs: await programsIn(all), submissions: [] }
  collect(search, all, studentOf(name), false)
  return search.submissions.toSorted((a, b) =>
    a.file.localeCompare(b.file, 'en', { numeric: true }),
  )
}

/** A file that the user named, with its folder: in a course site's export, its student's part. */
export function programAmong(entries: readonly FolderEntry[], name: string): Submission {
  const unread = (): Promise<never> => Promise.reject(new Error('It is not there.'))
  const program = toStudentEntry({ path: name, size: 0, read: unread })
  return submissionOf(
    name,
    program,
    entries.map(toStudentEntry).filter(({ path }) => path.startsWith(folderOf(program.path))),
  )
}

/** Of files that are chosen together, those that another imports are not programs themselves. */
export async function withoutModules(
  submissions: readonly Submission[],
): Promise<readonly Submission[]> {
  const imported = new Set<string>()
  const chosenFiles =
    submissions.length > 1 ? submissions.filter((submission) => 'watch' in submission) : []
  for (const submission of chosenFiles) {
    const { file, main } = submission
    const bytes = (await submission.read().catch(() => undefined))?.get(main)
    for (const module of importsOf(main, bytes ? decodeLenient(bytes) : ''))
      imported.add(file.slice(0, -main.length) + module)
  }
  const programs = submissions.filter(
    ({ file, main }) => !imported.has(file) && !isProvidedLibrary(main),
  )
  return programs.length > 0 ? programs : submissions
}
