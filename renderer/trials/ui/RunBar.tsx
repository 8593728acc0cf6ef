import { Play } from 'lucide-react'
import type { ReactNode } from 'react'
import { countField } from '../core/batch'
import { seedField } from '../../domain/engine/fields'
import { newSeed } from '../../domain/engine/random'
import { Checkbox } from '../../ui/controls'
import { useStore } from '../../ui/store'
import { attempt } from '../../ui/toasts'
import { NumberInput } from './NumberInput'
import { BatchProgress } from './BatchProgress'
import type { BatchOptions, BatchPlan, BatchResults, BatchRunner } from './BatchRunner'

const COUNTS = [1, 100, 10_000]
const COUNT = countField('Count')

interface RunBarProps {
  runner: BatchRunner
  plan: BatchPlan
  results: BatchResults | undefined
  /** The words after the counts, such as “trials”. */
  unit: string
}

export function RunBar({ runner, plan, results, unit }: RunBarProps): ReactNode {
  const options = useStore(runner.options)
  const { seed, keepsSeed, count } = options
  const changeOptions = (change: Partial<BatchOptions>): void =>
    runner.options.set({ ...options, ...change })
  const isImpossible = plan.points.length === 0

  function run(trials: number): void {
    if (!keepsSeed) changeOptions({ seed: newSeed() })
    attempt(() => runner.run({ ...plan, count: trials, seed: runner.options.get().seed }))
  }

  return (
    <>
      <div className="row wrap">
        {COUNTS.map((trials) => (
          <button
            key={trials}
            className="primary"
            disabled={isImpossible}
            onClick={() => run(trials)}
          >
            <Play /> Run {trials.toLocaleString('en')}
          </button>
        ))}
        <form className="row wrap count" onSubmit={(event) => event.preventDefault()}>
          <NumberInput
            field={COUNT}
            value={count}
            onChange={(typed) => changeOptions({ count: typed })}
          />
          <button className="primary" disabled={isImpossible} onClick={() => run(count)}>
            <Play /> Run
          </button>
        </form>
        <span className="hint spacer">{unit}</span>
        <div className="row wrap">
          <NumberInput
            field={seedField}
            value={seed}
            onChange={(typed) => changeOptions({ seed: typed, keepsSeed: true })}
          />
          <Checkbox
            label="Keep it"
            value={keepsSeed}
            onChange={(keeps) => changeOptions({ keepsSeed: keeps })}
          />
        </div>
      </div>
      <BatchProgress results={results} onCancel={() => runner.cancel()} />
    </>
  )
}
