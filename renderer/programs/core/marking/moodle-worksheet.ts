// Fills in the grading worksheet that a teacher downloaded from Moodle. Its headers are in the
// site's language, and Moodle skips a row whose date is stale, so we cannot write one of our own.
import Papa from 'papaparse'
import { escapeFormula, rawCsvLines } from '../../../domain/csv'
import { InputError } from '../../../domain/errors'
import { counted } from '../../../domain/words'
import { feedbackLines, sortOut, type ClassExport, type MarkedStudent } from './feedback'
import { scaledTotal, scalingNotes } from './gradebooks'

type SheetRow = string[]

/** As in "Participant 12". */
const IDENTIFIER = /^(\D+)(\d+)$/
const AMOUNT = /^\d+([.,]\d+)?$/
const HOW_TO_GET = 'In the assignment’s Submissions, choose Download grading worksheet.'

const lettersOf = (text: string): string =>
  text
    .normalize()
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '')

interface SheetColumns {
  readonly grade: number
  readonly maximum: number
  /** These are -1 if the sheet has none. */
  readonly feedback: number
  readonly group: number
}

/** In any language, the grade comes just before the maximum, and the comments after the dates. */
function columnsOf(header: SheetRow, rows: readonly SheetRow[]): SheetColumns {
  const named = (name: string): number =>
    header.findIndex((one) => one.trim().toLowerCase() === name)
  const cellsAt = (column: number): string[] => rows.map((row) => row[column]?.trim() ?? '')
  const isMaximum = (column: number): boolean =>
    new Set(cellsAt(column)).size === 1 &&
    AMOUNT.test(cellsAt(column)[0] ?? '') &&
    cellsAt(column - 1).every((cell) => cell === '' || AMOUNT.test(cell))
  const maximum = header.findLastIndex((_name, column) => column > 1 && isMaximum(column))
  if (maximum < 0)
    throw new InputError(
      'It has no maximum grade. The assignment must be graded in points, and not on a scale or by a rubric.',
    )
  const last = header.length - 1
  // A date that is not set is shown as a dash, so only the comments can be empty.
  const endsWithComments = last > maximum + 2 && cellsAt(last).includes('')
  const feedback = named('identifier') < 0 && endsWithComments ? last : named('feedback comments')
  return { grade: maximum - 1, maximum, feedback, group: named('group') }
}

/** A group's folder has the group's number, so a number counts only if the name agrees too. */
function rowsOf(
  { account }: MarkedStudent,
  rows: readonly SheetRow[],
  { group }: SheetColumns,
): SheetRow[] {
  if (account?.site !== 'moodle') return []
  const name = lettersOf(account.download.replace(/(_\d+)?_assignsubmission_.*/s, ''))
  const own = rows.filter(([identifier = '', fullName = '']) => {
    const [, word = '', id] = IDENTIFIER.exec(identifier) ?? []
    const isNamed = lettersOf(fullName) !== '' && name.endsWith(lettersOf(fullName))
    return id === account.id && (isNamed || name === lettersOf(word))
  })
  return own.length > 0
    ? own
    : rows.filter((row) => name !== '' && lettersOf(row[group] ?? '') === name)
}

/** Moodle shows feedback as HTML. */
function htmlOf(lines: readonly string[]): string {
  const escaped = lines.map((line) => line.replace(/[&<>]/g, (sign) => `&#${sign.charCodeAt(0)};`))
  return `<p>${escaped.join('<br>')}</p>`
}

/** An `InputError` says what is wrong with a sheet that is not Moodle's. */
export function fillMoodleWorksheet(
  sheet: string,
  title: string,
  students: readonly MarkedStudent[],
): ClassExport {
  const { data } = Papa.parse<SheetRow>(sheet, { skipEmptyLines: 'greedy' })
  const start = data.findIndex(
    (row) => row.filter(Boolean).length > 3 && IDENTIFIER.test(row[0] ?? ''),
  )
  const [header, rows] = [data[start - 1], data.slice(start)]
  if (!header) throw new InputError(`It is not Moodle’s grading worksheet. ${HOW_TO_GET}`)
  const columns = columnsOf(header, rows)
  const maximum = rows[0]?.[columns.maximum]?.trim() ?? ''
  const outOf = Number(maximum.replace(',', '.'))
  const sorted = sortOut(students, (one) =>
    rowsOf(one, rows, columns).length > 0
      ? undefined
      : 'The worksheet has no row with their number and name.',
  )
  for (const student of sorted.included)
    for (const row of rowsOf(student, rows, columns)) {
      const grade = String(scaledTotal(student, outOf))
      row[columns.grade] = maximum.includes(',') ? grade.replace('.', ',') : grade
      if (columns.feedback >= 0) row[columns.feedback] = htmlOf(feedbackLines(title, student))
    }
  const matched = new Set(students.flatMap((one) => rowsOf(one, rows, columns)))
  const filled = [columns.grade, columns.feedback].flatMap((column) => header[column] ?? [])
  const notes = [
    `Filled in: ${filled.join(', ')}.`,
    ...scalingNotes(students, outOf),
    ...(matched.size < rows.length
      ? [
          `Left as they were: ${counted(rows.length - matched.size, 'row')} with no submission here.`,
        ]
      : []),
  ]
  const safe = [header, ...rows].map((row) =>
    row.map((cell) => (cell === '-' ? cell : escapeFormula(cell))),
  )
  return { ...sorted, content: rawCsvLines(safe), notes }
}
