import Papa from 'papaparse'
import { numberFromText } from '../engine/fields'
import { InputError, messageOf } from '../errors'
import { quoted } from '../words'
import type { Column } from './columns'
import { COORDINATES, findHeader, nameOf, type Header } from './list-header'
import { LONGEST_CONDITION, MOST_STUDY_TRIALS, type ListedTrial } from './study'
import { SCENE } from './task'

export const LIST_COLUMNS: readonly Column<ListedTrial>[] = (
  [...COORDINATES, 'condition'] as const
).map((name) => [name, '', (trial) => trial[name]])

function coordinate(cell: string, most: number): number {
  if (cell === '') throw new InputError('It is empty.')
  // No screen is 12,345 pixels wide, so there the comma is a decimal one.
  const value = numberFromText(cell.replace(/\s*px$/i, '').replace(/^(\d{2,3}),(\d+)$/, '$1.$2'))
  if (Number.isNaN(value)) throw new InputError(`${quoted(cell)} is not a number.`)
  if (value < 0 || value > most)
    throw new InputError(`${value} is outside the scene, which runs from 0 to ${most}.`)
  return value
}

function condition(cell: string): string {
  if (cell.includes('\uFFFD'))
    throw new InputError('It has letters that are not UTF-8. Save the list as "CSV UTF-8".')
  if (cell.length > LONGEST_CONDITION)
    throw new InputError(`It is longer than ${LONGEST_CONDITION} characters.`)
  // Our own CSV files guard a formula with an apostrophe.
  const text = cell.replace(/^'(?=[=+\-@])/, '')
  // Names that look the same must be one condition.
  return text.replace(/\p{Zs}/gu, ' ').normalize()
}

function trialIn(cells: readonly string[], row: number, { names }: Header): ListedTrial {
  if (cells.slice(names.length).some((cell) => cell !== '')) {
    throw new InputError(
      `Row ${row}, column ${names.length + 1}: The row is longer than the header. Put quotes around a cell that holds the separator.`,
    )
  }
  function read<Value>(name: string, convert: (cell: string) => Value): Value {
    try {
      return convert(cells[names.indexOf(name)] ?? '')
    } catch (error) {
      throw new InputError(`Row ${row}, column ${name}: ${messageOf(error)}`)
    }
  }
  const x = (cell: string): number => coordinate(cell, SCENE.width)
  const y = (cell: string): number => coordinate(cell, SCENE.height)
  const dots = { x1: read('x1', x), y1: read('y1', y), x2: read('x2', x), y2: read('y2', y) }
  if (dots.x1 === dots.x2 && dots.y1 === dots.y2)
    throw new InputError(`Row ${row}, columns x2 and y2: Both dots are in one place.`)
  return { ...dots, condition: read('condition', condition) }
}

/** A list as a spreadsheet saves it. Throws an InputError that names the row and the column. */
export function readTrialList(saved: string): ListedTrial[] {
  if (saved.includes('\0'))
    throw new InputError(
      'It is a workbook, or text in an unmarked encoding. Save it as "CSV UTF-8".',
    )
  const text = saved.replace(/\r\n?/g, '\n')
  const header = findHeader(text)
  const { data, errors } = Papa.parse<string[]>(text, {
    delimiter: header.delimiter,
    newline: '\n',
  })
  const trials: ListedTrial[] = []
  for (const [index, untrimmed] of data.entries()) {
    const cells = untrimmed.map((cell) => cell.trim())
    if (index <= header.row || cells.every((cell) => cell === '')) continue
    // Lists that were pasted together repeat their header.
    if (cells.map(nameOf).join() === header.names.join()) continue
    if (errors.some(({ row }) => row === index))
      throw new InputError(
        `Row ${index + 1}, column ${cells.length}: A quote is not closed where the cell ends.`,
      )
    if (trials.push(trialIn(cells, index + 1, header)) > MOST_STUDY_TRIALS)
      throw new InputError(`It has more than the limit of ${MOST_STUDY_TRIALS} trials.`)
  }
  if (trials.length === 0)
    throw new InputError(`There are no trials under the header in row ${header.row + 1}.`)
  return trials
}
