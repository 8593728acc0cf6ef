// A class's marks as CSV.
import { csvLines } from '../../../domain/csv'
import { InputError } from '../../../domain/errors'
import { reasonsOf } from '../verdict-files'
import { countVerdicts } from '../verdicts'
import { sortOut, type ClassExport, type MarkedStudent } from './feedback'
import { pointsPossible, roundPoints, type Rubric } from './marks'

/** A student's total, in a gradebook whose assignment is worth `outOf`. */
export function scaledTotal({ score }: MarkedStudent, outOf: number): number {
  const possible = pointsPossible(score.items)
  return roundPoints(possible && (score.soFar / possible) * outOf)
}

export function scalingNotes([student]: readonly MarkedStudent[], outOf: number): string[] {
  const possible = student ? pointsPossible(student.score.items) : outOf
  return possible === outOf ? [] : [`The marks were scaled from ${possible} points to ${outOf}.`]
}

/** Everyone, with each check's verdict and points. `points` is empty while anything waits. */
export function plainGradebook(rubric: Rubric, students: readonly MarkedStudent[]): ClassExport {
  const ids = rubric.map(({ id }) => id)
  const header = [
    ['student', 'file', ...ids, 'passed', 'reasons'],
    ['site_id', 'points', 'out_of', 'comment', ...ids.map((id) => `${id}_points`)],
  ]
  const rows = students.map((one) => [
    [one.student, one.file, ...one.score.items.map(({ verdict }) => verdict?.verdict)],
    [one.verdicts && countVerdicts(one.verdicts, 'pass'), reasonsOf(one)],
    [one.account?.id, one.score.total, pointsPossible(rubric), one.comments],
    one.score.items.map(({ earned }) => earned),
  ])
  const content = csvLines([header.flat(), ...rows.map((row) => row.flat())])
  return { ...sortOut(students, () => undefined), content }
}

export function whyNotOnCanvas({ account }: MarkedStudent): string | undefined {
  if (account?.site !== 'canvas') return 'Their files do not have Canvas’s names.'
  if (!account.isAnonymous) return undefined
  return 'Canvas hides who this is. Post the grades there to end the anonymity, and download again.'
}

/** Canvas takes a column with one of these in its name for a total, and ignores it. */
const CANVAS_TOTAL = /(Current|Final) (Score|Points|Grade)|Override (Score|Grade)/

/** Canvas finds a student by `ID`. An empty cell would erase a grade, so it has none. */
export function canvasGradebook(
  students: readonly MarkedStudent[],
  column: string,
  outOf: number,
): ClassExport {
  if (CANVAS_TOTAL.test(column) || ['Student', 'ID', 'Section', ''].includes(column))
    throw new InputError(`Canvas cannot import a column named “${column}”. Give it another name.`)
  const sorted = sortOut(students, whyNotOnCanvas)
  const content = csvLines([
    ['Student', 'ID', 'Section', column],
    ['Points Possible', '', '', outOf],
    ...sorted.included.map((one) => [one.student, one.account?.id, '', scaledTotal(one, outOf)]),
  ])
  return { ...sorted, content, notes: scalingNotes(students, outOf) }
}
