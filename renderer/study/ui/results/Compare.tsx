import { use, useMemo, useState, type ReactNode } from 'react'
import { idsInWords } from '../../core/warnings'
import type { Comparison } from '../../core/compare'
import { digitsFor, MEASURE_LABELS, sentenceOf, unitOf } from '../../core/comparison-words'
import { labelOf, levelInWords } from '../../core/factors'
import type { Measure, Unit } from '../../core/measures'
import type { StudyReport } from '../../core/report'
import { call } from '../../../host/requests'
import { useAsyncValue } from '../../../ui/useAsyncValue'
import { SelectSetting } from '../setup/Setting'
import { SavablePlot, OutdatedContext } from './SavablePlot'
import { comparisonPlot } from './plot-options'
import { EstimateCell } from './SummaryTable'

const UNIT_LABELS: Record<Unit, string> = { px: 'Pixels', mm: 'Millimetres', deg: 'Degrees' }

interface ComparisonChoice {
  readonly column?: string
  readonly measure: Measure
  readonly unit: Unit
  readonly pair?: [number, number]
}

/** One measure at each level of a factor, group or answer, and the test between two of them. */
export function Compare({ study, report }: { study: string; report: StudyReport }): ReactNode {
  const { factors, isCalibrated } = report
  const [choice, setChoice] = useState<ComparisonChoice>({ measure: 'mean_error_px', unit: 'px' })
  const asked = useMemo(() => {
    const column = report.factors.find((name) => name === choice.column) ?? report.factors[0] ?? ''
    return { ...choice, study, column, unit: report.isCalibrated ? choice.unit : 'px' }
  }, [choice, study, report])
  const comparison = useAsyncValue(
    async () => ({ ...(await call('study:compare', asked)), asked }),
    asked,
  )
  const isOutdated = use(OutdatedContext) || comparison?.asked !== asked
  const change = (part: Partial<ComparisonChoice>): void => setChoice({ ...choice, ...part })
  // A column may have any name, so the options are keyed by index.
  const byIndex = (labels: string[]): Record<string, string> => Object.fromEntries(labels.entries())

  function levelSelect(
    at: 0 | 1,
    { column, levels, pair: [first, second] }: Comparison,
  ): ReactNode {
    return (
      <SelectSetting
        label={at === 0 ? 'Test' : 'against'}
        options={byIndex(levels.map(({ level }) => levelInWords(column, level)))}
        value={String(at === 0 ? first : second)}
        onChange={(index) => change({ pair: at === 0 ? [+index, second] : [first, +index] })}
      />
    )
  }

  return (
    <section className="card stack compare">
      <div className="row wrap">
        <SelectSetting
          label="Compare by"
          options={byIndex(factors.map(labelOf))}
          value={String(factors.indexOf(asked.column))}
          onChange={(index) => change({ column: factors[+index], pair: undefined })}
        />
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
      {comparison && (
        <div className="columns">
          <OutdatedContext value={isOutdated}>
            <SavablePlot
              study={study}
              title={`${MEASURE_LABELS[comparison.measure]} by ${labelOf(comparison.column).toLowerCase()}`}
              hint="A small point is one participant. A large one is the mean, with its 95% interval."
              options={comparisonPlot(comparison)}
            />
          </OutdatedContext>
          <div className="stack">
            <LevelsTable {...comparison} />
            {comparison.levels.length > 2 && (
              <div className="row wrap">
                {levelSelect(0, comparison)}
                {levelSelect(1, comparison)}
              </div>
            )}
            <p className="test-result" aria-live="polite">
              {sentenceOf(comparison)}
            </p>
            <p className="hint">{remarksOn(comparison).join(' ')}</p>
          </div>
        </div>
      )}
    </section>
  )
}

function remarksOn({ contrast, levels, notes }: Comparison): string[] {
  if (!contrast) return [...notes]
  const [why, without] =
    contrast.test === 'paired'
      ? ['The same people had both levels, so the test is paired.', 'with only one of them']
      : ['Different people had the two levels, so the test is Welch’s.', 'with both']
  return [
    why,
    ...(contrast.leftOut.length > 0
      ? [`Left out of it, ${without}: ${idsInWords(contrast.leftOut)}.`]
      : []),
    ...(levels.length > 2 ? ['p is not corrected for testing several pairs.'] : []),
    ...notes,
  ]
}

function LevelsTable({ column, measure, unit, levels }: Comparison): ReactNode {
  return (
    <div className="scroll" role="group" aria-label="Levels" tabIndex={0}>
      <table>
        <thead>
          <tr>
            <th>{labelOf(column)}</th>
            <th className="numeric">Participants</th>
            <th className="numeric">Trials</th>
            <th className="numeric">
              {MEASURE_LABELS[measure]} ({unitOf(measure, unit)})
            </th>
          </tr>
        </thead>
        <tbody>
          {levels.map(({ level, points, trials, estimate }, at) => (
            <tr key={at}>
              <th scope="row">{levelInWords(column, level)}</th>
              <td className="numeric">{points.length}</td>
              <td className="numeric">{trials}</td>
              <EstimateCell estimate={estimate} digits={digitsFor(measure, unit)} />
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  )
}
