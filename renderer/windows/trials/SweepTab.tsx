import { useMemo, type ReactNode } from 'react'
import { pointsOf } from '../../domain/batch/batch'
import { quantitiesOf } from '../../domain/batch/quantities'
import { settingsOf } from '../../domain/batch/settings'
import { sweepableNames, sweepValues, type Sweep } from '../../domain/batch/sweep'
import { numberField } from '../../domain/engine/fields'
import type { Params } from '../../domain/engine/params'
import type { Simulation } from '../../domain/engine/simulation'
import { InputError, messageOf } from '../../domain/errors'
import { counted } from '../../domain/words'
import { Entry } from './Entry'
import { Figure } from './plots/Figure'
import { sweepPlot, type Stop } from './plots/sweep'
import { RunBar } from './RunBar'
import { Runner } from './runner'
import type { Subject } from './subject'
import { sweepOf } from './suggestions'
import { useResults } from './useResults'

const runner = new Runner(1000)

const ANY_NUMBER = { origin: 'ours', initial: 0, min: -1e6, max: 1e6, step: 1 } as const
const ENDS = [
  ['from', numberField({ ...ANY_NUMBER, label: 'From', help: 'The first value.' })],
  ['to', numberField({ ...ANY_NUMBER, label: 'To', help: 'The last value.' })],
  ['step', numberField({ ...ANY_NUMBER, label: 'Step', help: 'From one value to the next.' })],
] as const

interface Route {
  readonly points: readonly Params[]
  readonly stops: readonly Stop[]
  readonly problem?: string
}

/** A range may be impossible half-way through being edited, so that is shown and not refused. */
function routeOf(simulation: Simulation, settings: Params, sweep: Sweep): Route {
  try {
    const points = pointsOf(simulation, settings, sweep)
    const stops = sweepValues(sweep).map((value, at) => {
      const point = points[at] ?? settings
      if (point[sweep.name] !== value)
        throw new InputError(
          `With ${sweep.name} at ${value} a run never ends. Leave that value out.`,
        )
      return { value, quantities: quantitiesOf(simulation, point) }
    })
    return { points, stops }
  } catch (error) {
    return { points: [], stops: [], problem: messageOf(error) }
  }
}

interface SweepTabProps extends Subject {
  sweep: Sweep
  onSweep: (sweep: Sweep) => void
}

/** One outcome, plotted against one parameter. */
export function SweepTab(props: SweepTabProps): ReactNode {
  const { simulation, settings, quantities, at, sweep, onFollow, onSweep } = props
  const { fields } = settingsOf(simulation)
  const { points, stops, problem } = useMemo(
    () => routeOf(simulation, settings, sweep),
    [simulation, settings, sweep],
  )
  const plan = { simulation, points }
  const results = useResults(runner, plan)
  const [quantity, field] = [quantities[at], fields[sweep.name]]
  if (!quantity || !field) return null

  return (
    <div className="sheet">
      <div className="row wrap">
        <select
          aria-label="Outcome"
          value={quantity.name}
          onChange={(event) => onFollow(event.target.value)}
        >
          {quantities.map(({ name }) => (
            <option key={name}>{name}</option>
          ))}
        </select>
        by
        <select
          aria-label="Parameter"
          value={sweep.name}
          onChange={(event) => onSweep(sweepOf(simulation, settings, event.target.value))}
        >
          {sweepableNames(fields).map((name) => (
            <option key={name} value={name}>
              {fields[name]?.label}
            </option>
          ))}
        </select>
        {ENDS.map(([end, endField]) => (
          <Entry
            key={end}
            field={{ ...endField, fromText: (text) => field.fromText(text) }}
            value={sweep[end]}
            onChange={(value) => onSweep({ ...sweep, [end]: value })}
          />
        ))}
        {problem && (
          <p className="problem" role="alert">
            {problem}
          </p>
        )}
      </div>
      <RunBar {...{ runner, plan, results }} unit={`each, at ${counted(points.length, 'value')}`} />
      <Figure {...{ plan, results }} spec={sweepPlot({ quantity, at, field, stops }, results)} />
    </div>
  )
}
