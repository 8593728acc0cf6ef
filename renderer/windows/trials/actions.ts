import { pointOfTrial, type Batch } from '../../domain/batch/batch'
import { playBatch } from '../../domain/batch/pool'
import { rowsHeader } from '../../domain/batch/rows-csv'
import { trialSeed } from '../../domain/batch/seeds'
import { summaryCsv } from '../../domain/batch/summary-csv'
import { call } from '../../host/requests'
import { Store } from '../../ui/store'
import { attempt, confirmSaved, notify } from '../../ui/toasts'
import type { BatchResults } from './runner'
import { webThreads } from './threads'

/** Opens a trial in its simulation's window. Its seed is all that it takes to play it again. */
export function openTrialWindow(batch: Batch, trial: number): void {
  const settings = batch.points[pointOfTrial(batch, trial)] ?? {}
  const seed = trialSeed(batch.seed, trial)
  attempt(() => call('trials:openTrial', { simulation: batch.simulation.id, settings, seed }))
}

export async function save(name: string, kind: 'csv' | 'png' | 'svg', data: Blob): Promise<void> {
  const bytes = new Uint8Array(await data.arrayBuffer())
  await confirmSaved(call('trials:saveFindings', { name, kind, bytes }))
}

function nameOf({ simulation, seed }: Batch, part: string): string {
  return `${simulation.id}-${seed}-${part}`
}

export function exportSummary({ batch, findings }: BatchResults): Promise<void> {
  return save(nameOf(batch, 'summary'), 'csv', new Blob([summaryCsv(batch, findings)]))
}

interface RowExport {
  readonly name: string
  readonly share: number
  readonly stop: AbortController
}

export const rowExport = new Store<RowExport | undefined>(undefined)

/** No rows were kept, so the trials are played again, straight into the file. */
export async function exportRows({ batch, findings: { done } }: BatchResults): Promise<void> {
  const name = await call('trials:beginRows', nameOf(batch, 'trials'))
  if (name === undefined) return
  const stop = new AbortController()
  let written = 0
  rowExport.set({ name, share: 0, stop })
  try {
    await call('trials:writeRows', rowsHeader(batch.simulation))
    for await (const chunk of playBatch({ ...batch, last: done }, 'csv', webThreads, stop.signal)) {
      await call('trials:writeRows', chunk.csv)
      written += chunk.count
      rowExport.set({ name, share: written / done, stop })
    }
  } finally {
    await call('trials:endRows', { keep: written === done }).finally(() => rowExport.set(undefined))
  }
  notify(
    'info',
    written === done ? `Saved ${name}.` : 'The export was cancelled. Nothing was saved.',
  )
}
