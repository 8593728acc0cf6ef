import { useState, type ReactNode } from 'react'
import type { FactorAnalysis } from '../../core/analysis'
import {
  anovaSentence,
  effectInWords,
  familyInWords,
  familySentence,
  pairInWords,
} from '../../core/analysis-words'
import type { Anova } from '../../core/anova'
import { digitsFor, fixed, pValueInWords, shareInWords, unitOf } from '../../core/comparison-words'
import type { PairFamily } from '../../core/pairwise'
import { counted } from '../../../domain/words'
import { ROWS_AT_A_TIME } from './SummaryTable'

/** The ANOVA's table and sentence, and the pairwise tests that follow it up. */
export function AnovaResult({ analysis }: { analysis: FactorAnalysis }): ReactNode {
  const { anova, families, comparison } = analysis
  const { effects, notes, problem } = anova
  return (
    <>
      <h3>Analysis of variance</h3>
      {(problem ? [problem, ...notes] : notes).map((text) => (
        <p key={text} className="notice">
          {text}
        </p>
      ))}
      {effects.some(({ test }) => test) && (
        <div className="anova">
          <EffectsTable {...anova} />
          <p className="report-sentence" aria-live="polite">
            {anovaSentence(analysis)}
          </p>
          <p className="hint">
            The sums of squares are Type III.
            {effects.some(({ test }) => test?.epsilon) &&
              ' The Greenhouse–Geisser correction multiplies both degrees of freedom by ε, and the sentence reports the corrected test.'}
            {comparison?.levels.length === 2 &&
              comparison.contrast?.test === 'welch' &&
              ' F assumes equal variances and Welch’s test does not, so their p values can differ.'}
          </p>
        </div>
      )}
      {families.map((family) => (
        <Pairs key={familyInWords(family)} family={family} analysis={analysis} />
      ))}
    </>
  )
}

interface FiguresTableProps {
  label: string
  headings: readonly string[]
  /** Each row's name, then its figures. One that is missing shows as a dash. */
  rows: readonly (readonly (string | undefined)[])[]
}

function FiguresTable({
  label,
  headings: [first, ...headings],
  rows,
}: FiguresTableProps): ReactNode {
  return (
    <div className="scroll" role="group" aria-label={label} tabIndex={0}>
      <table>
        <thead>
          <tr>
            <th>{first}</th>
            {headings.map((heading) => (
              <th key={heading} className="numeric">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(([name, ...cells], row) => (
            <tr key={row}>
              <th scope="row">{name}</th>
              {headings.map((heading, at) => (
                <td key={heading} className="numeric">
                  {cells[at] ?? '–'}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  )
}

function EffectsTable({ effects }: Anova): ReactNode {
  const corrected = effects.some(({ test }) => test?.epsilon) ? ['ε', 'Corrected p'] : []
  const rows = effects.map((effect) => {
    if (!effect.test) return [effectInWords(effect)]
    const { df1, df2, f, p, epsilon, pCorrected, partialEta2 } = effect.test
    return [
      effectInWords(effect),
      `${df1}, ${df2}`,
      fixed(f, 2),
      pValueInWords(p),
      shareInWords(partialEta2, 2),
      ...(epsilon ? [shareInWords(epsilon, 2), pValueInWords(pCorrected)] : []),
    ]
  })
  return (
    <FiguresTable
      label="Effects"
      headings={['Effect', 'df', 'F', 'p', 'ηp²', ...corrected]}
      rows={rows}
    />
  )
}

function Pairs({ family, analysis }: { family: PairFamily; analysis: FactorAnalysis }): ReactNode {
  const [shown, setShown] = useState(ROWS_AT_A_TIME)
  const { measure, unit } = analysis
  const { pairs } = family
  const amount = (value: number): string => fixed(value, digitsFor(measure, unit))
  const title = `Pairwise tests of ${familyInWords(family)}`
  const rows = pairs.slice(0, shown).map((pair) => {
    const { contrast, pHolm } = pair
    const start = [pairInWords(family, pair), contrast && amount(contrast.difference)]
    if (!contrast?.inference || pHolm === undefined) return start
    const { low, high, t, df, p } = contrast.inference
    return [
      ...start,
      `${amount(low)} to ${amount(high)}`,
      fixed(t, 2),
      fixed(df, contrast.test === 'paired' ? 0 : 1),
      pValueInWords(p),
      pValueInWords(pHolm),
    ]
  })
  const difference = `Difference (${unitOf(measure, unit)})`
  return (
    <details>
      <summary>{title}</summary>
      <div className="stack">
        <FiguresTable
          label={title}
          headings={['Pair', difference, '95% interval', 't', 'df', 'p', 'Holm’s p']}
          rows={rows}
        />
        {pairs.length > shown && (
          <button onClick={() => setShown(shown + ROWS_AT_A_TIME)}>
            Show more of the {counted(pairs.length, 'pair')}
          </button>
        )}
        <p className="report-sentence">{familySentence(family)}</p>
        <p className="hint">
          Holm’s p is corrected for the tests in this table. The intervals are not.
        </p>
      </div>
    </details>
  )
}
