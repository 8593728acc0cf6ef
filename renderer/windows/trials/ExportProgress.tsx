import { Square } from 'lucide-react'
import type { ReactNode } from 'react'
import { useStore } from '../../ui/store'
import { rowExport } from './actions'

export function ExportProgress(): ReactNode {
  const running = useStore(rowExport)
  if (!running) return null
  return (
    <div className="row progress exporting">
      <p>Writing {running.name}…</p>
      <progress aria-label="Rows written" value={running.share} />
      <button onClick={() => running.stop.abort()}>
        <Square /> Cancel the export
      </button>
    </div>
  )
}
