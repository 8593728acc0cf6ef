import Papa from 'papaparse'
import { InputError } from '../errors'

export const COORDINATES = ['x1', 'y1', 'x2', 'y2'] as const

const DELIMITERS = [',', ';', '\t', '|']
const MOST_TITLE_ROWS = 100

export interface Header {
  readonly delimiter: string
  /** Counted from 0. */
  readonly row: number
  readonly names: readonly string[]
}

/** "X 1", "x_1" and "x1 (px)" are all x1, and "Conditions" is condition. */
export function nameOf(cell: string): string {
  return cell
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s_"\p{Cf}]/gu, '')
    .replace(/[([]?(px|pixels)[)\]]?$/, '')
    .replace(/^conditions$/, 'condition')
}

/** The row that names the most coordinates, under whichever delimiter makes it do so. */
export function findHeader(text: string): Header {
  const candidates = DELIMITERS.flatMap((delimiter) =>
    Papa.parse<string[]>(text, { delimiter, newline: '\n', preview: MOST_TITLE_ROWS }).data.map(
      (cells, row) => {
        const names = cells.map(nameOf)
        return {
          delimiter,
          row,
          names,
          missing: COORDINATES.filter((name) => !names.includes(name)),
        }
      },
    ),
  )
  const [best] = candidates.toSorted((one, other) => one.missing.length - other.missing.length)
  if (!best || best.missing.length === COORDINATES.length)
    throw new InputError(
      'No row names the columns x1, y1, x2 and y2. Add that header above the trials.',
    )
  const where = `Row ${best.row + 1}, the header,`
  if (best.missing.length > 0)
    throw new InputError(`${where} has no column ${best.missing.join(' or ')}.`)
  for (const name of [...COORDINATES, 'condition'])
    if (best.names.indexOf(name) !== best.names.lastIndexOf(name))
      throw new InputError(`${where} has the column ${name} twice.`)
  return best
}
