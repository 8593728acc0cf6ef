import { csvLines } from '../../domain/csv'
import { CHECK_NAMES, CHECKS, countOf, tallyOf, whereOf, type Verdict } from './verdicts'

export const VERDICTS_HEADER = csvLines([['file', 'check', 'verdict', 'line', 'message']])

/** A line of one of the program's other files is said to be so. */
function messageOf({ message, place }: Verdict, main: string): string {
  return place && place.file !== main ? `In ${place.file}: ${message}` : message
}

export interface Judged {
  /** Where the program is, as the user would name it. */
  readonly file: string
  /** Its name in its own folder. */
  readonly main: string
}

export function verdictsCsv({ file, main }: Judged, verdicts: readonly Verdict[]): string {
  return csvLines(
    verdicts.map((one) => [file, one.check, one.verdict, one.place?.line, messageOf(one, main)]),
  )
}

export interface ClassRow extends Judged {
  readonly student: string
  /** Once it has been checked. */
  readonly verdicts?: readonly Verdict[]
}

/** Each failure, or else why the first check that was skipped was. */
function reasonsOf({ main, verdicts }: ClassRow): string {
  if (!verdicts) return 'Not checked yet.'
  const failed = verdicts.filter(({ verdict }) => verdict === 'fail')
  const told =
    failed.length > 0 ? failed : verdicts.filter(({ verdict }) => verdict === 'skipped').slice(0, 1)
  const reasonOf = (one: Verdict): string =>
    `${[one.check, whereOf(one, main)].filter(Boolean).join(', ')}: ${one.message}`
  return told.map(reasonOf).join(' | ')
}

/** Students by checks. */
export function classCsv(rows: readonly ClassRow[]): string {
  const cells = rows.map((row) => [
    row.student,
    row.file,
    ...CHECK_NAMES.map((_check, at) => row.verdicts?.[at]?.verdict),
    row.verdicts && countOf(row.verdicts, 'pass'),
    reasonsOf(row),
  ])
  return csvLines([['student', 'file', ...CHECK_NAMES, 'passed', 'reasons'], ...cells])
}

/** Gradescope's `results.json`: a point for each check. A skipped one has no points to lose. */
export function gradescopeJson({ main }: Judged, verdicts: readonly Verdict[]): string {
  const tests = verdicts.map((one, index) => {
    const isPass = one.verdict === 'pass'
    const where = one.place ? ` (line ${one.place.line})` : ''
    const marks =
      one.verdict === 'skipped'
        ? { output: `Not judged. ${one.message}` }
        : {
            score: isPass ? 1 : 0,
            max_score: 1,
            status: isPass ? 'passed' : 'failed',
            output: messageOf(one, main) + where,
          }
    return { name: `${one.check}: ${CHECKS[one.check]}`, number: String(index + 1), ...marks }
  })
  const [score, output] = [countOf(verdicts, 'pass'), tallyOf(verdicts)]
  // A program's words must never be taken for HTML.
  const formats = { output_format: 'text', test_output_format: 'text', test_name_format: 'text' }
  return `${JSON.stringify({ score, output, ...formats, tests }, undefined, 2)}\n`
}
