import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { rowsOf } from '../tickworld'

export const RELEASE = join(import.meta.dirname, 'fixtures', '37439a0')

export const recorded = (name) => readFileSync(join(RELEASE, name))

/** The rows of a CSV, with only the columns that the recorded one has. More may have been added. */
export function inRecordedColumns(recordedCsv, csv) {
  const columns = Object.keys(rowsOf(recordedCsv)[0])
  return rowsOf(csv).map((row) => Object.fromEntries(columns.map((name) => [name, row[name]])))
}
