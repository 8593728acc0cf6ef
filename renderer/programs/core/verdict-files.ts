import { csvLines } from '../../domain/csv'
import { escapeControls } from '../../domain/text'
import { counted } from '../../domain/words'
import { pointsOf, pointsWith, type Assignment } from './assignment'
import { describeLocation, summarise, type Verdict } from './verdicts'

export const VERDICTS_HEADER = csvLines([['file', 'check', 'verdict', 'line', 'message']])

/** Names the file if the line is not in the main one. */
function messageOf({ message, location }: Verdict, main: string): string {
  const where = location && location.file !== main ? `In ${location.file}: ` : ''
  return escapeControls(where + message)
}

export interface CheckedFile {
  /** Where the program is, as the user would name it. */
  readonly file: string
  /** Its name in its own folder. */
  readonly main: string
}

export function verdictsCsv({ file, main }: CheckedFile, verdicts: readonly Verdict[]): string {
  const name = escapeControls(file)
  return csvLines(
    verdicts.map((one) => [name, one.check, one.verdict, one.location?.line, messageOf(one, main)]),
  )
}

export interface ClassRow extends CheckedFile {
  readonly student: string
  /** Once it has been checked. */
  readonly verdicts?: readonly Verdict[]
}

/** Each failure, or else the reason for the first skipped check. */
export function reasonsOf({ main, verdicts }: ClassRow): string {
  if (!verdicts) return 'Not checked yet.'
  const failed = verdicts.filter(({ verdict }) => verdict === 'fail')
  const listed =
    failed.length > 0 ? failed : verdicts.filter(({ verdict }) => verdict === 'skipped').slice(0, 1)
  const reasonOf = (one: Verdict): string =>
    `${[one.check, one.location && describeLocation(one.location, main)].filter(Boolean).join(', ')}: ${one.message}`
  return listed.map(reasonOf).join(' | ')
}

/** Gradescope's `results.json`: each check's points. Those of a skipped one await the teacher. */
export function gradescopeJson(
  assignment: Pick<Assignment, 'checks' | 'points'>,
  { main }: CheckedFile,
  verdicts: readonly Verdict[],
): string {
  const { checks } = assignment
  const tests = verdicts.map((one, index) => {
    const isPass = one.verdict === 'pass'
    const where = one.location ? ` (line ${one.location.line})` : ''
    const marks =
      one.verdict === 'skipped'
        ? { output: `Not judged. ${one.message}` }
        : {
            score: isPass ? pointsOf(assignment, one.check) : 0,
            max_score: pointsOf(assignment, one.check),
            status: isPass ? 'passed' : 'failed',
            output: messageOf(one, main) + where,
          }
    return { name: `${one.check}: ${checks[one.check]}`, number: String(index + 1), ...marks }
  })
  const [score, waiting] = [
    pointsWith(assignment, verdicts, 'pass'),
    pointsWith(assignment, verdicts, 'skipped'),
  ]
  const awaited = ` ${counted(waiting, 'point')} ${waiting === 1 ? 'awaits' : 'await'} the teacher, and ${waiting === 1 ? 'is' : 'are'} not in this score yet.`
  const output = summarise(verdicts) + (waiting > 0 ? awaited : '')
  // A program's output must never be taken for HTML.
  const formats = { output_format: 'text', test_output_format: 'text', test_name_format: 'text' }
  return `${JSON.stringify({ score, output, ...formats, tests }, undefined, 2)}\n`
}
