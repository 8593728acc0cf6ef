import { convertBinary } from '@borgar/xlsx-convert'
import { strFromU8, unzipSync } from 'fflate'
import { format, getLocale, isDateFormat } from 'numfmt'
import { InputError } from '../../domain/errors'
import { likeliestHeader } from '../core/list-header'
import { listFromRows, type TrialList } from '../core/trial-list'
import type { Bytes } from '../../services/host'

const MAX_UNPACKED_BYTES = 50e6
const MAX_CELLS = 500_000
const DAYS_FROM_1900_TO_1904 = 1462

/** These two stand for the date order of whichever computer opens the file, so ISO takes their place. */
const REGIONAL_DATES: ReadonlyMap<string, string> = new Map([
  ['m/d/yy', 'yyyy-mm-dd'],
  ['m/d/yy h:mm', 'yyyy-mm-dd h:mm'],
])

interface Sheet {
  readonly name: string
  /** Each cell as its number format shows it. */
  readonly rows: string[][]
  /** The same cells, with numbers as they are stored. */
  readonly unrounded: string[][]
  /** The address of a formula that was saved without its result, as a script saves them. */
  readonly uncalculated: string | undefined
}

function checkUnpackedSize(bytes: Bytes): void {
  let size = 0
  unzipSync(bytes, {
    filter({ originalSize }) {
      size += originalSize
      return false
    },
  })
  if (size > MAX_UNPACKED_BYTES)
    throw new InputError(`Unpacked, it is larger than the limit of ${MAX_UNPACKED_BYTES / 1e6} MB.`)
}

function xmlIn(bytes: Bytes, path: RegExp): string {
  const parts = unzipSync(bytes, { filter: ({ name }) => path.test(name) })
  return Object.values(parts)
    .map((part) => strFromU8(part))
    .join('')
}

/** Counted in the XML, because converting a million cells would freeze the app for many seconds. */
function checkCellCount(bytes: Bytes): void {
  const cells = xmlIn(bytes, /^xl\/worksheets\/[^/]+\.xml$/).match(/<\/c>/g) ?? []
  if (cells.length > MAX_CELLS)
    throw new InputError(
      `It has more than the limit of ${MAX_CELLS} filled cells. Save the list in a workbook of its own.`,
    )
}

/** In a date format that names its language, as [$-407] does, a slash stands for that language's separator. */
function datePattern(pattern: string): string {
  const language = /^\[\$-([\da-f]+)]/i.exec(pattern)?.[1]
  const separator = language && getLocale(parseInt(language, 16))?.format?.dateSep
  return separator
    ? pattern.replace(/(?<=[dmy])\/(?!pm?\b)/gi, `"${separator}"`)
    : (REGIONAL_DATES.get(pattern) ?? pattern)
}

function shown(value: string | number | boolean, pattern: string, from1904: boolean): string {
  // General would turn a long ID into 1.23457E+11.
  if (pattern === 'General' && Number.isInteger(value)) return String(value)
  const isDay = isDateFormat(pattern) && !/\[(h+|m+|s+)]/i.test(pattern)
  const shifted =
    typeof value === 'number' && isDay && from1904 ? value + DAYS_FROM_1900_TO_1904 : value
  return format(isDay ? datePattern(pattern) : pattern, shifted, { throws: false })
}

function unroundedText(value: number, pattern: string): string {
  // What a spreadsheet has turned into a date must not pass for a number, as 5/10 would.
  if (isDateFormat(pattern)) return format('yyyy-mm-dd h:mm', value)
  // A formula's 0.1 + 0.2 is meant as 0.3.
  return String(Number(value.toPrecision(15)))
}

function put(rows: string[][], address: string, text: string): void {
  const letters = address.replace(/\d+/, '')
  const row = Number(address.slice(letters.length))
  const column = letters.split('').reduce((sum, letter) => sum * 26 + parseInt(letter, 36) - 9, 0)
  const cells = (rows[row - 1] ??= [])
  cells[column - 1] = text
}

const withoutGaps = (rows: readonly (readonly (string | undefined)[] | undefined)[]): string[][] =>
  Array.from(rows, (cells = []) => Array.from(cells, (cell = '') => cell))

async function sheetsIn(bytes: Bytes): Promise<Sheet[]> {
  checkUnpackedSize(bytes)
  checkCellCount(bytes)
  // The converter misses that dates count from 1904 where LibreOffice writes "true" for 1.
  const from1904 = /date1904="(1|true)"/.test(xmlIn(bytes, /^xl\/workbook\.xml$/))
  const { sheets, styles } = await convertBinary(new Uint8Array(bytes).buffer, 'list.xlsx')
  return sheets.map(({ name, cells }) => {
    const [rows, unrounded]: [string[][], string[][]] = [[], []]
    let uncalculated: string | undefined
    for (const [address, { v: value = null, f: formula, s: style = 0 }] of Object.entries(cells)) {
      if (value === null && formula !== undefined) uncalculated ??= address
      if (value === null || value === '') continue
      const pattern = styles?.[style]?.numberFormat ?? 'General'
      const text = shown(value, pattern, from1904)
      put(rows, address, text)
      put(unrounded, address, typeof value === 'number' ? unroundedText(value, pattern) : text)
    }
    return { name, rows: withoutGaps(rows), unrounded: withoutGaps(unrounded), uncalculated }
  })
}

/** From the first sheet that has the header. */
export async function readWorkbookList(bytes: Bytes): Promise<TrialList> {
  const sheets = await sheetsIn(bytes).catch((error: unknown) => {
    if (error instanceof InputError) throw error
    throw new InputError(
      'It is damaged, or another kind of workbook. Save it as .xlsx or "CSV UTF-8".',
    )
  })
  const lacks = ({ rows }: Sheet): number => likeliestHeader(rows).missing.length
  const [best] = sheets.toSorted((one, other) => lacks(one) - lacks(other))
  if (best?.uncalculated)
    throw new InputError(
      `The formula in cell ${best.uncalculated} was saved without its result. Open the file in Excel or LibreOffice, and save it again.`,
    )
  // A number format writes thousands with a comma, as in 1,200.
  const { trials, notes } = listFromRows(best?.rows ?? [], true, best?.unrounded)
  const others = sheets
    .filter((sheet) => sheet !== best && sheet.rows.length > 0)
    .map(({ name }) => `“${name}”`)
  const which =
    others.length === 0 ? [] : [`The sheet “${best?.name}” was read, and not ${others.join(', ')}.`]
  return { trials, notes: [...notes, ...which] }
}
