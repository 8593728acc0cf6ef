import { messageOf } from '../../../domain/errors'
import { routeIn } from '../../../services/handler'
import type { Host, HostWindow } from '../../../services/host'
import { withNewKeys } from '../../core/marking/changes'
import { rubricOf, type MarkBook, type Rubric } from '../../core/marking/marks'
import type { Verdict } from '../../core/verdicts'
import { Checker } from '../Checker'
import { programHostOf, submissionsAt } from '../opening'
import {
  assignmentAt,
  defaultAssignment,
  marksToCarryOver,
  programsOf,
  rememberedBook,
  type ChosenAssignment,
} from './assignment-choice'
import { SavedMarks } from './SavedMarks'
import { studentsOf, type ClassStudent } from './students'
import { WallPlayers } from './WallPlayers'

interface ClassParts extends ChosenAssignment {
  readonly students: readonly ClassStudent[]
  readonly marks: SavedMarks
  readonly zipEncoding?: string
}

/** The class of one window, as one assignment sees it. Choosing another makes a new one. */
export class OpenClass {
  readonly parts: ClassParts
  readonly rubric: Rubric
  readonly wall = new WallPlayers()
  readonly #host: Host
  #checker: Checker | undefined
  #checks = 0

  private constructor(host: Host, parts: ClassParts) {
    this.#host = host
    this.parts = parts
    this.rubric = rubricOf(parts.assignment)
  }

  /** Goes on with the assignment that these programs were last marked against, if there is one. */
  static async open(host: Host, window: HostWindow): Promise<OpenClass> {
    const { submissions } = routeIn(window, 'class')
    const students = await studentsOf(submissions)
    const book = await rememberedBook(host, students)
    try {
      if (book)
        return await OpenClass.choose(
          host,
          window,
          await assignmentAt(host, window, book.assignment),
          book.zipEncoding,
        )
    } catch (error) {
      const text = `${messageOf(error)} Your marks for “${book?.title}” are kept: open its file to see them.`
      window.send('toast', { kind: 'warning', text })
    }
    const chosen = defaultAssignment(students)
    return new OpenClass(host, { ...chosen, students, marks: await marksFor(host, window, chosen) })
  }

  /** The files are searched again, since the assignment says which of a student's is the program. */
  static async choose(
    host: Host,
    window: HostWindow,
    chosen: ChosenAssignment,
    zipEncoding?: string,
    before?: OpenClass,
  ): Promise<OpenClass> {
    const options = { assignment: chosen.source ? chosen.assignment : undefined, zipEncoding }
    const students = await studentsOf(
      await submissionsAt(host, routeIn(window, 'class').paths, options),
    )
    const marks = await marksFor(host, window, chosen)
    const earlier = await marksToCarryOver(host, window, marks.book, students)
    const copied = earlier && { students: earlier.students, groupComments: earlier.groupComments }
    const renamed = before?.parts.zipEncoding === zipEncoding ? [] : (before?.parts.students ?? [])
    const at = Date.now()
    marks.change((book): MarkBook => {
      const programs = [...new Set([...(book.chosen?.programs ?? []), ...programsOf(students)])]
      return {
        ...withNewKeys({ ...book, ...copied }, renamed, students),
        zipEncoding,
        chosen: { at, programs },
      }
    })
    return new OpenClass(host, { ...chosen, students, marks, zipEncoding })
  }

  student(key: string): ClassStudent {
    const found = this.parts.students.find((one) => one.key === key)
    if (!found) throw new Error('That student is not in this class.')
    return found
  }

  /** Checks those that have no verdicts yet. Ends when all have, or at `cancel`. */
  async check(onChecked: (student: ClassStudent, verdicts: Verdict[]) => void): Promise<void> {
    this.cancel()
    const turn = this.#checks
    const programHost = await programHostOf(this.#host)
    if (turn !== this.#checks) return
    const checker = (this.#checker = new Checker(programHost, this.parts.assignment))
    const left = new Map(
      this.parts.students.filter(({ verdicts }) => !verdicts).map((one) => [one.submission, one]),
    )
    await checker.check([...left.keys()], (submission, verdicts) => {
      const student = left.get(submission)
      if (student) onChecked(student, (student.verdicts = verdicts))
    })
    checker.cancel()
  }

  cancel(): void {
    this.#checks++
    this.#checker?.cancel()
  }

  close(): void {
    this.cancel()
    this.wall.close()
    this.parts.marks.close()
  }
}

function marksFor(
  host: Host,
  window: HostWindow,
  { source, assignment }: ChosenAssignment,
): Promise<SavedMarks> {
  return SavedMarks.open(host, { assignment: source, title: assignment.title }, (problem) =>
    window.send('savingMarks', { problem }),
  )
}
