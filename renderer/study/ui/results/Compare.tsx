import { use, useMemo, useState, type ReactNode } from 'react'
import { idsInWords } from '../../core/warnings'
import type { FactorAnalysis } from '../../core/analysis'
import type { Comparison } from '../../core/compare'
import { digitsFor, MEASURE_LABELS, sentenceOf, unitOf } from '../../core/comparison-words'
import { labelOf, levelInWords } from '../../core/factors'
import type { Measure, Unit } from '../../core/measures'
import type { StudyReport } from '../../core/report'
import { call } from '../../../host/requests'
import { useAsyncValue } from '../../../ui/useAsyncValue'
import { SelectSetting } from '../setup/Setting'
import { SavablePlot, OutdatedContext } from './SavablePlot'
import { AnovaResult } from './AnovaResult'
import { interactionPlot } from './interaction-plot'
import { comparisonPlot } from './plot-options'
import { EstimateCell } from './SummaryTable'

const UNIT_LABELS: Record<Unit, string> = { px: 'Pixels', mm: 'Millimetres', deg: 'Degrees' }

interface ComparisonChoice {
  readonly column?: string
  readonly second?: string
  readonly measure: Measure
  readonly unit: Unit
  readonly pair?: [number, number]
}

/** One measure by one or two factors, groups or answers, with its tests. */
export function Compare({ study, report }: { study: string; report: StudyReport }): ReactNode {
  const { factors, isCalibrated } = report
  const [choice, setChoice] = useState<ComparisonChoice>({ measure: 'mean_error_px', unit: 'px' })
  const asked = useMemo(() => {
    const column = report.factors.find((name) => name === choice.column) ?? report.factors[0] ?? ''
    const second = report.factors.filter((name) => name === choice.second && name !== column)
    const { measure, pair } = choice
    const unit = report.isCalibrated ? choice.unit : 'px'
    return { study, by: [column, ...second], measure, unit, pair }
  }, [choice, study, report])
  const analysis = useAsyncValue(
    async () => ({ ...(await call('study:compare', asked)), asked }),
    asked,
  )
  const comparison = analysis?.comparison
  const [first = '', second] = asked.by
  const others = factors.filter((name) => name !== first)
  const isOutdated = use(OutdatedContext) || analysis?.asked !== asked
  const change = (part: Partial<ComparisonChoice>): void => setChoice({ ...choice, ...part })
  // A column may have any name, so the options are keyed by index.
  const byIndex = (labels: string[]): Record<string, string> => Object.fromEntries(labels.entries())

  function levelSelect(at: 0 | 1, { column, levels, pair: [a, b] }: Comparison): ReactNode {
    return (
      <SelectSetting
        label={at === 0 ? 'Test' : 'against'}
        options={byIndex(levels.map(({ level }) => levelInWords(column, level)))}
        value={String(at === 0 ? a : b)}
        onChange={(index) => change({ pair: at === 0 ? [+index, b] : [a, +index] })}
      />
    )
  }

  return (
    <section className="card stack compare">
      <div className="row wrap">
        <SelectSetting
          label="Compare by"
          options={byIndex(factors.map(labelOf))}
          value={String(factors.indexOf(first))}
          onChange={(index) => {
            const column = factors[+index]
            // Choosing the second factor as the first swaps the two.
            change({ column, second: column === second ? first : second, pair: undefined })
          }}
        />
        {others.length > 0 && (
          <SelectSetting
            label="and by"
            options={byIndex(['Nothing else', ...others.map(labelOf)])}
            value={String(others.indexOf(second ?? '') + 1)}
            onChange={(index) => change({ second: others[+index - 1] })}
          />
        )}
        <SelectSetting
          label="Measure"
          options={MEASURE_LABELS}
          value={choice.measure}
          onChange={(measure) => change({ measure })}
        />
        {isCalibrated && (
          <SelectSetting
            label="Unit"
            options={UNIT_LABELS}
            value={choice.unit}
            onChange={(unit) => change({ unit, pair: undefined })}
          />
        )}
      </div>
      {analysis && analysis.cells.length > 0 && (
        <div className="columns">
          <OutdatedContext value={isOutdated}>
            <SavablePlot
              study={study}
              title={titleOfPlot(analysis)}
              hint={
                comparison
                  ? 'A small point is one participant. A large one is the mean, with its 95% interval.'
                  : 'Each point is a mean across participants, with its 95% interval.'
              }
              options={comparison ? comparisonPlot(comparison) : interactionPlot(analysis)}
            />
          </OutdatedContext>
          <div className="stack">
            <CellsTable {...analysis} />
            {comparison && comparison.levels.length > 2 && (
              <div className="row wrap">
                {levelSelect(0, comparison)}
                {levelSelect(1, comparison)}
              </div>
            )}
            {comparison && (
              <p className="test-result" aria-live="polite">
                {sentenceOf(comparison)}
              </p>
            )}
            <p className="hint">
              {[...(comparison ? remarksOn(comparison) : []), ...analysis.notes].join(' ')}
            </p>
          </div>
        </div>
      )}
      {analysis && <AnovaResult analysis={analysis} />}
    </section>
  )
}

function titleOfPlot({ measure, anova }: FactorAnalysis): string {
  const by = anova.factors.map(({ column }) => labelOf(column).toLowerCase())
  return `${MEASURE_LABELS[measure]} by ${by.join(' and ')}`
}

function remarksOn({ contrast, levels }: Comparison): string[] {
  if (!contrast) return []
  const [why, without] =
    contrast.test === 'paired'
      ? ['The same people had both levels, so the test is paired.', 'with only one of them']
      : ['Different people had the two levels, so the test is Welch’s.', 'with both']
  return [
    why,
    ...(contrast.leftOut.length > 0
      ? [`Left out of it, ${without}: ${idsInWords(contrast.leftOut)}.`]
      : []),
    ...(levels.length > 2 ? ['This p is not corrected for testing several pairs.'] : []),
  ]
}

function CellsTable({ anova: { factors }, measure, unit, cells }: FactorAnalysis): ReactNode {
  return (
    <div className="scroll" role="group" aria-label="Levels" tabIndex={0}>
      <table>
        <thead>
          <tr>
            {factors.map(({ column }) => (
              <th key={column}>{labelOf(column)}</th>
            ))}
            <th className="numeric">Participants</th>
            <th className="numeric">Trials</th>
            <th className="numeric">
              {MEASURE_LABELS[measure]} ({unitOf(measure, unit)})
            </th>
          </tr>
        </thead>
        <tbody>
          {cells.map(({ at, participants, trials, estimate }) => (
            <tr key={at.join()}>
              {factors.map(({ column, levels }, index) => (
                <th key={column} scope="row">
                  {levelInWords(column, levels[at[index] ?? 0] ?? '')}
                </th>
              ))}
              <td className="numeric">{participants}</td>
              <td className="numeric">{trials}</td>
              <EstimateCell estimate={estimate} digits={digitsFor(measure, unit)} />
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  )
}
