import type { ReactNode } from 'react'
import { Checkbox, Select } from '../../ui/controls'
import { Estimates } from './Estimates'
import { keptStore, useKept } from './kept'
import { TrialPicker } from './TrialPicker'
import { PlotCard } from './plots/PlotCard'
import { histogramPlot } from './plots/histogram'
import { runningPlot } from './plots/running'
import { RunBar } from './RunBar'
import { BatchRunner, useResults } from './BatchRunner'
import type { TrialsTabProps } from './tab-props'

const runner = new BatchRunner('repeat', 1_000_000)
const keptZoom = keptStore('zoom', false)
const keptColumn = keptStore('column', '')

/** Many trials with the same settings, beside the exact answer where there is one. */
export function RepeatTab(props: TrialsTabProps): ReactNode {
  const { simulation, settings, quantities, plottedIndex } = props
  const plan = { simulation, points: [settings] }
  const results = useResults(runner, plan)
  const [zoomed, setZoomed] = useKept(keptZoom)
  const [chosenColumn, setChosenColumn] = useKept(keptColumn)
  const columns = Object.keys(simulation.columns)
  const firstNumber = quantities.find(({ outcome }) => outcome === undefined)?.column
  const column = columns.includes(chosenColumn) ? chosenColumn : (firstNumber ?? columns[0] ?? '')
  const quantity = quantities[plottedIndex]
  const chances = simulation.exactChances?.(settings)[column]

  return (
    <div className="experiment">
      <RunBar runner={runner} plan={plan} results={results} unit="trials" />
      <div className="side-by-side">
        <Estimates {...props} sample={results?.findings.points[0]} />
        {quantity && (
          <PlotCard
            {...{ plan, results }}
            spec={runningPlot(quantity, plottedIndex, results, zoomed)}
          >
            <Checkbox label="Zoom" value={zoomed} onChange={setZoomed} />
          </PlotCard>
        )}
      </div>
      <PlotCard {...{ plan, results }} spec={histogramPlot(column, chances, results)}>
        <Select
          aria-label="Column"
          title={simulation.columns[column]}
          options={columns}
          value={column}
          onChange={setChosenColumn}
        />
      </PlotCard>
      <TrialPicker {...{ quantities, column, results }} />
    </div>
  )
}
