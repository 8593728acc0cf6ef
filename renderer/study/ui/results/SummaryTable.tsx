import { useState, type ReactNode } from 'react'
import { digitsFor, fixed } from '../../core/comparison-words'
import { MEASURE_NAMES, type Measure } from '../../core/measures'
import type { MeanWithInterval, Summary } from '../../core/summary'

export const ROWS_AT_A_TIME = 100

const HEADINGS: Record<Measure, string> = {
  mean_error_px: 'Mean error (px)',
  median_error_px: 'Median error (px)',
  constant_along_px: 'Constant, along (px)',
  constant_across_px: 'Constant, across (px)',
  variable_error_px: 'Variable error (px)',
  median_rt_ms: 'Median time (ms)',
}

interface SummaryTableProps {
  title: string
  everyone?: Summary
  rows: readonly Summary[]
  /** Why a participant is excluded, which is shown in the place of their figures. */
  reasons?: ReadonlyMap<string, string>
  action?: (row: Summary) => ReactNode
}

export function SummaryTable({
  title,
  everyone,
  rows,
  reasons,
  action,
}: SummaryTableProps): ReactNode {
  const [shown, setShown] = useState(ROWS_AT_A_TIME)
  const hasExcluded = rows.some(({ excluded }) => excluded > 0)
  const cellsOf = (name: string, row: Summary): ReactNode => (
    <>
      <th scope="row">{name}</th>
      <td className="numeric">{row.trials}</td>
      <td className="numeric">{row.practice}</td>
      <td className="numeric">{row.invalid}</td>
      {hasExcluded && <td className="numeric">{row.excluded}</td>}
      {row.participant !== undefined && reasons?.has(row.participant) ? (
        <td colSpan={MEASURE_NAMES.length} className="excluded-reason">
          Excluded: {reasons.get(row.participant)}
        </td>
      ) : (
        MEASURE_NAMES.map((measure) => (
          <EstimateCell
            key={measure}
            estimate={row.measures[measure]}
            digits={digitsFor(measure, 'px')}
          />
        ))
      )}
    </>
  )
  return (
    <section className="card stack">
      <h2>{title}</h2>
      <div className="scroll" role="group" aria-label={title} tabIndex={0}>
        <table>
          <thead>
            <tr>
              <th>{everyone ? 'ID' : 'Condition'}</th>
              {[
                'Trials',
                'Practice',
                'Invalid',
                ...(hasExcluded ? ['Excluded'] : []),
                ...Object.values(HEADINGS),
              ].map((heading) => (
                <th key={heading} className="numeric">
                  {heading}
                </th>
              ))}
              {action && <td />}
            </tr>
          </thead>
          <tbody>
            {everyone && (
              <tr className="class-row">
                {cellsOf('Class', everyone)}
                <td />
              </tr>
            )}
            {rows.slice(0, shown).map((row) => (
              <tr key={row.participant ?? row.condition}>
                {cellsOf((row.participant ?? row.condition) || '(none)', row)}
                {action && <td>{action(row)}</td>}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {rows.length > shown && (
        <button onClick={() => setShown(shown + ROWS_AT_A_TIME)}>
          Show more of the {rows.length}
        </button>
      )}
    </section>
  )
}

interface EstimateCellProps {
  estimate?: MeanWithInterval
  digits: number
}

export function EstimateCell({ estimate, digits }: EstimateCellProps): ReactNode {
  const text = (value: number): string => fixed(value, digits)
  const { mean, low, high } = estimate ?? {}
  return (
    <td className="numeric">
      {mean === undefined ? '–' : text(mean)}
      {low !== undefined && high !== undefined && (
        <span className="hint">
          {' '}
          {text(low)} to {text(high)}
        </span>
      )}
    </td>
  )
}
