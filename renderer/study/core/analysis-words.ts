// The ANOVA, the pairwise tests and the bias, as sentences in APA style.
import type { FactorAnalysis } from './analysis'
import type { Anova, AnovaEffect } from './anova'
import {
  fixed,
  MEASURE_LABELS,
  pInWords,
  shareInWords,
  tInWords,
  whyNoTest,
} from './comparison-words'
import type { FTest } from './f-test'
import { labelOf, levelInWords } from './factors'
import type { PairFamily, PairTest } from './pairwise'
import type { Contrast } from './t-test'

const ALPHA = 0.05
const MAX_PAIRS_IN_A_SENTENCE = 12

const lowerLabel = (column: string): string => labelOf(column).toLowerCase()

export const effectInWords = ({ columns }: AnovaEffect): string => columns.map(labelOf).join(' × ')

/** The degrees of freedom that `pCorrected` belongs to. */
export function freedomInWords({ df1, df2, epsilon = 1 }: FTest): string {
  return [df1, df2].map((df) => (epsilon === 1 ? df : fixed(df * epsilon, 2))).join(', ')
}

function designInWords({ factors }: Anova): string {
  const within = factors.filter(({ isWithin }) => isWithin).length
  const kind =
    within === 0 ? 'between-subjects' : within === factors.length ? 'repeated-measures' : 'mixed'
  if (factors.length === 1) return `one-way ${kind} ANOVA`
  const sizes = factors.map(({ column, levels, isWithin }) => {
    const role = kind === 'mixed' ? (isWithin ? ', within' : ', between') : ''
    return `${levels.length} (${lowerLabel(column)}${role})`
  })
  return `${sizes.join(' × ')} ${kind} ANOVA`
}

function effectSentence({ columns, test }: AnovaEffect, isOneWay: boolean): string {
  const subject =
    columns.length > 1
      ? 'The interaction'
      : `The ${isOneWay ? '' : 'main '}effect of ${columns.map(lowerLabel).join('')}`
  if (!test) return `${subject} could not be tested.`
  const { f, pCorrected, epsilon = 1, partialEta2 } = test
  const correction = epsilon === 1 ? '' : `, Greenhouse–Geisser ε = ${shareInWords(epsilon, 2)}`
  return `${subject} was ${pCorrected < ALPHA ? '' : 'not '}significant, F(${freedomInWords(test)}) = ${fixed(f, 2)}, ${pInWords(pCorrected)}, ηp² = ${shareInWords(partialEta2, 2)}${correction}.`
}

export function anovaSentence({ anova, measure }: FactorAnalysis): string {
  const design = designInWords(anova)
  const article = /^(8|11|18) /.test(design) ? 'an' : 'a'
  return [
    `${MEASURE_LABELS[measure]} was analysed with ${article} ${design} (N = ${anova.count}).`,
    ...anova.effects.map((effect) => effectSentence(effect, anova.factors.length === 1)),
  ].join(' ')
}

export function familyInWords({ column, atEach }: PairFamily): string {
  return lowerLabel(column) + (atEach === undefined ? '' : ` at each ${lowerLabel(atEach)}`)
}

export function pairInWords({ column, atEach = '' }: PairFamily, { levels, at }: PairTest): string {
  const where = at === undefined ? '' : ` at ${lowerLabel(atEach)} ${levelInWords(atEach, at)}`
  return levels.map((level) => levelInWords(column, level)).join(' vs. ') + where
}

export function familySentence(family: PairFamily): string {
  const tested = family.pairs.filter(({ pHolm }) => pHolm !== undefined).length
  if (tested === 0) return `No pair could be tested for ${familyInWords(family)}.`
  const differing = family.pairs.flatMap((pair) => {
    const { contrast, pHolm = 1 } = pair
    return contrast && pHolm < ALPHA
      ? `${pairInWords(family, pair)}, ${tInWords(contrast, pHolm)}`
      : []
  })
  const found = `In Holm-corrected t tests of ${familyInWords(family)}, ${differing.length} of ${tested} ${tested === 1 ? 'pair' : 'pairs'} differed significantly`
  const isListed = differing.length > 0 && differing.length <= MAX_PAIRS_IN_A_SENTENCE
  return isListed ? `${found}: ${differing.join('; ')}.` : `${found}.`
}

export function biasSentence(contrast: Contrast): string {
  const { counts, difference, inference } = contrast
  const found = `The mean horizontal error was ${fixed(difference, 1)} px (n = ${counts[0]})`
  if (!inference) return `${found}. ${whyNoTest(contrast, '')}`
  const { low, high, t, df, p, effectSize } = inference
  const verdict =
    p < ALPHA
      ? `a significant ${difference < 0 ? 'leftward' : 'rightward'} bias`
      : 'which did not differ significantly from zero'
  return `${found}, 95% CI [${fixed(low, 1)}, ${fixed(high, 1)}], ${verdict}, t(${df}) = ${fixed(t, 2)}, ${pInWords(p)}, d = ${fixed(effectSize, 2)}.`
}
