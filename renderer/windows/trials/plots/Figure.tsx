import { Download } from 'lucide-react'
import { useDeferredValue, useRef, useState, type ReactNode } from 'react'
import { Chart } from '../../../ui/Chart'
import { attempt } from '../../../ui/toasts'
import { useRoom } from '../../../ui/useRoom'
import { openTrialWindow, save } from '../actions'
import type { BatchResults } from '../runner'
import type { Plan } from '../useResults'
import { provenance } from '../wording'
import { pngOf, svgOf } from './picture'
import type { PlotSpec, Strip } from './spec'
import { Strips } from './Strips'

interface FigureProps {
  spec: PlotSpec
  plan: Plan
  results: BatchResults | undefined
  /** Controls beside the title. */
  children?: ReactNode
}

function captionFor({ key, strips }: PlotSpec, pointed: Strip | undefined): string {
  if (pointed?.trial) return `${pointed.label}. Click to watch trial ${pointed.trial}.`
  if (pointed) return `${pointed.label}.`
  return strips?.some(({ trial }) => trial) ? `${key} Click one to watch a trial.` : key
}

/** A plot that fills its card, with its key and its exports. */
export function Figure({ spec, plan, results, children }: FigureProps): ReactNode {
  // A plot may lag behind a slider, and never holds it up.
  const { title, options, strips } = useDeferredValue(spec)
  const room = useRef<HTMLDivElement>(null)
  const height = useRoom(room)?.height
  const [pointed, point] = useState<number>()

  async function exportAs(kind: 'png' | 'svg'): Promise<void> {
    const played = results && {
      seed: results.batch.seed,
      trials: results.findings.done,
      capped: results.findings.capped,
    }
    const svg = svgOf(spec, provenance(plan, played))
    await save(`${plan.simulation.id}-${spec.name}`, kind, kind === 'svg' ? svg : await pngOf(svg))
  }

  return (
    <section className="card figure" aria-label={title} data-single-click>
      <div className="row wrap">
        <h2 className="grow">{title}</h2>
        {children}
        {(['png', 'svg'] as const).map((kind) => (
          <button
            key={kind}
            className="quiet"
            aria-label={`Export as ${kind.toUpperCase()}`}
            disabled={!options}
            onClick={() => attempt(() => exportAs(kind))}
          >
            <Download /> {kind.toUpperCase()}
          </button>
        ))}
      </div>
      <div className="room" ref={room}>
        {!options && <p className="hint empty">Run some trials to fill this plot.</p>}
        {options && height && <Chart label={`${title}. ${spec.key}`} {...{ height, options }} />}
        {options && strips && (
          <Strips
            strips={strips}
            onPoint={point}
            onPick={(trial) => results && openTrialWindow(results.batch, trial)}
          />
        )}
      </div>
      <p className="hint">{options && captionFor(spec, strips?.[pointed ?? -1])}</p>
    </section>
  )
}
