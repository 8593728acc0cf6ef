import type { PlotOptions } from '@observablehq/plot'
import type { Quantity } from '../../core/quantities'

/** A vertical strip of a plot that responds to the pointer. All are equally wide. */
export interface HitArea {
  readonly label: string
  /** The trial that a click opens. */
  readonly trial: number | undefined
}

/** A plot, for the screen and for export. */
export interface PlotSpec {
  /** Part of the exported file's name. */
  readonly name: string
  readonly title: string
  /** What the marks mean. */
  readonly legend: string
  /** Undefined while there is nothing to draw. */
  readonly options: PlotOptions | undefined
  readonly hitAreas?: readonly HitArea[]
}

/** Fixed, so that the hit areas lie exactly over the marks. */
export const MARGINS = { marginTop: 22, marginRight: 30, marginBottom: 34, marginLeft: 56 }

export const MEASURED = 'var(--accent)'
export const EXACT = 'var(--ink)'

export function percentTick(share: number): string {
  return `${Number((share * 100).toPrecision(6))}%`
}

export function axisFor({ column, outcome }: Quantity): PlotOptions['y'] {
  const axis = { grid: true, nice: true, tickSpacing: 30 }
  if (outcome === undefined) return { ...axis, label: `mean ${column}`, tickFormat: ',.6~r' }
  return { ...axis, label: 'share of trials', tickFormat: percentTick }
}
