import { line, ruleX } from '@observablehq/plot'
import { X } from 'lucide-react'
import type { ReactNode } from 'react'
import { Chart } from '../ui/Chart'

interface CurveProps {
  name: string
  unit: 'tick' | 'frame'
  at: number
  samples: [number, number][]
}

/** One value over a run. */
export function ValueCurve({ name, unit, at, samples }: CurveProps): ReactNode {
  const marks = [
    ruleX([at], { strokeDasharray: '3 3' }),
    line(samples, { stroke: 'var(--accent)', strokeWidth: 2 }),
  ]
  const options = {
    marks,
    marginTop: 8,
    marginBottom: 34,
    x: { label: unit, ticks: 5 },
    y: { grid: true, nice: true, ticks: 4 },
  }
  return <Chart label={`${name} over the ${unit}s of the run`} height={140} options={options} />
}

interface CardProps {
  name: string
  onClose: () => void
  children: ReactNode
}

export function PlotCard({ name, onClose, children }: CardProps): ReactNode {
  return (
    <div className="card value-plot">
      <div className="row">
        <h3 className="spacer">{name}</h3>
        <button className="quiet" aria-label="Close the plot" onClick={onClose}>
          <X />
        </button>
      </div>
      {children}
    </div>
  )
}
