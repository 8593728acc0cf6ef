// Which assignment a class is marked against.
import type { Host, HostWindow } from '../../../services/host'
import { ASSIGNMENTS } from '../../assignments'
import type { Assignment } from '../../core/assignment'
import { memberOf, titleOf, type MarkBook } from '../../core/marking/marks'
import { nameOf } from '../file-names'
import { programHostOf } from '../opening'
import { describeUnmet, loadAssignmentFile, prepareAssignment } from '../own-assignment'
import { allMarkBooks } from './SavedMarks'
import type { ClassStudent } from './students'

export interface ChosenAssignment {
  /** See `MarkBook.assignment`. */
  readonly source: string
  readonly assignment: Assignment
}

/** Until the teacher chooses one, nothing is checked or marked, but the wall plays. */
const NO_ASSIGNMENT: Assignment = {
  id: '',
  title: '',
  languages: [],
  checks: {},
  mainFile: '',
  countSigns: () => 0,
  check: () => Promise.resolve([]),
}

/** One odd submission, such as last week's file, must not decide for the class. */
const isEnough = (count: number, all: number): boolean => count > 0 && count >= all / 3

const builtIn = (source: string): Assignment | undefined =>
  [...ASSIGNMENTS, NO_ASSIGNMENT].find(({ id }) => id === source)
const lastChosenFirst = (a: MarkBook, b: MarkBook): number =>
  (b.chosen?.at ?? 0) - (a.chosen?.at ?? 0)

/** A teacher's own is read from its file again, since it may have been edited. */
export async function assignmentAt(
  host: Host,
  window: HostWindow,
  source: string,
): Promise<ChosenAssignment> {
  const known = builtIn(source)
  if (known) return { source, assignment: known }
  const programHost = await programHostOf(host)
  const file = await loadAssignmentFile(programHost.locate(source).file)
  const { assignment, unmet } = await prepareAssignment(programHost, file)
  for (const verdict of unmet)
    window.send('toast', { kind: 'warning', text: describeUnmet(verdict) })
  return { source, assignment }
}

/** The built-in assignments, and the files that the teacher has used. Each is a source and a label. */
export async function assignmentChoices(host: Host): Promise<[string, string][]> {
  const own = (await allMarkBooks(host)).filter(({ assignment }) => !builtIn(assignment))
  const labels = new Map(ASSIGNMENTS.map((one) => [one.id, titleOf(one)]))
  for (const { assignment, title } of own.toSorted(lastChosenFirst))
    if (!labels.has(assignment))
      labels.set(assignment, `${title} (${nameOf(assignment.replaceAll('\\', '/'))})`)
  return [...labels]
}

export function programsOf(students: readonly ClassStudent[]): string[] {
  return students.flatMap(({ submission, fingerprint }) => (submission.main ? fingerprint : []))
}

/** The book that was last chosen for some of these programs, as for an earlier download. */
export async function rememberedBook(
  host: Host,
  students: readonly ClassStudent[],
): Promise<MarkBook | undefined> {
  const programs = new Set(programsOf(students))
  const books = (await allMarkBooks(host)).toSorted(lastChosenFirst)
  return books.find(({ chosen: { programs: known = [] } = {} }) =>
    isEnough(
      known.filter((one) => programs.has(one)).length,
      Math.min(known.length, programs.size),
    ),
  )
}

/** The built-in assignment that the programs look like, if there is one. */
export function defaultAssignment(students: readonly ClassStudent[]): ChosenAssignment {
  const countOf = (one: Assignment): number =>
    students.filter(({ looksLike }) => looksLike === one).length
  const [best] = ASSIGNMENTS.toSorted((a, b) => countOf(b) - countOf(a))
  const assignment =
    best && isEnough(countOf(best), programsOf(students).length) ? best : NO_ASSIGNMENT
  return { source: assignment.id, assignment }
}

/**
 * Marks are kept under an assignment's path and title. If only one of them matches, it may have been
 * moved or renamed, or it may be next week's, and only the teacher knows.
 */
export async function marksToCarryOver(
  host: Host,
  window: HostWindow,
  fresh: MarkBook,
  students: readonly ClassStudent[],
): Promise<MarkBook | undefined> {
  if (fresh.chosen || builtIn(fresh.assignment)) return undefined
  const earlier = (await allMarkBooks(host))
    .toSorted(lastChosenFirst)
    .filter(
      ({ assignment, title }) => (assignment === fresh.assignment) !== (title === fresh.title),
    )
    .find((book) =>
      students.some(({ key, fingerprint }) => memberOf(book.students, key)?.files === fingerprint),
    )
  const message = `You have marked some of these programs for “${earlier?.title}”, in ${earlier?.assignment}. Copy those marks to this assignment?`
  return earlier && (await window.confirm({ message, action: 'Copy the marks' }))
    ? earlier
    : undefined
}
