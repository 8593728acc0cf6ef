import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { gunzipSync } from 'node:zlib'
import { rowsOf } from '../tickworld'
import { CORRECTIONS } from './corrections'

export const RELEASE = join(import.meta.dirname, 'fixtures', '14aff71')

/** What the release printed, by command line. */
export function printedByRelease() {
  return JSON.parse(gunzipSync(readFileSync(join(RELEASE, 'printed.json.gz'))).toString())
}

/** The recorded rows as they should be now, and the corrections that this took. */
export function corrected(source, csv) {
  const used = new Set()
  const rows = rowsOf(csv).map((recorded) =>
    CORRECTIONS.reduce((row, correction) => {
      const cells = correction.cellsNow(source, row) ?? {}
      if (Object.entries(cells).some(([name, cell]) => row[name] !== cell)) used.add(correction)
      return { ...row, ...cells }
    }, recorded),
  )
  return { rows, used }
}

/** Each recorded cell that is missing or differs. Columns may have been added, or have moved. */
export function differences(source, recordedCsv, csv) {
  const [{ rows }, now] = [corrected(source, recordedCsv), rowsOf(csv)]
  if (rows.length !== now.length) return [`${now.length} rows, and not ${rows.length}`]
  return rows
    .flatMap((row, at) =>
      Object.entries(row)
        .filter(([name, cell]) => now[at][name] !== cell)
        .map(([name, cell]) => `Row ${at + 1}, ${name}: ${now[at][name]}, and not ${String(cell)}`),
    )
    .slice(0, 10)
}
