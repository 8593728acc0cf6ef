import { dot, rectY, ruleY } from '@observablehq/plot'
import { barsOf, type Bar } from '../../core/bars'
import type { Chance } from '../../../domain/engine/simulation'
import { counted, percent } from '../../../domain/words'
import type { BatchResults } from '../BatchRunner'
import { EXACT, MARGINS, MEASURED, percentTick, type PlotSpec } from './spec'

/** Up to this many bars each get their own label. */
const FEW_BARS = 8

const middle = ({ from, to }: Bar): number => (from + to) / 2

/** How often each value of a column came up, beside its exact chance. */
export function histogramPlot(
  column: string,
  chances: readonly Chance[] | undefined,
  results: BatchResults | undefined,
): PlotSpec {
  const bars = barsOf(results?.findings.counts[column] ?? { width: 0, bins: [] }, chances)
  const trials = bars.reduce((sum, { count }) => sum + count, 0)
  const share = ({ count }: Bar): number => count / Math.max(trials, 1)
  const labels = new Map(bars.map((bar) => [middle(bar), bar.label]))
  const ownTicks = { ticks: [...labels.keys()], tickFormat: (at: number) => labels.get(at) }
  const isFew = bars.length <= FEW_BARS
  const inset = isFew ? 14 : 1

  const options = {
    ...MARGINS,
    x: { label: column, domain: [bars[0]?.from, bars.at(-1)?.to], ...(isFew && ownTicks) },
    y: { label: 'share of trials', grid: true, nice: true, ticks: 4, tickFormat: percentTick },
    marks: [
      rectY(bars, {
        x1: 'from',
        x2: 'to',
        y: share,
        insetLeft: inset,
        insetRight: inset,
        fill: MEASURED,
        fillOpacity: 0.65,
      }),
      ruleY([0]),
      chances && dot(bars, { x: middle, y: 'chance', fill: EXACT, r: isFew ? 4.5 : 2.8 }),
    ],
  }
  const hitAreas = bars.map((bar) => {
    const seen = trials > 0 ? [`${counted(bar.count, 'trial')} (${percent(share(bar))})`] : []
    const exact = chances ? [`exact chance ${percent(bar.chance)}`] : []
    return { label: `${column} ${bar.label}: ${[...seen, ...exact].join(', ')}`, trial: bar.trial }
  })
  return {
    name: column,
    title: `Histogram of ${column}`,
    legend: `Bars: the trials.${chances ? ' Dots: exact.' : ''}`,
    options: bars.length > 0 ? options : undefined,
    hitAreas,
  }
}
