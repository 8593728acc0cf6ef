import Papa from 'papaparse'

export type Cell = number | string | boolean | null | undefined

// Papa's own pattern misses cells that span lines.
export const FORMULA = /^[=+\-@\t\r]/

/** RFC 4180 lines, each ended. Text that a spreadsheet would run gets an apostrophe in front. */
export function csvLines(rows: readonly (readonly Cell[])[]): string {
  if (rows.length === 0) return ''
  return `${Papa.unparse([...rows], { escapeFormulae: FORMULA })}\r\n`
}
