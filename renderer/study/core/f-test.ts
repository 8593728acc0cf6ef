// The F tests of a full factorial design, with Type III sums of squares.
import fDistribution from '@stdlib/stats-base-dists-f-cdf'
import { mean, sum } from 'simple-statistics'
import { NO_SPREAD } from './t-test'

export interface FTest {
  readonly df1: number
  readonly df2: number
  readonly f: number
  readonly p: number
  /** Greenhouse and Geisser's, for a within effect of more than one degree of freedom. */
  readonly epsilon: number | undefined
  readonly pCorrected: number
  readonly partialEta2: number
}

/** A factor, as one effect sees it. */
export interface EffectFactor {
  readonly levels: number
  readonly isWithin: boolean
  readonly isInEffect: boolean
}

type Weights = readonly number[]

const dot = (a: Weights, b: Weights): number =>
  a.reduce((total, value, at) => total + value * (b[at] ?? 0), 0)

/** Helmert contrasts over the factors of the effect, and an unweighted mean over the others. */
function contrastsOver(factors: readonly EffectFactor[]): Weights[] {
  let rows: Weights[] = [[1]]
  for (const { levels, isInEffect } of factors) {
    const indexes = Array.from({ length: levels }, (_, at) => at)
    const own = isInEffect
      ? indexes.slice(1).map((last) => indexes.map((at) => (at === last ? -last : +(at < last))))
      : [indexes.map(() => 1)]
    rows = rows.flatMap((row) => own.map((next) => row.flatMap((a) => next.map((b) => a * b))))
  }
  return rows
}

/** Gram-Schmidt: the same hypothesis, as uncorrelated contrasts of variance 1 for means of these sizes. */
function orthonormal(rows: readonly Weights[], sizes: Weights): Weights[] {
  const perSize = (row: Weights): Weights => row.map((weight, at) => weight / (sizes[at] ?? 1))
  const done: Weights[] = []
  for (let row of rows) {
    for (const earlier of done) {
      const shared = dot(perSize(row), earlier)
      row = row.map((weight, at) => weight - shared * (earlier[at] ?? 0))
    }
    const length = Math.sqrt(dot(perSize(row), row))
    done.push(row.map((weight) => weight / length))
  }
  return done
}

/** By way of 1/F, because 1 minus a probability would lose the digits of a small p. */
const upperTail = (f: number, df1: number, df2: number): number => fDistribution(1 / f, df2, df1)

/**
 * `groups` has the participants of each between cell, and a participant has a value for each within
 * cell. In both, the last factor changes fastest. Undefined if there is no error variance.
 */
export function fTestOf(
  factors: readonly EffectFactor[],
  groups: readonly (readonly Weights[])[],
): FTest | undefined {
  const sizes = groups.map(({ length }) => length)
  const within = orthonormal(contrastsOver(factors.filter(({ isWithin }) => isWithin)), [])
  const between = orthonormal(contrastsOver(factors.filter(({ isWithin }) => !isWithin)), sizes)
  const scored = within.map((contrast) => {
    const scores = groups.map((people) => people.map((values) => dot(contrast, values)))
    const means = scores.map((own) => mean(own))
    const residuals = scores.flatMap((own, at) => own.map((score) => score - (means[at] ?? 0)))
    return { means, residuals }
  })
  const effect = sum(scored.flatMap(({ means }) => between.map((row) => dot(row, means) ** 2)))
  const error = sum(scored.map(({ residuals }) => dot(residuals, residuals)))
  if (error <= NO_SPREAD ** 2 * sum(groups.flat().map((values) => dot(values, values))))
    return undefined

  const df1 = between.length * within.length
  const df2 = (sum(sizes) - groups.length) * within.length
  const f = effect / df1 / (error / df2)
  const isCorrected = df1 > 1 && factors.some((one) => one.isWithin && one.isInEffect)
  const products = scored.flatMap((a) => scored.map((b) => dot(a.residuals, b.residuals)))
  const epsilon = isCorrected ? error ** 2 / (within.length * dot(products, products)) : undefined
  const p = upperTail(f, df1, df2)
  const pCorrected = epsilon === undefined ? p : upperTail(f, df1 * epsilon, df2 * epsilon)
  return { df1, df2, f, p, epsilon, pCorrected, partialEta2: effect / (effect + error) }
}
