// Finds the hand-ins among the files of a folder or a zip.
import { InputError } from '../../domain/errors'
import { groupBy } from '../../domain/group'
import { FILE_LIMITS } from '../core/limits'
import { exportedAs, isOtherLanguage, isProgramName, refusalOf } from './file-names'
import { tornTextOf } from '../../domain/text'
import { filesOf, isOurs, nameOf } from './program-files'
import type { Entry, HandIn } from './program-host'

/** An entry, at the place where its student had it. */
interface Placed extends Entry {
  /** Where it really is. */
  readonly file: string
}

/** What every level of the search knows. */
interface Search {
  /** The files that could be run, with how much each looks like the race. */
  readonly programs: ReadonlyMap<string, number>
  readonly handIns: HandIn[]
}

/** Between a student's name and number, in the name of a folder that is made up for them. */
const APART = '\n'
const NAMED_RACE = 8

const folderOf = (path: string): string => path.slice(0, path.lastIndexOf('/') + 1)
const below = (entries: readonly Placed[], folder: string): Placed[] =>
  entries
    .filter(({ path }) => path.startsWith(folder))
    .map((entry) => ({ ...entry, path: entry.path.slice(folder.length) }))

/** A course site's "all in one folder" becomes a folder for each student. */
function placed(entry: Entry): Placed {
  const parts = entry.path.split('/').flatMap((part, at, all) => {
    const exported = exportedAs(part)
    if (!exported) return part
    const own = exported.own || (at === all.length - 1 ? 'receipt' : [])
    return [exported.student + APART + exported.id, own].flat()
  })
  return { ...entry, file: entry.path, path: parts.join('/') }
}

function importsIn(code: string): string[] {
  const lines = code.matchAll(/^[ \t]*(?:from[ \t]+([\w.]+)[ \t]+)?import[ \t]+([^\n#]+)/gm)
  return [...lines].flatMap(([, from, names = '']) => {
    const imported = names.split(',').map((name) => /[\w.]+/.exec(name)?.[0] ?? '')
    const modules = from ? [from, ...imported.map((name) => `${from}.${name}`)] : imported
    return modules.map((module) => `${module.replace(/^\./, '').replaceAll('.', '/')}.py`)
  })
}

/** Python files that no other imports, by their real places. */
async function programsIn(entries: readonly Placed[]): Promise<Map<string, number>> {
  const found = new Map<Placed, number>()
  const imported = new Set<string>()
  for (const entry of entries) {
    const name = nameOf(entry.path)
    if (!isProgramName(name) || isOurs(name) || /^(__init__\.|test_)/.test(name)) continue
    const bytes =
      entry.size > FILE_LIMITS.codeBytes ? undefined : await entry.read().catch(() => undefined)
    const code = bytes ? tornTextOf(bytes) : ''
    for (const module of importsIn(code))
      if (module !== name) imported.add(folderOf(entry.path) + module)
    const signs = [/race/i.test(name), /Horse/.test(code), /GraphWin/.test(code)]
    found.set(entry, (/^race\.py$/i.test(name) ? NAMED_RACE : 0) + signs.filter(Boolean).length)
  }
  const roots = [...found].filter(([{ path }]) => !imported.has(path))
  return new Map(roots.map(([{ file }, likeness]) => [file, likeness]))
}

function studentOf(folder: string): string {
  return (folder.split(APART)[0] ?? '').replace(/\.zip$/i, '')
}

function handInOf(student: string, program: Placed, entries: readonly Placed[]): HandIn {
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
function emptyHandIn(student: string, entries: readonly Placed[]): HandIn {
  const odd = entries.find(({ fault, path }) => fault ?? isOtherLanguage(path))
  const message = odd
    ? `${nameOf(odd.path)} could not be opened: ${odd.fault ?? refusalOf(odd.path)}.`
    : 'No Python program was handed in.'
  const file = (odd ?? entries[0])?.file ?? ''
  return { student, file, main: '', read: () => Promise.reject(new InputError(message)) }
}

/** Adds the hand-ins of one folder. `isStudents` where the folder may be one student's. */
function gather(search: Search, entries: Placed[], name: string, isStudents: boolean): void {
  const likeness = ({ file }: Placed): number => search.programs.get(file) ?? -1
  const isProgram = (entry: Placed): boolean => likeness(entry) >= 0
  const folders = groupBy(entries, ({ path }) => path.slice(0, path.indexOf('/') + 1))
  const here = (folders.get('') ?? []).filter(isProgram)
  const inner = [...folders].filter(([folder, held]) => folder && held.some(isProgram))
  const ranked = entries.filter(isProgram).toSorted((a, b) => likeness(b) - likeness(a))
  const [best] = ranked.filter((one) => here.includes(one) || here.length === 0)
  const [wrapper] = inner

  const isLoose = here.length > 1 && here.filter((one) => likeness(one) >= 2).length > 2
  const isOnes =
    isStudents && !isLoose && (here.length > 0 || (inner.length === 1 && ranked.length < 3))
  if (best && isOnes) return void search.handIns.push(handInOf(name, best, entries))
  if (wrapper && inner.length === 1 && here.length === 0 && !wrapper[0].includes(APART)) {
    const folder = wrapper[0]
    const isAlone = entries.every(({ path }) => path.startsWith(folder) || !path.includes('/'))
    if (isAlone && !entries.some(({ fault, path }) => fault && !path.includes('/')))
      return gather(
        search,
        below(entries, folder),
        isStudents ? name : studentOf(folder.slice(0, -1)),
        false,
      )
  }

  // Programs that lie side by side share the pictures, and see nothing of each other.
  const others = new Set(inner.flatMap(([, held]) => held))
  const shared = entries.filter((entry) => !isProgram(entry) && !others.has(entry))
  const isOneRace = best && likeness(best) >= NAMED_RACE && !isLoose
  for (const program of isOneRace ? here.filter((one) => one === best) : here) {
    const student = isOneRace ? name : program.path.replace(/\.\w+$/, '')
    search.handIns.push(handInOf(student, program, [program, ...shared]))
  }
  for (const [folder, held] of folders) {
    const student = studentOf(folder.slice(0, -1))
    if (folder === '') {
      for (const odd of held.filter(({ fault }) => fault))
        search.handIns.push(emptyHandIn(studentOf(odd.path), [odd]))
    } else if (held.some(isProgram)) gather(search, below(held, folder), student, true)
    else if (here.length === 0 && inner.length > 0) search.handIns.push(emptyHandIn(student, held))
  }
}

/** In the order of their places. `name` is the folder's or the zip's own. */
export async function findHandIns(entries: readonly Entry[], name: string): Promise<HandIn[]> {
  const all = entries.map(placed).toSorted((a, b) => (a.file < b.file ? -1 : 1))
  const search: Search = { programs: await programsIn(all), handIns: [] }
  gather(search, all, studentOf(name), false)
  return search.handIns.toSorted((a, b) => a.file.localeCompare(b.file, 'en', { numeric: true }))
}

/** A file that the user named, with its folder: in a course site's export, its student's part. */
export function programAmong(entries: readonly Entry[], name: string): HandIn {
  const unread = (): Promise<never> => Promise.reject(new Error('It is not there.'))
  const program = placed({ path: name, size: 0, read: unread })
  return handInOf(
    name,
    program,
    entries.map(placed).filter(({ path }) => path.startsWith(folderOf(program.path))),
  )
}

/** Of files that are chosen together, those that another imports are no programs of their own. */
export async function withoutModules(handIns: readonly HandIn[]): Promise<readonly HandIn[]> {
  const imported = new Set<string>()
  const loose = handIns.length > 1 ? handIns.filter((handIn) => 'watch' in handIn) : []
  for (const handIn of loose) {
    const { file, main } = handIn
    const bytes = (await handIn.read().catch(() => undefined))?.get(main)
    for (const module of importsIn(bytes ? tornTextOf(bytes) : ''))
      if (module !== main) imported.add(file.slice(0, -main.length) + module)
  }
  const programs = handIns.filter(({ file, main }) => !imported.has(file) && !isOurs(main))
  return programs.length > 0 ? programs : handIns
}
