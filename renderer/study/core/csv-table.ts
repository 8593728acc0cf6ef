import { escapeFormula, rawCsvLines, type Cell } from '../../domain/csv'
import type { Column } from './columns'

export type Dialect = 'standard' | 'excel-comma' | 'excel-semicolon'

const ROWS_PER_PIECE = 500

/** Excel shows a short whole number, and a version, as they were written. */
const SURVIVES_EXCEL = /^(0|-?[1-9]\d{0,10}|\d\.\d+\.\d\d?)$/
/** The letters that may stand in a number, a time or a date, in the languages of western Europe. */
const NUMERIC_WORDS =
  /(?<=[\d.,]\s*)(e|t|[ap]m?)(?!\p{L})|(?<!\p{L})(j[aä]n|ene|gen|f[eé][bv]|m[aä]r|mr[tz]|a[bpv]r|ma[giy]|mei|ju[iln]|giu|lug|a[ou][gû]|ago|se[pt]|o[cktu]t|nov|d[eéi][cz])\p{L}*/giu
const TRUTH_OR_ERROR =
  /^(true|false|wahr|falsch|vrai|faux|verdad(er|eir)o|vero|falso|(on)?waar|#.*)$/i

/** Text such as 007, .5, 50%, MAR1 or TRUE, which a spreadsheet would turn into something else. */
function wouldChange(text: string): boolean {
  if (TRUTH_OR_ERROR.test(text)) return true
  return (
    /\d/.test(text) && !SURVIVES_EXCEL.test(text) && !/\p{L}/u.test(text.replace(NUMERIC_WORDS, ''))
  )
}

function textIn(dialect: Dialect, text: string): string {
  if (escapeFormula(text) !== text) return escapeFormula(text)
  return dialect !== 'standard' && wouldChange(text) ? `="${text.replaceAll('"', '""')}"` : text
}

export const toSixDecimals = (value: number): number => Math.round(value * 1e6) / 1e6

/** For a test's figures, where a small p must not be rounded to 0. */
export const toTenDigits = (value?: number): Cell => value && Number(value.toPrecision(10))

/** Text is guarded before numbers become text, or -1,5 would be taken for a formula. */
function cellIn(dialect: Dialect, cell: Cell): Cell {
  if (typeof cell === 'string') return textIn(dialect, cell)
  if (typeof cell !== 'number') return cell
  const number = toSixDecimals(cell)
  return dialect === 'excel-semicolon' ? String(number).replace('.', ',') : number
}

/** A CSV file in pieces, so that a large one is never held whole. */
export async function* csvTable<Row>(
  columns: readonly Column<Row>[],
  rows: readonly Row[],
  dialect: Dialect = 'standard',
): AsyncGenerator<string> {
  const delimiter = dialect === 'excel-semicolon' ? ';' : ','
  const linesOf = (cells: Cell[][]): string => rawCsvLines(cells, delimiter)
  const byteOrderMark = dialect === 'standard' ? '' : '\uFEFF'
  yield byteOrderMark + linesOf([columns.map(([name]) => name)])
  for (let from = 0; from < rows.length; from += ROWS_PER_PIECE) {
    const piece = rows.slice(from, from + ROWS_PER_PIECE)
    yield linesOf(piece.map((row) => columns.map(([, , cell]) => cellIn(dialect, cell(row)))))
  }
}
