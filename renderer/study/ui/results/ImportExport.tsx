import { Download, Upload } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import { call } from '../../../host/requests'
import type { ExportKind } from '../../services/exports'
import { Select } from '../../../ui/controls'
import { attempt, confirmSaved } from '../../../ui/toasts'
import { Busy } from '../Status'
import type { ImportResult } from './ImportReport'

const KINDS: Record<ExportKind, string> = {
  workbook: 'Workbook (.xlsx)',
  standard: 'Standard CSV',
  'excel-comma': 'CSV for Excel, with commas',
  'excel-semicolon': 'CSV for Excel, with semicolons',
  summary: 'Summary CSV',
  'summary-comma': 'Summary for Excel, with commas',
  'summary-semicolon': 'Summary for Excel, with semicolons',
  'psych-ds': 'Psych-DS folder',
  data: 'Data file, to merge elsewhere',
}

interface ImportExportProps {
  study: string
  hasTrials: boolean
  onImport: (result: ImportResult) => void
  children: ReactNode
}

/** Imports data from other machines, and exports it for analysis. */
export function ImportExport({
  study,
  hasTrials,
  onImport,
  children,
}: ImportExportProps): ReactNode {
  const [kind, setKind] = useState<ExportKind>('workbook')
  const [busyText, setBusyText] = useState<string>()

  /** One thing at a time. The buttons stay enabled, so that they keep the focus. */
  function work(what: string, action: () => Promise<void>): void {
    if (busyText) return
    setBusyText(what)
    attempt(() => action().finally(() => setBusyText(undefined)))
  }

  async function merge(): Promise<void> {
    const imported = await call('study:importData')
    if (imported) onImport(imported)
  }

  return (
    <div className="row wrap" data-single-click>
      {busyText && <Busy>{busyText}</Busy>}
      {children}
      <button onClick={() => work('Importing…', merge)}>
        <Upload /> Import data…
      </button>
      <Select
        className="align-right"
        aria-label="Export format"
        options={Object.entries(KINDS)}
        value={kind}
        onChange={(value) => setKind(value as ExportKind)}
      />
      <button
        className="primary"
        disabled={!hasTrials}
        onClick={() =>
          work('Exporting…', () => confirmSaved(call('study:exportData', { study, kind })))
        }
      >
        <Download /> Export…
      </button>
    </div>
  )
}
