import type { ReactNode } from 'react'
import type { SampleSummary } from '../core/findings'
import type { TrialsTabProps } from './tab-props'
import { formatQuantity } from './format'

interface EstimatesProps extends TrialsTabProps {
  sample: SampleSummary | undefined
}

/** Each quantity's exact value and estimate. The selected row is the one that is plotted. */
export function Estimates({ quantities, plottedIndex, onPlot, sample }: EstimatesProps): ReactNode {
  const hasExact = quantities.some(({ exact }) => exact !== undefined)
  return (
    <div className="card estimates">
      <table aria-label="Estimates">
        <thead>
          <tr>
            <th>Outcome</th>
            {hasExact && <th className="numeric">Exact</th>}
            <th className="numeric">Estimate</th>
            <th className="numeric">95% interval</th>
          </tr>
        </thead>
        <tbody>
          {quantities.map((quantity, row) => {
            const { mean, low, high } = sample?.estimates[row] ?? {}
            const { name, colour, exact = 0 } = quantity
            return (
              <tr key={name}>
                <th scope="row">
                  <label className="row">
                    <input
                      type="radio"
                      name="plotted"
                      checked={row === plottedIndex}
                      onChange={() => onPlot(name)}
                    />
                    {name}
                  </label>
                  {colour && (
                    <div
                      className="chance"
                      style={{ width: `${exact * 100}%`, background: colour }}
                    />
                  )}
                </th>
                {hasExact && (
                  <td className="numeric exact">{formatQuantity(quantity, quantity.exact)}</td>
                )}
                <td className="numeric">{formatQuantity(quantity, mean)}</td>
                <td className="numeric hint">
                  {low === undefined
                    ? '–'
                    : `${formatQuantity(quantity, low)} to ${formatQuantity(quantity, high)}`}
                </td>
              </tr>
            )
          })}
        </tbody>
      </table>
    </div>
  )
}
