import { pointOfTrial, type Batch } from '../core/batch'
import { playBatch } from '../core/pool'
import { rowsHeader } from '../core/rows-csv'
import { summaryCsv } from '../core/summary-csv'
import { call } from '../../host/requests'
import { exportInPieces } from '../../ui/long-export'
import { saveFile } from '../../ui/save-file'
import { attempt } from '../../ui/toasts'
import type { BatchResults } from './BatchRunner'
import { webThreads } from './threads'

/** Opens a trial in its simulation's window. The trial is played again from its seed. */
export function openTrialWindow(batch: Batch, trial: number): void {
  const settings = batch.points[pointOfTrial(batch, trial)] ?? {}
  const simulation = batch.simulation.id
  attempt(() => call('trials:openTrial', { simulation, settings, trial, batchSeed: batch.seed }))
}

function csvName({ simulation, seed }: Batch, part: string): string {
  return `${simulation.id}-${seed}-${part}.csv`
}

export function exportSummary({ batch, findings }: BatchResults): Promise<void> {
  const options = { title: 'Export the summary', name: csvName(batch, 'summary') }
  return saveFile(options, new Blob([summaryCsv(batch, findings)]))
}

/** No rows were kept, so the trials are played again, straight into the file. */
export function exportRows({ batch, findings: { done } }: BatchResults): Promise<void> {
  const options = { title: 'Export the rows', name: csvName(batch, 'trials') }
  return exportInPieces(options, async function* (signal, onProgress) {
    yield rowsHeader(batch.simulation)
    for await (const chunk of playBatch({ ...batch, last: done }, 'csv', webThreads, signal)) {
      yield chunk.csv
      onProgress((chunk.first + chunk.count - 1) / done)
    }
  })
}
