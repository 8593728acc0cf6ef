import { dot, line, ruleX } from '@observablehq/plot'
import type { Quantity } from '../../core/quantities'
import type { Field } from '../../../domain/engine/fields'
import type { ParamValue } from '../../../domain/engine/params'
import type { BatchResults } from '../BatchRunner'
import { formatQuantity } from '../format'
import { axisFor, EXACT, MARGINS, MEASURED, type PlotSpec } from './spec'

/** One value of a sweep, with the exact answers there. */
export interface SweepPoint {
  readonly value: number
  readonly quantities: readonly Quantity[]
}

interface SweepPlotInput {
  readonly quantity: Quantity
  /** Its index among the quantities. */
  readonly index: number
  readonly field: Field<ParamValue>
  readonly sweepPoints: readonly SweepPoint[]
}

export function sweepPlot(input: SweepPlotInput, results: BatchResults | undefined): PlotSpec {
  const { quantity, index, field, sweepPoints } = input
  const rows = sweepPoints
    .map(({ value, quantities }, point) => {
      const { mean, low, high, most } = results?.findings.points[point]?.estimates[index] ?? {}
      // For a share, the highest is a trial with that very outcome, if there was one.
      const trial = quantity.outcome === undefined || most?.value === 1 ? most?.trial : undefined
      return { value, exact: quantities[index]?.exact, mean, low, high, trial }
    })
    .toSorted((a, b) => a.value - b.value)
  const [first = 0, last = 0] = [rows[0]?.value, rows.at(-1)?.value]
  const half = (last - first) / (rows.length - 1) / 2 || 0.5
  const hasExact = quantity.exact !== undefined

  const options = {
    ...MARGINS,
    x: {
      label: field.unit ? `${field.label} (${field.unit})` : field.label,
      domain: [first - half, last + half],
    },
    y: { ...axisFor(quantity), tickSpacing: 50 },
    marks: [
      line(rows, { x: 'value', y: 'exact', stroke: EXACT, strokeDasharray: '5 4' }),
      ruleX(rows, { x: 'value', y1: 'low', y2: 'high', stroke: MEASURED, strokeWidth: 2 }),
      dot(rows, { x: 'value', y: 'mean', fill: MEASURED, r: rows.length > 100 ? 2 : 4 }),
    ],
  }
  const hitAreas = rows.map(({ value, exact, mean, low, high, trial }) => {
    const facts = [
      mean !== undefined && `${formatQuantity(quantity, mean)} in the trials`,
      low !== undefined &&
        `interval ${formatQuantity(quantity, low)} to ${formatQuantity(quantity, high)}`,
      hasExact && `exact ${formatQuantity(quantity, exact)}`,
    ]
    const label = `${field.label} ${value}: ${facts.filter(Boolean).join(', ') || 'no result'}`
    return { label, trial }
  })
  return {
    name: 'sweep',
    title: `${quantity.name}, by ${field.label.toLowerCase()}`,
    legend: `Dots: the trials. Whiskers: 95% interval.${hasExact ? ' Dashes: exact.' : ''}`,
    options: rows.some(({ exact, mean }) => (exact ?? mean) !== undefined) ? options : undefined,
    hitAreas,
  }
}
