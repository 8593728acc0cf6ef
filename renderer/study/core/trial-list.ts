import Papa from 'papaparse'
import { InputError, messageOf } from '../../domain/errors'
import { alternatives, quoted } from '../../domain/words'
import {
  checkInScene,
  coordinateIn,
  ORIGIN_ADVICE,
  millisecondsIn,
  PAIR,
  PAIR_ADVICE,
  textIn,
  typedCells,
} from './list-cells'
import {
  columnsInWords,
  columnsOf,
  COORDINATES,
  keyOf,
  likeliestHeader,
  MAX_TITLE_ROWS,
  type ListColumn,
  type ColumnRole,
  type TextRows,
} from './list-header'
import { MAX_STUDY_TRIALS, MIN_TIME_MS } from './settings'
import { MAX_CONDITION_LENGTH, type ListedTrial } from './study'
import { SCENE } from '../../simulations/midpoint/task'
import { MAX_CELL_LENGTH } from './trial'

const DELIMITERS = [',', ';', '\t', '|']

export interface TrialList {
  readonly trials: ListedTrial[]
  /** Says how each column is used. */
  readonly notes: readonly string[]
}

interface Row {
  /** The row's number in a spreadsheet. */
  readonly number: number
  readonly cells: readonly string[]
  /** The same cells for positions and times, which a sheet's number format must not round. */
  readonly unrounded: readonly string[]
}

function inCell<Value>({ number }: Row, column: string | number, read: () => Value): Value {
  try {
    return read()
  } catch (error) {
    throw new InputError(`Row ${number}, column ${column}: ${messageOf(error)}`)
  }
}

function findHeader(rows: TextRows): number {
  const { row, missing } = likeliestHeader(rows)
  if (missing.length === 0) return row
  const pair = rows
    .slice(0, MAX_TITLE_ROWS)
    .flat()
    .find((cell) => PAIR.test(cell))
  if (pair)
    throw new InputError(
      `Its positions are pairs, such as ${pair}. ${PAIR_ADVICE} ${ORIGIN_ADVICE}`,
    )
  throw new InputError(
    missing.length === COORDINATES.length
      ? 'No row names the columns x1, y1, x2 and y2. Add that header above the trials.'
      : `Row ${row + 1}, the header, has no column ${alternatives(missing)}.`,
  )
}

/** R and pandas number the rows in a first column without a heading. Any other such cell is a mistake. */
function checkHeadless(rows: readonly Row[], columns: readonly ListColumn[]): string[] {
  const isNumbered =
    columns[0]?.name === '' && rows.every(({ cells }) => /^\d+$/.test(cells[0] ?? ''))
  for (const { number, cells } of rows) {
    const at = cells.findIndex(
      (cell, index) => cell !== '' && !columns[index]?.name && !(isNumbered && index === 0),
    )
    if (at >= 0)
      throw new InputError(
        `Row ${number}, column ${at + 1}: ${quoted(cells[at])} is under no header. Give the column a name, or put quotes around a cell that holds the separator.`,
      )
  }
  return isNumbered ? ['The first column only numbers the rows, and is left out.'] : []
}

function checkDots(trial: ListedTrial, row: Row): void {
  for (const name of COORDINATES)
    inCell(row, name, () =>
      checkInScene(trial[name], name.startsWith('x') ? SCENE.width : SCENE.height),
    )
  if (trial.x1 === trial.x2 && trial.y1 === trial.y2)
    throw new InputError(`Row ${row.number}, columns x2 and y2: Both dots are in one place.`)
}

function checkNotFractions(trials: readonly ListedTrial[]): void {
  const all = trials.flatMap((trial) => COORDINATES.map((name) => trial[name]))
  if (all.some((value) => Math.abs(value) > 1)) return
  const centred = all.some((value) => value < 0) ? ` ${ORIGIN_ADVICE}` : ''
  throw new InputError(
    `Its positions look like fractions of the screen. Give pixels, in a scene of ${SCENE.width} × ${SCENE.height}: multiply x by ${SCENE.width}, and y by ${SCENE.height}.${centred}`,
  )
}

function trialsIn(
  rows: readonly Row[],
  columns: readonly ListColumn[],
  hasCommas: boolean,
): ListedTrial[] {
  const placeOf = (role: ColumnRole): number => columns.findIndex((column) => column.role === role)
  function column(at: number, longest: number): (string | number)[] {
    const name = columns[at]?.name ?? ''
    return typedCells(
      rows.map((row) => inCell(row, name, () => textIn(row.cells[at] ?? '', longest))),
      hasCommas,
    )
  }
  const blocks = placeOf('block') < 0 ? [] : column(placeOf('block'), MAX_CONDITION_LENGTH)
  const hasBlocks = blocks.some((block) => block !== '')
  const carried = columns.flatMap(({ role, name }, at) =>
    role || !name ? [] : { name, cells: column(at, MAX_CELL_LENGTH) },
  )

  return rows.map((row, at) => {
    const read = <Value>(role: ColumnRole, convert: (cell: string) => Value): Value =>
      inCell(row, role, () => convert(row.unrounded[placeOf(role)]?.trim() ?? ''))
    const [x1 = 0, y1 = 0, x2 = 0, y2 = 0] = COORDINATES.map((name) =>
      read(name, (cell) => coordinateIn(cell, hasCommas)),
    )
    const showMs = read('show_ms', (cell) => millisecondsIn(cell, false, MIN_TIME_MS))
    const delayMs = read('delay_ms', (cell) => millisecondsIn(cell, true, MIN_TIME_MS))
    if (hasBlocks && blocks[at] === '')
      throw new InputError(`Row ${row.number}, column block: It is empty.`)
    return {
      x1,
      y1,
      x2,
      y2,
      condition: inCell(row, 'condition', () =>
        textIn(row.cells[placeOf('condition')] ?? '', MAX_CONDITION_LENGTH),
      ),
      ...(showMs !== undefined && { showMs }),
      ...(delayMs !== undefined && { delayMs }),
      ...(hasBlocks && { block: blocks[at] }),
      ...(carried.length > 0 && {
        cells: Object.fromEntries(carried.map(({ name, cells }) => [name, cells[at] ?? ''])),
      }),
    }
  })
}

/** A list from a sheet's cells. Throws an InputError that names the row and the column. */
export function listFromRows(
  untrimmed: TextRows,
  hasCommas: boolean,
  unrounded: TextRows = untrimmed,
): TrialList {
  const all = untrimmed.map((cells) => cells.map((cell) => cell.trim()))
  const header = findHeader(all)
  const headings = all[header] ?? []
  const columns = columnsOf(headings, header + 1)
  const rows = all
    .map((cells, index) => ({ number: index + 1, cells, unrounded: unrounded[index] ?? [] }))
    .slice(header + 1)
    .filter(({ cells }) => cells.some((cell) => cell !== ''))
    // Lists that were pasted together repeat their header.
    .filter(
      ({ cells }) => !headings.every((heading, at) => keyOf(heading) === keyOf(cells[at] ?? '')),
    )
  if (rows.length === 0)
    throw new InputError(`There are no trials under the header in row ${header + 1}.`)
  if (rows.length > MAX_STUDY_TRIALS)
    throw new InputError(`It has more than the limit of ${MAX_STUDY_TRIALS} trials.`)
  const leftOut = checkHeadless(rows, columns)
  const trials = trialsIn(rows, columns, hasCommas)
  checkNotFractions(trials)
  rows.forEach((row, at) => trials[at] && checkDots(trials[at], row))
  return { trials, notes: [...columnsInWords(columns), ...leftOut] }
}

/** A list as a spreadsheet saves it, under whichever delimiter gives it a header. */
export function readTrialList(saved: string): TrialList {
  if (saved.includes('\0'))
    throw new InputError(
      'It is an old workbook, or text in an unmarked encoding. Save it as .xlsx or "CSV UTF-8".',
    )
  const text = saved.replace(/\r\n?/g, '\n')
  const parse = (delimiter: string, preview = 0): Papa.ParseResult<string[]> =>
    Papa.parse<string[]>(text, { delimiter, newline: '\n', preview })
  const [best] = DELIMITERS.map((delimiter) => {
    const { data } = parse(delimiter, MAX_TITLE_ROWS)
    return {
      delimiter,
      ...likeliestHeader(data),
      hasPairs: data.flat().some((cell) => PAIR.test(cell.trim())),
    }
  }).toSorted(
    (one, other) => one.missing.length - other.missing.length || +other.hasPairs - +one.hasPairs,
  )
  const { delimiter = ',', row: header = 0, missing = [] } = best ?? {}
  const { data, errors } = parse(delimiter)
  const unclosed = errors.find(({ row = 0 }) => row > header)?.row
  if (unclosed !== undefined && missing.length === 0)
    throw new InputError(
      `Row ${unclosed + 1}, column ${data[unclosed]?.length}: A quote is not closed where the cell ends.`,
    )
  return listFromRows(data, delimiter === ',')
}
