import { Download } from 'lucide-react'
import { useDeferredValue, useRef, useState, type ReactNode } from 'react'
import { Chart } from '../../../ui/Chart'
import { saveFile, type ImageFormat } from '../../../ui/save-file'
import { attempt } from '../../../ui/toasts'
import { useElementSize } from '../../../ui/useElementSize'
import { openTrialWindow } from '../actions'
import type { BatchPlan, BatchResults } from '../BatchRunner'
import { provenance } from '../format'
import { exportedPlot } from './export'
import type { PlotSpec, HitArea } from './spec'
import { HitAreas } from './HitAreas'

interface PlotCardProps {
  spec: PlotSpec
  plan: BatchPlan
  results: BatchResults | undefined
  /** Controls beside the title. */
  children?: ReactNode
}

function captionFor({ legend, hitAreas }: PlotSpec, hovered: HitArea | undefined): string {
  if (hovered?.trial) return `${hovered.label}. Click to watch trial ${hovered.trial}.`
  if (hovered) return `${hovered.label}.`
  return hitAreas?.some(({ trial }) => trial) ? `${legend} Click one to watch a trial.` : legend
}

/** A plot that fills its card, with its legend and its exports. */
export function PlotCard({ spec, plan, results, children }: PlotCardProps): ReactNode {
  // A plot may lag behind a slider, and never holds it up.
  const { title, options, hitAreas } = useDeferredValue(spec)
  const plotArea = useRef<HTMLDivElement>(null)
  const height = useElementSize(plotArea)?.height
  const [hovered, setHovered] = useState<number>()

  async function exportAs(format: ImageFormat): Promise<void> {
    const name = `${plan.simulation.id}-${spec.name}.${format}`
    const image = await exportedPlot(spec, provenance(plan, results), format)
    await saveFile({ title: 'Export the plot', name }, image)
  }

  return (
    <section className="card plot-card" aria-label={title} data-single-click>
      <div className="row wrap">
        <h2 className="spacer">{title}</h2>
        {children}
        {(['png', 'svg'] as const).map((format) => (
          <button
            key={format}
            className="quiet"
            aria-label={`Export as ${format.toUpperCase()}`}
            disabled={!options}
            onClick={() => attempt(() => exportAs(format))}
          >
            <Download /> {format.toUpperCase()}
          </button>
        ))}
      </div>
      <div className="plot-area" ref={plotArea}>
        {!options && <p className="hint empty">Run some trials to fill this plot.</p>}
        {options && height && <Chart label={`${title}. ${spec.legend}`} {...{ height, options }} />}
        {options && hitAreas && (
          <HitAreas
            hitAreas={hitAreas}
            onHover={setHovered}
            onPick={(trial) => results && openTrialWindow(results.batch, trial)}
          />
        )}
      </div>
      <p className="hint">{options && captionFor(spec, hitAreas?.[hovered ?? -1])}</p>
    </section>
  )
}
