import { dot, line, ruleX, ruleY, text, type PlotOptions } from '@observablehq/plot'
import type { FactorAnalysis } from '../../core/analysis'
import { MEASURE_LABELS, unitOf } from '../../core/comparison-words'
import { labelOf, levelInWords } from '../../core/factors'
import { shortLabels } from '../../core/short-labels'
import { categoryAxis, ERROR_AXIS } from './plot-options'

const SYMBOLS = ['circle', 'square', 'triangle', 'diamond', 'star', 'cross', 'wye'] as const
const DASHES = ['none', '6 3', '2 3']
const KEY_WIDTH = 112
const KEY_ROW = 15
const MAX_KEY_ROWS = 12

/**
 * The factor with more levels lies along the x axis, and the other has a line for each level. Lines
 * differ in symbol and dashes, and the key is part of the drawing, so a saved figure needs no colour.
 */
export function interactionPlot({ anova, cells, measure, unit }: FactorAnalysis): PlotOptions {
  const [first, second] = anova.factors
  if (!first || !second) return {}
  const isSwapped = second.levels.length > first.levels.length
  const [along, lines] = isSwapped ? [second, first] : [first, second]
  const namesOf = ({ column, levels }: typeof along): string[] =>
    levels.map((level) => levelInWords(column, level))
  const labels = shortLabels(namesOf(lines), 13)
  const keyRow = Math.min(KEY_ROW, (KEY_ROW * MAX_KEY_ROWS) / labels.length)
  const inKey = { frameAnchor: 'top-right', textAnchor: 'start' } as const
  const marks = labels.flatMap((label, index) => {
    const means = cells.flatMap(({ at: [a, b], estimate }) =>
      (isSwapped ? a : b) === index ? { at: isSwapped ? b : a, ...estimate } : [],
    )
    // The lines are shifted a little, so that their intervals do not hide each other.
    const dx = (index - (labels.length - 1) / 2) * Math.min(8, 24 / labels.length)
    const colour = index % 2 === 0 ? 'var(--accent)' : 'currentColor'
    const point = { r: 4, fill: colour, symbol: SYMBOLS[index % SYMBOLS.length] }
    const strokeDasharray = DASHES[index % DASHES.length]
    const dy = (index + 1.4) * keyRow
    return [
      ruleX(means, { x: 'at', y1: 'low', y2: 'high', dx, stroke: colour, strokeWidth: 1.5 }),
      line(means, { x: 'at', y: 'mean', dx, stroke: colour, strokeDasharray }),
      dot(means, { x: 'at', y: 'mean', dx, ...point }),
      dot([label], { frameAnchor: 'top-right', dx: 14, dy, ...point }),
      text([label], { ...inKey, lineAnchor: 'middle', dx: 24, dy }),
    ]
  })
  return {
    ...categoryAxis(namesOf(along), labelOf(along.column), 0),
    marginRight: KEY_WIDTH,
    y: { ...ERROR_AXIS, label: `${MEASURE_LABELS[measure]} (${unitOf(measure, unit)})` },
    marks: [
      ruleY([0]),
      text(shortLabels([labelOf(lines.column)], 15), { ...inKey, dx: 8, fontWeight: 'bold' }),
      ...marks,
    ],
  }
}
