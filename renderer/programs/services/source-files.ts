// Tells which of a folder's files are programs, and which of a student's is the one to run.
import { decodeLenient } from '../../domain/text'
import type { Assignment } from '../core/assignment'
import { languageOf, LANGUAGES } from '../languages'
import {
  folderOf,
  isBareName,
  isProgramName,
  isProvidedLibrary,
  nameOf,
  stemOf,
  withoutAddedTxt,
  maxSourceBytes,
} from './file-names'
import type { FolderEntry } from './program-host'

/** What a source file's code shows. */
interface SourceFacts {
  readonly canBeMain: boolean
  /** Relative to the file's own folder. */
  readonly imports: readonly string[]
  /** `Assignment.countSigns`, of the code alone. */
  readonly signs: number
  /** It does something when it is run, where a module only defines. */
  readonly isActive: boolean
  /** It may be the assignment, whatever its signs. */
  readonly fitsAnyway: boolean
}

/** An entry whose path is the one that its student gave it. */
export interface StudentEntry extends FolderEntry {
  /** Its path in the folder or zip. */
  readonly file: string
  readonly source?: SourceFacts
  /** See `DownloadName`. */
  readonly attempt?: number
  readonly upload?: number
}

/** The assignments that the programs may be for. */
export type Wanted = readonly Pick<Assignment, 'mainFile' | 'countSigns' | 'fitsAnyProgram'>[]

/** With this many signs, a file looks like a whole program. */
const WHOLE = 2

export function sourceFacts(name: string, code: string, wanted: Wanted): SourceFacts | undefined {
  const language = languageOf(name)
  const isActive = !language?.onlyDefines?.(code)
  return (
    language && {
      canBeMain: language.canBeMain(name, code) && !isProvidedLibrary(name),
      imports: language.importsOf(code).filter((path) => path !== name),
      signs: Math.max(0, ...wanted.map((one) => one.countSigns('', code))),
      isActive,
      fitsAnyway: isActive && wanted.some((one) => one.fitsAnyProgram),
    }
  )
}

/** Gives a file the name that its student meant. */
export function renamed(entry: FolderEntry): StudentEntry {
  return { ...entry, file: entry.path, path: withoutAddedTxt(entry.path.normalize()) }
}

/** A program that was saved as `.txt`, or with no extension, gets its language's extension. */
export async function recognised(entry: StudentEntry): Promise<StudentEntry> {
  const { path, size } = entry
  if (!isBareName(path) || size > maxSourceBytes(path) || /(^|\/)(data\/|readme)/i.test(path))
    return entry
  const code = decodeLenient(await entry.read().catch(() => new Uint8Array()))
  const extension = LANGUAGES.find((one) => one.recognises?.(code))?.extensions[0]
  return extension ? { ...entry, path: `${path.replace(/\.txt$/i, '')}.${extension}` } : entry
}

export async function withSourceFacts(given: StudentEntry, wanted: Wanted): Promise<StudentEntry> {
  const entry = await recognised(given)
  if (!isProgramName(entry.path)) return entry
  const bytes =
    entry.size > maxSourceBytes(entry.path) ? undefined : await entry.read().catch(() => undefined)
  const code = bytes ? decodeLenient(bytes) : ''
  return { ...entry, source: sourceFacts(nameOf(entry.path), code, wanted) }
}

export const canBeMain = ({ source }: StudentEntry): boolean => source?.canBeMain ?? false
const signsOf = ({ source }: StudentEntry): number => source?.signs ?? 0
const isNamedMain = ({ path }: StudentEntry): boolean => /^main$/i.test(stemOf(path))
const isTest = ({ path }: StudentEntry): boolean =>
  /^test(s|er|ing)?(\b|[_\d])|[_ -]tests?$/i.test(stemOf(path)) || /^test[A-Z]/.test(stemOf(path))

export function hasAssignedName({ path }: StudentEntry, wanted: Wanted): boolean {
  return wanted.some(({ mainFile }) => mainFile.toLowerCase() === nameOf(path).toLowerCase())
}

/** Whether a file's or a folder's name marks it as an earlier version, or a copy, of another. */
export function isCopyName(path: string): boolean {
  return /\(\d+\)$|(^|[_ -])(old|copy|backup|bak|v\d+)([_ -]?\d*$|[_ -])/i.test(stemOf(path))
}

export function importersOf(file: StudentEntry, entries: readonly StudentEntry[]): StudentEntry[] {
  return entries.filter(({ path, source }) =>
    source?.imports.some((module) => folderOf(path) + module === file.path),
  )
}

/** The file to run, among one student's. */
export function mainAmong(
  entries: readonly StudentEntry[],
  wanted: Wanted,
): StudentEntry | undefined {
  const candidates = entries.filter(canBeMain)
  const starters = candidates.filter((one) => !isTest(one) && !isCopyName(one.path))
  const isModule = (file: StudentEntry): boolean =>
    importersOf(file, starters).some(
      (importer) =>
        !hasAssignedName(file, wanted) ||
        isNamedMain(importer) ||
        signsOf(importer) > signsOf(file),
    )
  // The first number in which two files differ decides.
  const ranked = candidates.map((file) => {
    const [name, isAssigned] = [nameOf(file.path), hasAssignedName(file, wanted)]
    const nameSigns = Math.max(0, ...wanted.map((one) => one.countSigns(name, '')))
    const rank = [
      !isModule(file),
      !isTest(file),
      file.attempt ?? 0,
      isAssigned,
      isAssigned ? 0 : signsOf(file) + nameSigns,
      file.upload ?? 0,
      !file.path.split('/').some(isCopyName),
      isNamedMain(file) || stemOf(file.path) === nameOf(folderOf(file.path).slice(0, -1)),
      -file.path.split('/').length,
    ]
    return { file, rank: rank.map(Number) }
  })
  const sorted = ranked.toSorted(
    (a, b) => b.rank.map((value, at) => value - (a.rank[at] ?? 0)).find(Boolean) ?? 0,
  )
  return sorted[0]?.file
}

/** Of files that lie side by side, the programs that different students may have written. */
export function separatePrograms(entries: readonly StudentEntry[], wanted: Wanted): StudentEntry[] {
  const candidates = entries.filter(canBeMain)
  const assigned = candidates.find((one) => hasAssignedName(one, wanted))
  if (assigned) {
    const others = candidates.filter(
      (one) => looksWhole(one) && !isTest(one) && !isCopyName(one.path),
    )
    const stem = stemOf(assigned.path).toLowerCase()
    const isNumbered = ({ path }: StudentEntry): boolean =>
      /^\d$/.test(stemOf(path).toLowerCase().replace(stem, ''))
    if (others.filter((one) => !isNumbered(one)).length < 3)
      return [mainAmong(candidates, wanted) ?? assigned]
  }
  const roots = candidates.filter((one) => importersOf(one, candidates).length === 0)
  // One student's `import bo` must not cost Bo a row.
  const isImportedProgram = (file: StudentEntry): boolean => {
    const importers = importersOf(file, candidates)
    const { isActive, fitsAnyway } = file.source ?? {}
    if (importers.some(isNamedMain)) return false
    if (fitsAnyway || signsOf(file) >= Math.max(WHOLE, ...importers.map(signsOf))) return true
    return importers.length === 1 && roots.length > (isActive ? 1 : 2)
  }
  const programs = candidates.filter((one) => roots.includes(one) || isImportedProgram(one))
  const real = programs.filter((one) => !isTest(one))
  return real.length > 0 ? real : candidates.filter((one) => one === mainAmong(candidates, wanted))
}

export const looksWhole = (file: StudentEntry): boolean =>
  signsOf(file) >= WHOLE || file.source?.fitsAnyway === true

/** Whether a file or a folder beside the students' own is named as what the teacher handed out. */
export function isStarterName(path: string, wanted: Wanted): boolean {
  const words = stemOf(path)
    .toLowerCase()
    .split(/[^\p{L}\d]+/u)
  const assigned = wanted.map(({ mainFile }) => stemOf(mainFile).toLowerCase())
  const rest = words.filter((word) => !assigned.includes(word)).join('')
  return /^(starter|template|skeleton)(code|files?)?$/.test(rest)
}
