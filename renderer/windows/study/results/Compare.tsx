import { use, useMemo, useState, type ReactNode } from 'react'
import { idsInWords } from '../../../domain/study/cautions'
import type { Comparison } from '../../../domain/study/compare'
import {
  digitsFor,
  MEASURE_LABELS,
  sentenceOf,
  unitOf,
} from '../../../domain/study/comparison-words'
import { labelOf, levelInWords } from '../../../domain/study/factors'
import type { Measure, Unit } from '../../../domain/study/measures'
import type { Report } from '../../../domain/study/report'
import { call } from '../../../host/requests'
import { useAsyncValue } from '../../../ui/useAsyncValue'
import { Choice } from '../setup/Setting'
import { Figure, Outdated } from './Figure'
import { comparisonPlot } from './plot-options'
import { EstimateCell } from './SummaryTable'

const UNIT_LABELS: Record<Unit, string> = { px: 'Pixels', mm: 'Millimetres', deg: 'Degrees' }

interface Wish {
  readonly column?: string
  readonly measure: Measure
  readonly unit: Unit
  readonly pair?: [number, number]
}

/** One measure at each level of a factor, group or answer, and the test between two of them. */
export function Compare({ study, report }: { study: string; report: Report }): ReactNode {
  const { factors, isCalibrated } = report
  const [wish, setWish] = useState<Wish>({ measure: 'mean_error_px', unit: 'px' })
  const asked = useMemo(() => {
    const column = report.factors.find((name) => name === wish.column) ?? report.factors[0] ?? ''
    return { ...wish, study, column, unit: report.isCalibrated ? wish.unit : 'px' }
  }, [wish, study, report])
  const comparison = useAsyncValue(
    async () => ({ ...(await call('study:compare', asked)), asked }),
    asked,
  )
  const isOutdated = use(Outdated) || comparison?.asked !== asked
  const change = (part: Partial<Wish>): void => setWish({ ...wish, ...part })
  // A column may have any name, so the options are keyed by index.
  const byPlace = (labels: string[]): Record<string, string> => Object.fromEntries(labels.entries())

  function side(at: 0 | 1, { column, levels, pair: [first, second] }: Comparison): ReactNode {
    return (
      <Choice
        label={at === 0 ? 'Test' : 'against'}
        options={byPlace(levels.map(({ level }) => levelInWords(column, level)))}
        value={String(at === 0 ? first : second)}
        onChange={(place) => change({ pair: at === 0 ? [+place, second] : [first, +place] })}
      />
    )
  }

  return (
    <section className="card stack compare">
      <div className="row wrap">
        <Choice
          label="Compare by"
          options={byPlace(factors.map(labelOf))}
          value={String(factors.indexOf(asked.column))}
          onChange={(place) => change({ column: factors[+place], pair: undefined })}
        />
        <Choice
          label="Measure"
          options={MEASURE_LABELS}
          value={wish.measure}
          onChange={(measure) => change({ measure })}
        />
        {isCalibrated && (
          <Choice
            label="Unit"
            options={UNIT_LABELS}
            value={wish.unit}
            onChange={(unit) => change({ unit, pair: undefined })}
          />
        )}
      </div>
      {comparison && (
        <div className="columns">
          <Outdated value={isOutdated}>
            <Figure
              study={study}
              title={`${MEASURE_LABELS[comparison.measure]} by ${labelOf(comparison.column).toLowerCase()}`}
              hint="A small point is one participant. A large one is the mean, with its 95% interval."
              options={comparisonPlot(comparison)}
            />
          </Outdated>
          <div className="stack">
            <Levels {...comparison} />
            {comparison.levels.length > 2 && (
              <div className="row wrap">
                {side(0, comparison)}
                {side(1, comparison)}
              </div>
            )}
            <p className="finding" aria-live="polite">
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

function Levels({ column, measure, unit, levels }: Comparison): ReactNode {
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
