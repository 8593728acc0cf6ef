import { Play } from 'lucide-react'
import type { ReactNode } from 'react'
import { countField } from '../../domain/batch/batch'
import { seedField } from '../../domain/engine/fields'
import { newSeed } from '../../domain/engine/random'
import { useStore } from '../../ui/store'
import { attempt } from '../../ui/toasts'
import { Entry } from './Entry'
import { Progress } from './Progress'
import type { BatchResults, Choices, Runner } from './runner'
import type { Plan } from './useResults'

const COUNTS = [1, 100, 10_000]
const COUNT = countField('Count')

interface RunBarProps {
  runner: Runner
  plan: Plan
  results: BatchResults | undefined
  /** What the counts count. */
  unit: string
}

export function RunBar({ runner, plan, results, unit }: RunBarProps): ReactNode {
  const choices = useStore(runner.choices)
  const { seed, keepsSeed, count } = choices
  const choose = (change: Partial<Choices>): void => runner.choices.set({ ...choices, ...change })
  const isImpossible = plan.points.length === 0

  function run(trials: number): void {
    if (!keepsSeed) choose({ seed: newSeed() })
    attempt(() => runner.run({ ...plan, count: trials, seed: runner.choices.get().seed }))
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
          <Entry field={COUNT} value={count} onChange={(typed) => choose({ count: typed })} />
          <button className="primary" disabled={isImpossible} onClick={() => run(count)}>
            <Play /> Run
          </button>
        </form>
        <span className="hint grow">{unit}</span>
        <div className="row wrap">
          <Entry
            field={seedField}
            value={seed}
            onChange={(typed) => choose({ seed: typed, keepsSeed: true })}
          />
          <label className="row">
            <input
              type="checkbox"
              checked={keepsSeed}
              onChange={() => choose({ keepsSeed: !keepsSeed })}
            />
            Keep it
          </label>
        </div>
      </div>
      <Progress results={results} onCancel={() => runner.cancel()} />
    </>
  )
}
