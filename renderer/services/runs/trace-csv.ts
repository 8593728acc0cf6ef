import { csvLines } from '../../domain/csv'
import type { SavedRun } from '../../domain/engine/run-file'
import { traceRows, type Cells } from '../../domain/engine/trace'
import { nextTask } from '../next-task'

const ROWS_AT_A_TIME = 500

/** Yields to the event loop between batches, so that windows stay responsive. */
async function* inBatches(rows: Iterable<Cells>): AsyncGenerator<Cells[]> {
  let batch: Cells[] = []
  for (const row of rows) {
    if (batch.push(row) < ROWS_AT_A_TIME) continue
    yield batch
    batch = []
    await nextTask()
  }
  yield batch
}

/** CSV in chunks. Things such as bombs come and go, so a first pass finds the columns. */
export async function* csvOfRows(rows: () => Iterable<Cells>): AsyncGenerator<string> {
  const names = new Set<string>()
  for await (const batch of inBatches(rows())) {
    for (const row of batch) for (const name in row) names.add(name)
  }
  const columns = [...names]
  if (columns.length > 0) yield csvLines([columns])
  for await (const batch of inBatches(rows())) {
    yield csvLines(batch.map((row) => columns.map((name) => row[name])))
  }
}

/** A run's ticks as CSV. It ends early once `signal` is aborted. */
export async function* traceCsv(
  run: SavedRun,
  signal: AbortSignal,
  onProgress: (share: number) => void,
): AsyncGenerator<string> {
  let read = 0
  yield* csvOfRows(function* () {
    for (const row of traceRows(run)) {
      if (signal.aborted) return
      // There are two passes.
      if (++read % ROWS_AT_A_TIME === 0) onProgress(read / 2 / (run.script.length + 1))
      yield row
    }
  })
}
