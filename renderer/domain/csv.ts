import Papa from 'papaparse'

export type Cell = number | string | boolean | null | undefined

/** Text that a spreadsheet would run gets an apostrophe in front. A name such as -45 is no formula. */
export function escapeFormula(text: string): string {
  return /^[=+\-@\t\r]/.test(text) && !/^-[1-9]\d{0,10}$/.test(text) ? `'${text}` : text
}

/** RFC 4180 lines, each with its line ending. The caller must have escaped any formulas. */
export function rawCsvLines(rows: readonly (readonly Cell[])[], delimiter = ','): string {
  return rows.length === 0 ? '' : `${Papa.unparse([...rows], { delimiter })}\r\n`
}

export function csvLines(rows: readonly (readonly Cell[])[]): string {
  return rawCsvLines(
    rows.map((row) => row.map((cell) => (typeof cell === 'string' ? escapeFormula(cell) : cell))),
  )
}
