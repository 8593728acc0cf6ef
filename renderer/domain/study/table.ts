import { guarded, joinedLines, type Cell } from '../csv'
import type { Column } from './columns'

export type Dialect = 'standard' | 'excel-comma' | 'excel-semicolon'

const ROWS_PER_PIECE = 1000

/** Text such as 007, 1-2 or 1e3, which Excel would turn into another number or a date. */
const LOOKS_NUMERIC = /^\d[\d.,:/e -]*$/i
/** Excel shows a short whole number, and a version, as they were written. */
const SURVIVES_EXCEL = /^(0|[1-9]\d{0,10}|\d\.\d+\.\d\d?)$/

function textIn(dialect: Dialect, text: string): string {
  if (guarded(text) !== text) return guarded(text)
  const isAtRisk = dialect !== 'standard' && LOOKS_NUMERIC.test(text) && !SURVIVES_EXCEL.test(text)
  return isAtRisk ? `="${text}"` : text
}

/** Text is guarded before numbers become text, or -1,5 would be taken for a formula. */
function cellIn(dialect: Dialect, cell: Cell): Cell {
  if (typeof cell === 'string') return textIn(dialect, cell)
  if (typeof cell !== 'number') return cell
  const number = Math.round(cell * 1e6) / 1e6
  return dialect === 'excel-semicolon' ? String(number).replace('.', ',') : number
}

/** A CSV file in pieces, so that a large one is never held whole. */
export async function* csvTable<Row>(
  columns: readonly Column<Row>[],
  rows: readonly Row[],
  dialect: Dialect = 'standard',
): AsyncGenerator<string> {
  const delimiter = dialect === 'excel-semicolon' ? ';' : ','
  const linesOf = (cells: Cell[][]): string => joinedLines(cells, delimiter)
  const byteOrderMark = dialect === 'standard' ? '' : '\uFEFF'
  yield byteOrderMark + linesOf([columns.map(([name]) => name)])
  for (let from = 0; from < rows.length; from += ROWS_PER_PIECE) {
    const piece = rows.slice(from, from + ROWS_PER_PIECE)
    yield linesOf(piece.map((row) => columns.map(([, , cell]) => cellIn(dialect, cell(row)))))
  }
}
