import type { ReactNode } from 'react'
import type { SampleSummary } from '../../domain/batch/findings'
import type { Subject } from './subject'
import { amount } from './wording'

interface EstimatesProps extends Subject {
  sample: SampleSummary | undefined
}

/** Each quantity: what it is exactly, and what the trials make of it. Its row chooses what is plotted. */
export function Estimates({ quantities, at, onFollow, sample }: EstimatesProps): ReactNode {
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
                      checked={row === at}
                      onChange={() => onFollow(name)}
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
                {hasExact && <td className="numeric exact">{amount(quantity, quantity.exact)}</td>}
                <td className="numeric">{amount(quantity, mean)}</td>
                <td className="numeric hint">
                  {low === undefined
                    ? '–'
                    : `${amount(quantity, low)} to ${amount(quantity, high)}`}
                </td>
              </tr>
            )
          })}
        </tbody>
      </table>
    </div>
  )
}
