import { unzipSync } from 'fflate'
import readExcelFile from 'read-excel-file/universal'
import { InputError } from '../../domain/errors'
import { likeliestHeader } from '../../domain/study/list-header'
import { listFromRows, type TrialList } from '../../domain/study/trial-list'
import type { Bytes } from '../host'

const MOST_UNPACKED_BYTES = 50e6

function unpackedSize(bytes: Bytes): number {
  let size = 0
  unzipSync(bytes, {
    filter({ originalSize }) {
      size += originalSize
      return false
    },
  })
  return size
}

function shown(cell: unknown): string {
  if (cell instanceof Date) return cell.toISOString().replace('T00:00:00.000Z', '')
  // A formula's 0.1 + 0.2 is shown as 0.3, and meant so.
  if (typeof cell === 'number') return String(Number(cell.toPrecision(15)))
  if (typeof cell === 'boolean') return cell ? 'TRUE' : 'FALSE'
  return typeof cell === 'string' ? cell : ''
}

async function sheetsIn(bytes: Bytes): Promise<{ name: string; rows: string[][] }[]> {
  try {
    if (unpackedSize(bytes) > MOST_UNPACKED_BYTES)
      throw new InputError(
        `Unpacked, it is larger than the limit of ${MOST_UNPACKED_BYTES / 1e6} MB.`,
      )
    const sheets = await readExcelFile(new Blob([bytes]))
    return sheets.map(({ sheet, data }) => ({
      name: sheet,
      rows: data.map((row) => row.map(shown)),
    }))
  } catch (error) {
    if (error instanceof InputError) throw error
    throw new InputError(
      'It is damaged, or another kind of workbook. Save it as .xlsx or "CSV UTF-8".',
    )
  }
}

/** From the first sheet that has the header. */
export async function readWorkbookList(bytes: Bytes): Promise<TrialList> {
  const sheets = await sheetsIn(bytes)
  const lacks = ({ rows }: (typeof sheets)[number]): number => likeliestHeader(rows).missing.length
  const [best] = sheets.toSorted((one, other) => lacks(one) - lacks(other))
  const { trials, notes } = listFromRows(best?.rows ?? [])
  const others = sheets
    .filter((sheet) => sheet !== best && sheet.rows.length > 0)
    .map(({ name }) => `“${name}”`)
  const which =
    others.length === 0 ? [] : [`The sheet “${best?.name}” was read, and not ${others.join(', ')}.`]
  return { trials, notes: [...notes, ...which] }
}
