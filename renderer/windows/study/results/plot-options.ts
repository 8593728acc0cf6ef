import { barY, dot, line, rectY, ruleX, ruleY, type PlotOptions } from '@observablehq/plot'
import type { Miss } from '../../../domain/study/miss'
import type { Level, Report } from '../../../domain/study/report'

export const MOST_BARS = 60

const ACCENT = 'var(--accent)'
const ERROR_AXIS = { label: 'Mean error (px)', grid: true, zero: true, nice: true }
const MARGINS = { marginTop: 26, marginBottom: 40, marginLeft: 44 }

/** Both axes have one scale, so a round cloud looks round. */
export function clicksPlot(clicks: readonly Miss[], height: number): PlotOptions {
  const marginRight = 20
  const reach =
    1.1 * Math.max(5, ...clicks.flatMap(({ along, across }) => [Math.abs(along), Math.abs(across)]))
  const domain = [-reach, reach]
  return {
    ...MARGINS,
    marginRight,
    width: height - MARGINS.marginTop - MARGINS.marginBottom + MARGINS.marginLeft + marginRight,
    x: { domain, ticks: 5, label: 'Along (px)' },
    y: { domain, ticks: 5, reverse: true, label: 'Across (px)' },
    marks: [
      ruleX([0], { strokeOpacity: 0.5 }),
      ruleY([0], { strokeOpacity: 0.5 }),
      dot(clicks, {
        x: 'along',
        y: 'across',
        r: 2.5,
        fill: ACCENT,
        fillOpacity: clicks.length > 200 ? 0.3 : 0.7,
      }),
    ],
  }
}

export function levelsPlot(levels: readonly Level[], label: string): PlotOptions {
  return {
    ...MARGINS,
    x: { label, ticks: levels.map(({ at }) => at), tickFormat: String, inset: 20 },
    y: ERROR_AXIS,
    marks: [
      ruleY([0]),
      ruleX(levels, { x: 'at', y1: 'low', y2: 'high', stroke: ACCENT, strokeWidth: 2, clip: true }),
      line(levels, { x: 'at', y: 'mean', stroke: ACCENT, strokeOpacity: 0.5 }),
      dot(levels, { x: 'at', y: 'mean', r: 4, fill: ACCENT }),
    ],
  }
}

export function peoplePlot({ people, everyone }: Report): PlotOptions {
  const bars = people
    .slice(0, MOST_BARS)
    .map(({ participant, measures }) => ({ id: participant, mean: measures.mean_error_px?.mean }))
  const classMean = [everyone.measures.mean_error_px]
  const isCrowded = bars.length > 6
  return {
    ...MARGINS,
    marginBottom: isCrowded ? 66 : MARGINS.marginBottom,
    x: {
      type: 'band',
      domain: bars.map(({ id }) => id),
      label: null,
      padding: bars.length < 4 ? 0.6 : 0.2,
      tickRotate: isCrowded ? -90 : 0,
      tickFormat: (id: string) => (bars.length > 36 ? '' : id.length > 8 ? `…${id.slice(-7)}` : id),
    },
    y: ERROR_AXIS,
    marks: [
      barY(bars, { x: 'id', y: 'mean', fill: ACCENT, title: 'id' }),
      rectY(classMean, {
        y1: 'low',
        y2: 'high',
        fill: 'currentColor',
        fillOpacity: 0.15,
        pointerEvents: 'none',
      }),
      ruleY(classMean, { y: 'mean', strokeDasharray: '5 3' }),
      ruleY([0]),
    ],
  }
}
