import { barY, dot, line, rectY, ruleX, ruleY, type PlotOptions } from '@observablehq/plot'
import type { Comparison } from '../../core/compare'
import { MEASURE_LABELS, unitOf } from '../../core/comparison-words'
import { labelOf, levelInWords } from '../../core/factors'
import { shortLabels } from '../../core/short-labels'
import type { ClickError } from '../../../simulations/midpoint/recording/click-error'
import type { LevelMean, StudyReport } from '../../core/report'

export const MAX_BARS = 60

export const HEIGHT = 250
const ACCENT = 'var(--accent)'
export const ERROR_AXIS = { label: 'Mean error (px)', grid: true, zero: true, nice: true }
const MARGINS = { marginTop: 26, marginBottom: 40, marginLeft: 44 }

/** Both axes have one scale, so a round cloud looks round. */
export function clicksPlot(clicks: readonly ClickError[]): PlotOptions {
  const marginRight = 20
  const limit =
    1.1 * Math.max(5, ...clicks.flatMap(({ along, across }) => [Math.abs(along), Math.abs(across)]))
  const domain = [-limit, limit]
  return {
    ...MARGINS,
    marginRight,
    width: HEIGHT - MARGINS.marginTop - MARGINS.marginBottom + MARGINS.marginLeft + marginRight,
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

export function levelsPlot(levels: readonly LevelMean[], label: string): PlotOptions {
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

/** An x axis of names. The labels are rotated when crowded, and hidden when there are too many. */
export function categoryAxis(
  names: readonly string[],
  label: string | null,
  padding: number,
): PlotOptions {
  const isCrowded = names.length > 6
  const labels = shortLabels(names, isCrowded ? 10 : Math.floor(54 / names.length))
  return {
    ...MARGINS,
    marginBottom: isCrowded ? (label ? 112 : 84) : MARGINS.marginBottom,
    x: {
      type: 'band',
      domain: [...names.keys()],
      label,
      padding,
      tickRotate: isCrowded ? -90 : 0,
      tickFormat: (at: number) => (names.length > 36 ? '' : labels[at]),
    },
  }
}

export function comparisonPlot({ column, measure, unit, levels }: Comparison): PlotOptions {
  const points = levels.flatMap((level, at) =>
    level.points.map(([id, value]) => ({ at, id, value })),
  )
  const means = levels.flatMap(({ estimate }, at) => (estimate ? { at, ...estimate } : []))
  const opacity = points.length > 400 ? 0.12 : 0.45
  // The means stand beside the points, so that neither hides the other.
  const dx = levels.length > 6 ? 0 : 14
  return {
    ...categoryAxis(
      levels.map(({ level }) => levelInWords(column, level)),
      labelOf(column),
      0,
    ),
    y: { ...ERROR_AXIS, label: `${MEASURE_LABELS[measure]} (${unitOf(measure, unit)})` },
    marks: [
      ruleY([0]),
      line(points, {
        x: 'at',
        y: 'value',
        z: 'id',
        stroke: ACCENT,
        strokeWidth: 1,
        strokeOpacity: opacity / 2,
      }),
      dot(points, { x: 'at', y: 'value', r: 3, fill: ACCENT, fillOpacity: opacity, title: 'id' }),
      ruleX(means, { x: 'at', y1: 'low', y2: 'high', dx, strokeWidth: 2 }),
      dot(means, { x: 'at', y: 'mean', dx, r: 5, fill: 'currentColor' }),
    ],
  }
}

export function peoplePlot({ people, everyone }: StudyReport): PlotOptions {
  const bars = people
    .filter(({ trials }) => trials > 0)
    .slice(0, MAX_BARS)
    .map(({ participant, measures }) => ({ id: participant, mean: measures.mean_error_px?.mean }))
  const classMean = [everyone.measures.mean_error_px]
  return {
    ...categoryAxis(
      bars.map(({ id = '' }) => id),
      null,
      bars.length < 4 ? 0.6 : 0.2,
    ),
    y: ERROR_AXIS,
    marks: [
      barY(bars, { x: (_bar, at: number) => at, y: 'mean', fill: ACCENT, title: 'id' }),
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
