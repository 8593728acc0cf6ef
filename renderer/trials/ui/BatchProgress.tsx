import { Download, Square } from 'lucide-react'
import type { ReactNode } from 'react'
import { cappedNote, totalOf } from '../core/batch'
import { counted, rounded } from '../../domain/words'
import { longExport } from '../../ui/long-export'
import { useStore } from '../../ui/store'
import { attempt } from '../../ui/toasts'
import { exportRows, exportSummary } from './actions'
import type { BatchResults } from './BatchRunner'

/** It stays the same during a run, so that a screen reader is not flooded. */
function statusText({ batch, findings: { done, capped }, state, seconds }: BatchResults): string {
  const noun = batch.simulation.bot ? 'simulated trial' : 'trial'
  if (state === 'running') return `Running ${counted(totalOf(batch), noun)}…`
  const lead = state === 'done' ? 'Ran' : 'Cancelled after'
  const sentence = `${lead} ${counted(done, noun)} in ${rounded(seconds, 2)} s, on seed ${batch.seed}.`
  return capped > 0 ? `${sentence} ${cappedNote(capped)}` : sentence
}

interface BatchProgressProps {
  results: BatchResults | undefined
  onCancel: () => void
}

/** The status of the batch, with Cancel while it runs and the exports afterward. */
export function BatchProgress({ results, onCancel }: BatchProgressProps): ReactNode {
  const isExporting = useStore(longExport) !== undefined
  const done = results?.findings.done ?? 0
  return (
    <div className="row wrap progress">
      <p role="status" data-testid="trials-status">
        {results ? statusText(results) : 'No trials with these settings yet.'}
      </p>
      {results?.state === 'running' ? (
        <>
          <progress aria-label="Trials done" value={done} max={totalOf(results.batch)} />
          <span className="hint done">{done.toLocaleString('en')}</span>
          <button onClick={onCancel}>
            <Square /> Cancel
          </button>
        </>
      ) : (
        <>
          <span className="spacer" />
          <button
            disabled={done === 0 || isExporting}
            onClick={() => attempt(() => results && exportRows(results))}
          >
            <Download /> Rows as CSV
          </button>
          <button
            disabled={done === 0}
            onClick={() => attempt(() => results && exportSummary(results))}
          >
            <Download /> Summary as CSV
          </button>
        </>
      )}
    </div>
  )
}
