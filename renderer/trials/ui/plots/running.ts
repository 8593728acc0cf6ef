import { areaY, dot, line, ruleY } from '@observablehq/plot'
import type { Quantity } from '../../core/quantities'
import type { BatchResults } from '../BatchRunner'
import { axisFor, EXACT, MARGINS, MEASURED, type PlotSpec } from './spec'

/** The first few intervals of a mean are so wide that they would flatten the rest. */
const MIN_TRIALS_FOR_SCALE = 5

/** An estimate as it developed, trial by trial. Zoomed, it leaves out the first hundredth. */
export function runningPlot(
  quantity: Quantity,
  index: number,
  results: BatchResults | undefined,
  zoomed: boolean,
): PlotSpec {
  const { history = [], done = 0 } = results?.findings ?? {}
  const first = zoomed ? Math.max(done / 100, 1) : 1
  const last = Math.max(results?.state === 'cancelled' ? done : (results?.batch.count ?? 100), 10)
  const samples = history.flatMap(({ trials, estimates }) => {
    const estimate = estimates[index]
    return estimate && trials >= first ? [{ trials, ...estimate }] : []
  })
  const exact = quantity.exact === undefined ? [] : [quantity.exact]
  const heights = samples
    .flatMap(({ trials, mean, low = mean, high = mean }) =>
      trials < MIN_TRIALS_FOR_SCALE ? mean : [low, high],
    )
    .concat(exact)
  const isWholeScale = quantity.outcome !== undefined && (!zoomed || samples.length === 0)
  const [min, max] = isWholeScale ? [0, 1] : [Math.min(...heights), Math.max(...heights)]
  const decades = Array.from({ length: 10 }, (_, power) => 10 ** power)

  const options = {
    ...MARGINS,
    x: {
      type: 'log' as const,
      label: 'trials',
      domain: [first, last],
      ticks: decades.filter((count) => count >= first && count <= last),
      tickFormat: (count: number) => count.toLocaleString('en', { notation: 'compact' }),
    },
    y: { ...axisFor(quantity), domain: [min, max] },
    marks: [
      areaY(samples, {
        x: 'trials',
        y1: 'low',
        y2: 'high',
        fill: MEASURED,
        opacity: 0.22,
        clip: true,
      }),
      line(samples, { x: 'trials', y: 'mean', stroke: MEASURED, strokeWidth: 2 }),
      ruleY(exact, { stroke: EXACT, strokeDasharray: '5 4', strokeWidth: 1.5 }),
      dot(samples.slice(-1), { x: 'trials', y: 'mean', fill: MEASURED, r: 4 }),
    ],
  }
  return {
    name: 'running',
    title: quantity.name,
    legend: `Line: the trials so far. Band: 95% interval.${exact.length > 0 ? ' Dashes: exact.' : ''}`,
    options: heights.length > 0 ? options : undefined,
  }
}
