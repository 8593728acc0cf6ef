import type { Comparison } from './compare'
import { labelOf, levelInWords } from './factors'
import type { Measure, Unit } from './measures'
import type { Contrast } from './t-test'

export const MEASURE_LABELS: Readonly<Record<Measure, string>> = {
  mean_error_px: 'Mean error',
  median_error_px: 'Median error',
  constant_along_px: 'Constant error along',
  constant_across_px: 'Constant error across',
  variable_error_px: 'Variable error',
  median_rt_ms: 'Median time',
}

export const unitOf = (measure: Measure, unit: Unit): string =>
  measure.endsWith('_ms') ? 'ms' : unit

/** With a real minus sign, and never as −0.0. */
export function fixed(value: number, digits: number): string {
  return Number(value.toFixed(digits)).toFixed(digits).replace('-', '−')
}

export function digitsFor(measure: Measure, unit: Unit): number {
  return measure.endsWith('_ms') ? 0 : unit === 'px' ? 1 : 2
}

/** APA style drops the leading zero of a number that cannot exceed 1. */
export const shareInWords = (value: number, digits: number): string =>
  value.toFixed(digits).replace(/^0/, '')

export function pValueInWords(p: number): string {
  return p < 0.001 ? '< .001' : p > 0.999 ? '> .999' : shareInWords(p, 3)
}

export const pInWords = (p: number): string => `p ${pValueInWords(p).replace(/^\./, '= .')}`

/** A t test, with `p` in the place of its own if that was corrected. Empty if there is no test. */
export function tInWords({ test, inference }: Contrast, p?: number): string {
  if (!inference) return ''
  const { t, df, effectSize } = inference
  const [name, freedom, size] =
    test === 'paired' ? ['paired', df, 'dz'] : ['Welch’s', fixed(df, 1), 'd']
  return `${name} t(${freedom}) = ${fixed(t, 2)}, ${pInWords(p ?? inference.p)}, ${size} = ${fixed(effectSize, 2)}`
}

export function whyNoTest({ test, counts }: Contrast, paired = ' who did both conditions'): string {
  if (Math.min(...counts) >= 2)
    return 'It cannot be tested, because it does not vary from one participant to another.'
  return `Testing it needs at least two participants${test === 'paired' ? paired : ' in each group'}.`
}

/** The result as a lab report would give it. */
export function sentenceOf({ column, unit, measure, levels, pair, contrast }: Comparison): string {
  if (!contrast) return 'A comparison needs two different levels that both have data.'
  const { test, counts, means, difference, inference } = contrast
  const number = (value: number): string => fixed(value, digitsFor(measure, unit))
  const amount = (value: number): string => `${number(value)} ${unitOf(measure, unit)}`
  const at = (side: 0 | 1): string => {
    const level = levelInWords(column, levels[pair[side]]?.level ?? '')
    const size = test === 'welch' ? ` (n = ${counts[side]})` : ''
    return `${amount(means[side])} with ${labelOf(column).toLowerCase()} ${level}${size}`
  }
  const found = `${MEASURE_LABELS[measure]} was ${at(0)} and ${at(1)}${test === 'paired' ? ` (n = ${counts[0]})` : ''}. The difference was ${amount(difference)}`
  if (!inference) return `${found}. ${whyNoTest(contrast)}`
  return `${found}, 95% CI [${number(inference.low)}, ${number(inference.high)}], ${tInWords(contrast)}.`
}
