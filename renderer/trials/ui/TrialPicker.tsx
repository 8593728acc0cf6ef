import { useState, type ReactNode } from 'react'
import { countFromText } from '../core/batch'
import type { SampleSummary } from '../core/findings'
import type { Quantity } from '../core/quantities'
import { rounded } from '../../domain/words'
import { attempt } from '../../ui/toasts'
import { openTrialWindow } from './actions'
import type { BatchResults } from './BatchRunner'
import { upsetIn } from './suggestions'

interface TrialPickerProps {
  quantities: readonly Quantity[]
  /** The histogram's column. */
  column: string
  results: BatchResults | undefined
}

/** The trials with the highest and lowest value in the column, or else in ticks, and an upset if there are winners. */
function notableTrials(
  { quantities, column }: TrialPickerProps,
  sample: SampleSummary,
): [string, number?][] {
  const meanOf = (name: string): number =>
    quantities.findIndex((quantity) => quantity.column === name && quantity.outcome === undefined)
  const name = meanOf(column) < 0 ? 'ticks' : column
  const { least, most } = sample.estimates[meanOf(name)] ?? {}
  const [low, high] =
    name === 'ticks' ? ['Shortest run', 'Longest run'] : [`Lowest ${name}`, `Highest ${name}`]
  const extremes: [string, number?][] = [
    [most ? `${high} (${rounded(most.value, 2)})` : high, most?.trial],
    [least ? `${low} (${rounded(least.value, 2)})` : low, least?.trial],
  ]
  const hasOutcomes = quantities.some(({ outcome }) => outcome !== undefined)
  return hasOutcomes ? [...extremes, ['An upset', upsetIn(quantities, sample)]] : extremes
}

/** Opens one trial in its simulation's window: a notable one, or any by its number. */
export function TrialPicker(props: TrialPickerProps): ReactNode {
  const { results } = props
  const sample = results?.findings.points[0] ?? { trials: 0, estimates: [] }
  const [typed, setTyped] = useState('1')

  function watch(trial: number): void {
    setTyped(trial.toLocaleString('en'))
    if (results) openTrialWindow(results.batch, trial)
  }

  return (
    <form
      className="row wrap"
      aria-label="Watch a trial"
      data-single-click
      onSubmit={(event) => {
        event.preventDefault()
        attempt(() => watch(countFromText('The trial', typed, sample.trials)))
      }}
    >
      <strong>Watch</strong>
      {notableTrials(props, sample).map(([label, trial], at) => (
        <button key={at} type="button" disabled={!trial} onClick={() => trial && watch(trial)}>
          {label}
        </button>
      ))}
      <span className="spacer" />
      <label className="row number-input">
        Trial number
        <input
          inputMode="numeric"
          value={typed}
          onChange={(event) => setTyped(event.target.value)}
        />
      </label>
      <button disabled={sample.trials === 0}>Watch it</button>
    </form>
  )
}
