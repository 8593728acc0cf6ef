import { useState, type ReactNode } from 'react'
import { Estimates } from './Estimates'
import { Picks } from './Picks'
import { Figure } from './plots/Figure'
import { histogramPlot } from './plots/histogram'
import { runningPlot } from './plots/running'
import { RunBar } from './RunBar'
import { Runner } from './runner'
import type { Subject } from './subject'
import { useResults } from './useResults'

const runner = new Runner(1_000_000)

/** Many trials with the same settings, beside the exact answer where there is one. */
export function Repeat(subject: Subject): ReactNode {
  const { simulation, settings, quantities, at } = subject
  const plan = { simulation, points: [settings] }
  const results = useResults(runner, plan)
  const [zoomed, setZoomed] = useState(false)
  const [wanted, setWanted] = useState('')
  const columns = Object.keys(simulation.columns)
  const firstNumber = quantities.find(({ outcome }) => outcome === undefined)?.column
  const column = columns.includes(wanted) ? wanted : (firstNumber ?? columns[0] ?? '')
  const quantity = quantities[at]
  const chances = simulation.exactChances?.(settings)[column]

  return (
    <div className="sheet">
      <RunBar runner={runner} plan={plan} results={results} unit="trials" />
      <div className="pair">
        <Estimates {...subject} sample={results?.findings.points[0]} />
        {quantity && (
          <Figure {...{ plan, results }} spec={runningPlot(quantity, at, results, zoomed)}>
            <label className="row">
              <input type="checkbox" checked={zoomed} onChange={() => setZoomed(!zoomed)} /> Zoom
            </label>
          </Figure>
        )}
      </div>
      <Figure {...{ plan, results }} spec={histogramPlot(column, chances, results)}>
        <select
          aria-label="Column"
          title={simulation.columns[column]}
          value={column}
          onChange={(event) => setWanted(event.target.value)}
        >
          {columns.map((name) => (
            <option key={name}>{name}</option>
          ))}
        </select>
      </Figure>
      <Picks {...{ quantities, column, results }} />
    </div>
  )
}
