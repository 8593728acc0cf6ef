import { InputError } from '../../domain/errors'
import { isOurColumn } from './columns'

export const COORDINATES = ['x1', 'y1', 'x2', 'y2'] as const
export const MAX_TITLE_ROWS = 100
const MAX_COLUMNS = 100

export type TextRows = readonly (readonly string[])[]

/** The optional columns that control a trial, and the other names that people give them. */
const OPTIONAL_COLUMNS = {
  condition: /^cond(ition)?s?(name|label|id)?$/,
  show_ms: /^(show|display)(time|duration)?(ms)?$/,
  delay_ms: /^delay(time|duration)?(ms)?$/,
  block: /^blocks?(n|no|nr|num|number|name|id)?$/,
}
export type ColumnRole = (typeof COORDINATES)[number] | keyof typeof OPTIONAL_COLUMNS

export interface ListColumn {
  /** As the file has it. */
  readonly heading: string
  /** Undefined for a column that is only copied into the exports. */
  readonly role: ColumnRole | undefined
  /** Its name in the exports. Empty where it has no heading. */
  readonly name: string
}

/** "X 1", "x_1" and "x1 (px)" are all x1. */
export function keyOf(cell: string): string {
  return cell
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s_"()[\].\p{Cf}-]/gu, '')
    .replace(/(px|pixels)$/, '')
}

/** A heading as a name that R and SPSS take: "Target side" is target_side. */
export function columnNameOf(heading: string): string {
  const words =
    heading
      .normalize('NFKC')
      .toLowerCase()
      .match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu) ?? []
  return words.join('_').replace(/(?<=^.{50}).+/u, '')
}

/** The name, with a number added if it is taken. */
export function unusedName(wanted: string, taken: readonly string[]): string {
  let name = wanted
  for (let copy = 2; taken.includes(name); copy++) name = `${wanted}_${copy}`
  return name
}

const missingIn = (cells: readonly string[]): string[] =>
  COORDINATES.filter((name) => !cells.map(keyOf).includes(name))

/** The row that names the most coordinates, counted from 0, and those that it lacks. */
export function likeliestHeader(rows: TextRows): { row: number; missing: string[] } {
  const candidates = rows
    .slice(0, MAX_TITLE_ROWS)
    .map((cells, row) => ({ row, missing: missingIn(cells) }))
  return (
    candidates.toSorted((one, other) => one.missing.length - other.missing.length)[0] ?? {
      row: 0,
      missing: [...COORDINATES],
    }
  )
}

export function columnsOf(headings: readonly string[], row: number): ListColumn[] {
  const where = `Row ${row}, the header,`
  if (headings.filter((heading) => heading !== '').length > MAX_COLUMNS)
    throw new InputError(`${where} has more than the limit of ${MAX_COLUMNS} columns.`)
  const keys = headings.map(keyOf)
  const roles = new Map<number, ColumnRole>()
  for (const role of [
    ...COORDINATES,
    ...(Object.keys(OPTIONAL_COLUMNS) as (keyof typeof OPTIONAL_COLUMNS)[]),
  ]) {
    const exact = keys.indexOf(keyOf(role))
    if (exact !== keys.lastIndexOf(keyOf(role)))
      throw new InputError(`${where} has the column ${role} twice.`)
    const alias =
      role in OPTIONAL_COLUMNS ? OPTIONAL_COLUMNS[role as keyof typeof OPTIONAL_COLUMNS] : undefined
    roles.set(exact >= 0 ? exact : keys.findIndex((key) => alias?.test(key)), role)
  }
  const taken: string[] = []
  return headings.map((heading, at) => {
    const role = roles.get(at)
    if (role || heading === '') return { heading, role, name: role ?? '' }
    const plain = columnNameOf(heading) || String(at + 1)
    const wanted = isOurColumn(plain) || !/^\p{L}/u.test(plain) ? `list_${plain}` : plain
    const name = unusedName(wanted, taken)
    taken.push(name)
    return { heading, role, name }
  })
}

const USES: Readonly<Partial<Record<ColumnRole, string>>> = {
  condition: 'names the condition',
  show_ms: 'sets the display time, which is exported as planned_ms',
  delay_ms: 'sets the delay',
  block: 'makes the blocks, and is exported as list_block',
}

/** Says how each column is used. */
export function columnsInWords(columns: readonly ListColumn[]): string[] {
  const others = columns.flatMap(({ heading, role, name }) => {
    const use = role
      ? USES[role]
      : `is carried into the exports${name === heading ? '' : ` as ${name}`}`
    return name && use ? `“${heading}” ${use}.` : []
  })
  return ['x1, y1, x2 and y2 place the dots.', ...others]
}
