import { useMemo, type ReactNode } from 'react'
import { pointsOf } from '../core/batch'
import { quantitiesOf } from '../core/quantities'
import { settingsOf } from '../core/settings'
import { sweepableNames, sweepValues, type Sweep } from '../core/sweep'
import { numberField } from '../../domain/engine/fields'
import type { Params } from '../../domain/engine/params'
import type { Simulation } from '../../domain/engine/simulation'
import { InputError, messageOf } from '../../domain/errors'
import { counted } from '../../domain/words'
import { Problem, Select } from '../../ui/controls'
import { NumberInput } from './NumberInput'
import { PlotCard } from './plots/PlotCard'
import { sweepPlot, type SweepPoint } from './plots/sweep'
import { RunBar } from './RunBar'
import { BatchRunner, useResults } from './BatchRunner'
import type { TrialsTabProps } from './tab-props'
import { suggestSweep } from './suggestions'

const runner = new BatchRunner('sweep', 1000)

const ANY_NUMBER = { origin: 'ours', initial: 0, min: -1e6, max: 1e6, step: 1 } as const
const RANGE_FIELDS = [
  ['from', numberField({ ...ANY_NUMBER, label: 'From', help: 'The first value.' })],
  ['to', numberField({ ...ANY_NUMBER, label: 'To', help: 'The last value.' })],
  ['step', numberField({ ...ANY_NUMBER, label: 'Step', help: 'From one value to the next.' })],
] as const

interface SweepPlan {
  readonly points: readonly Params[]
  readonly sweepPoints: readonly SweepPoint[]
  readonly problem?: string
}

/** A range may be impossible half-way through being edited, so that is shown and not refused. */
function planSweep(simulation: Simulation, settings: Params, sweep: Sweep): SweepPlan {
  try {
    const points = pointsOf(simulation, settings, sweep)
    const sweepPoints = sweepValues(sweep).map((value, at) => {
      const point = points[at] ?? settings
      if (point[sweep.name] !== value)
        throw new InputError(
          `With ${sweep.name} at ${value} a run never ends. Leave that value out.`,
        )
      return { value, quantities: quantitiesOf(simulation, point) }
    })
    return { points, sweepPoints }
  } catch (error) {
    return { points: [], sweepPoints: [], problem: messageOf(error) }
  }
}

interface SweepTabProps extends TrialsTabProps {
  sweep: Sweep
  onSweep: (sweep: Sweep) => void
}

/** One outcome, plotted against one parameter. */
export function SweepTab(props: SweepTabProps): ReactNode {
  const { simulation, settings, quantities, plottedIndex, sweep, onPlot, onSweep } = props
  const { fields } = settingsOf(simulation)
  const { points, sweepPoints, problem } = useMemo(
    () => planSweep(simulation, settings, sweep),
    [simulation, settings, sweep],
  )
  const plan = { simulation, points }
  const results = useResults(runner, plan)
  const [quantity, field] = [quantities[plottedIndex], fields[sweep.name]]
  if (!quantity || !field) return null

  return (
    <div className="experiment">
      <div className="row wrap">
        <Select
          aria-label="Outcome"
          options={quantities.map(({ name }) => name)}
          value={quantity.name}
          onChange={onPlot}
        />
        by
        <Select
          aria-label="Parameter"
          options={sweepableNames(fields).map((name) => [name, fields[name]?.label ?? name])}
          value={sweep.name}
          onChange={(name) => onSweep(suggestSweep(simulation, settings, name))}
        />
        {RANGE_FIELDS.map(([end, endField]) => (
          <NumberInput
            key={end}
            field={{ ...endField, fromText: (text) => field.fromText(text) }}
            value={sweep[end]}
            onChange={(value) => onSweep({ ...sweep, [end]: value })}
          />
        ))}
        <Problem text={problem} />
      </div>
      <RunBar {...{ runner, plan, results }} unit={`each, at ${counted(points.length, 'value')}`} />
      <PlotCard
        {...{ plan, results }}
        spec={sweepPlot({ quantity, index: plottedIndex, field, sweepPoints }, results)}
      />
    </div>
  )
}
