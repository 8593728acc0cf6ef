// Sorts the files of a course site's download by student.
import { parse, type DocumentOptions, type SchemaOptions } from 'yaml'
import { groupBy } from '../../domain/group'
import { decodeLenient } from '../../domain/text'
import {
  GRADESCOPE_METADATA,
  parseDownloadNames,
  parseGradescopeNames,
  withoutResendNumber,
  type DownloadName,
  type SiteAccount,
} from '../core/course-sites'
import { isProgramName, isZipName, withoutAddedTxt } from './file-names'
import { canBeMain, importersOf, type StudentEntry } from './source-files'

export interface DownloadedEntry extends StudentEntry {
  readonly account: SiteAccount
}

export interface StudentDownload {
  readonly student: string
  readonly account: SiteAccount
  /** The newest first. */
  readonly entries: readonly DownloadedEntry[]
}

const topOf = ({ path }: StudentEntry): string => path.split('/')[0] ?? ''

async function gradescopeNames(metadata: StudentEntry): Promise<Map<string, DownloadName>> {
  try {
    // The failsafe schema keeps an id such as 007 as it is written.
    const options: DocumentOptions & SchemaOptions = {
      schema: 'failsafe',
      customTags: ['binary'],
      logLevel: 'error',
    }
    const text = decodeLenient(await metadata.read())
    // Ruby writes some names that are not ASCII in base64.
    const revive = (_key: unknown, value: unknown): unknown =>
      value instanceof Uint8Array ? decodeLenient(new Uint8Array(value)) : value
    return parseGradescopeNames(parse(text.replaceAll(' !binary ', ' !!binary '), revive, options))
  } catch {
    throw new Error(`its ${GRADESCOPE_METADATA}, which has the students’ names, is damaged`)
  }
}

/** A student's own `lab_1_2_main` or `IMG_2024_0930_sky.gif` also looks like Canvas's name. */
function isCanvasDownload(
  names: ReadonlyMap<string, DownloadName>,
  entries: readonly StudentEntry[],
  isTop: boolean,
): boolean {
  const programs = entries.filter(canBeMain)
  const named = programs.filter((entry) => names.has(topOf(entry)))
  const sent = entries.filter(
    (entry) => canBeMain(entry) || /\.(html|docx?|pdf)$/i.test(entry.path),
  )
  const students = new Set(sent.flatMap((entry) => names.get(topOf(entry))?.student ?? []))
  if (named.length === 0) return isTop && programs.length === 0 && names.size > 0
  return students.size > 1 || (isTop && named.length === programs.length)
}

/** Undoes Canvas's -1. A student's own `frame-1.gif` looks the same, and so gets both names. */
function ownPaths(entry: DownloadedEntry, all: readonly DownloadedEntry[]): string[] {
  const [top = '', ...rest] = entry.path.split('/')
  const first = [withoutAddedTxt(withoutResendNumber(top)), ...rest].join('/')
  if (entry.account.site !== 'canvas' || first === entry.path) return [entry.path]
  if (isZipName(top)) return [first]
  if (isProgramName(first)) return [importersOf(entry, all).length > 0 ? entry.path : first]
  return all.some(({ path }) => path === first) ? [entry.path] : [entry.path, first]
}

/** Of the files that were sent under one name, only the newest is kept. */
function newestOf(sent: readonly DownloadedEntry[]): DownloadedEntry[] {
  const newestFirst = sent
    .toSorted((a, b) => (b.attempt ?? 0) - (a.attempt ?? 0) || (b.upload ?? 0) - (a.upload ?? 0))
    .flatMap((entry) => ownPaths(entry, sent).map((path) => ({ ...entry, path })))
  return [...groupBy(newestFirst, ({ path }) => path).values()].flatMap(([newest]) => newest ?? [])
}

function studentsOf(
  names: ReadonlyMap<string, DownloadName>,
  entries: readonly StudentEntry[],
): StudentDownload[] {
  const byName = groupBy(entries, topOf)
  const byStudent = groupBy([...names], ([, { account, student }]) => account.id || student)
  return [...byStudent.values()].flatMap((downloads) => {
    const sent = downloads.flatMap(([name, { account, own, attempt, upload }]) =>
      (byName.get(name) ?? []).map((entry) => {
        const path = (own + entry.path.slice(name.length)).replace(/^\//, '')
        // Blackboard's receipt has no name of its own.
        return { ...entry, path: path || 'receipt', account, attempt, upload }
      }),
    )
    const [[, first] = []] = downloads
    return first ? { student: first.student, account: first.account, entries: newestOf(sent) } : []
  })
}

/** If a file lies in an unpacked download, leaves out other students' files and later attempts. */
export function ownPartOf(
  file: StudentEntry,
  entries: readonly StudentEntry[],
): readonly StudentEntry[] {
  const all = entries.includes(file) ? entries : [file, ...entries]
  const names = parseDownloadNames(all.map(topOf))
  const own = names.get(file.path)
  if (!own) return entries
  const replaces = (other: DownloadName): boolean =>
    other.attempt > own.attempt ||
    (other !== own && withoutResendNumber(other.own) === withoutResendNumber(own.own))
  const theirs = [...names].filter(
    ([, other]) => other.account.id === own.account.id && !replaces(other),
  )
  const nobodys = entries.filter((entry) => !names.has(topOf(entry)))
  return [...nobodys, ...(studentsOf(new Map(theirs), all)[0]?.entries ?? [])]
}

/** The students of a folder that a course site made, and the files that are none of theirs. */
export async function sortDownload(
  entries: readonly StudentEntry[],
  isTop: boolean,
): Promise<{ students: StudentDownload[]; rest: StudentEntry[] }> {
  const metadata = entries.find(({ path }) => path === GRADESCOPE_METADATA)
  const parsed = metadata ? await gradescopeNames(metadata) : parseDownloadNames(entries.map(topOf))
  const others = new Map([...parsed].filter(([, { account }]) => account.site !== 'canvas'))
  const names = others.size === 0 && isCanvasDownload(parsed, entries, isTop) ? parsed : others

  const students = studentsOf(names, entries)
  return { students, rest: entries.filter((entry) => !names.has(topOf(entry))) }
}
