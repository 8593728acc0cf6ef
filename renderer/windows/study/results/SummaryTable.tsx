import { useState, type ReactNode } from 'react'
import {
  MEASURE_NAMES,
  type MeanWithInterval,
  type Measure,
  type Summary,
} from '../../../domain/study/summary'

const ROWS_AT_A_TIME = 100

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
  action?: (row: Summary) => ReactNode
}

export function SummaryTable({ title, everyone, rows, action }: SummaryTableProps): ReactNode {
  const [shown, setShown] = useState(ROWS_AT_A_TIME)
  return (
    <section className="card stack">
      <h2>{title}</h2>
      <div className="scroll" role="group" aria-label={title} tabIndex={0}>
        <table>
          <thead>
            <tr>
              <th>{everyone ? 'ID' : 'Condition'}</th>
              {['Trials', 'Practice', 'Invalid', ...Object.values(HEADINGS)].map((heading) => (
                <th key={heading} className="numeric">
                  {heading}
                </th>
              ))}
              {action && <td />}
            </tr>
          </thead>
          <tbody>
            {everyone && (
              <tr className="everyone">
                <Cells name="Class" row={everyone} />
                <td />
              </tr>
            )}
            {rows.slice(0, shown).map((row) => (
              <tr key={row.participant ?? row.condition}>
                <Cells name={(row.participant ?? row.condition) || '(none)'} row={row} />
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

function Cells({ name, row }: { name: string; row: Summary }): ReactNode {
  return (
    <>
      <th scope="row">{name}</th>
      <td className="numeric">{row.trials}</td>
      <td className="numeric">{row.practice}</td>
      <td className="numeric">{row.invalid}</td>
      {MEASURE_NAMES.map((measure) => (
        <Figure
          key={measure}
          estimate={row.measures[measure]}
          digits={measure.endsWith('ms') ? 0 : 1}
        />
      ))}
    </>
  )
}

function Figure({ estimate, digits }: { estimate?: MeanWithInterval; digits: number }): ReactNode {
  const text = (value: number): string =>
    Number(value.toFixed(digits)).toFixed(digits).replace('-', '−')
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
