import type { PlotOptions } from '@observablehq/plot'
import type { Quantity } from '../../../domain/batch/quantities'

/** One of the equally wide strips of a plot, which can be pointed at. */
export interface Strip {
  readonly label: string
  /** The trial that a click opens. */
  readonly trial: number | undefined
}

/** A plot, for the screen and for export. */
export interface PlotSpec {
  /** For its file. */
  readonly name: string
  readonly title: string
  /** What the marks mean. */
  readonly key: string
  /** Undefined while there is nothing to draw. */
  readonly options: PlotOptions | undefined
  readonly strips?: readonly Strip[]
}

/** Fixed, so that the strips can lie exactly over the marks. */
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
