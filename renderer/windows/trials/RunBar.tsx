import { Play } from 'lucide-react'
import type { ReactNode } from 'react'
import { seedField } from '../../domain/engine/fields'
import { newSeed } from '../../domain/engine/random'
import { Store, useStore } from '../../ui/store'
import { attempt } from '../../ui/toasts'
import { Entry } from './Entry'
import { Progress } from './Progress'
import type { BatchResults, Runner } from './runner'
import type { Plan } from './useResults'

const COUNTS = [1, 100, 10_000, 10_000_000]

/** Each run takes a new seed, unless this one is kept. */
const seeding = new Store({ seed: newSeed(), kept: false })

interface RunBarProps {
  runner: Runner
  plan: Plan
  results: BatchResults | undefined
  /** What the counts count. */
  unit: string
}

export function RunBar({ runner, plan, results, unit }: RunBarProps): ReactNode {
  const { seed, kept } = useStore(seeding)

  function run(count: number): Promise<void> {
    if (!kept) seeding.set({ seed: newSeed(), kept })
    return runner.run({ ...plan, count, seed: seeding.get().seed })
  }

  return (
    <>
      <div className="row wrap">
        {COUNTS.map((count) => (
          <button
            key={count}
            className="primary"
            disabled={plan.points.length === 0}
            onClick={() => attempt(() => run(count))}
          >
            <Play /> Run {count.toLocaleString('en')}
          </button>
        ))}
        <span className="hint grow">{unit}</span>
        <Entry
          field={seedField}
          value={seed}
          onChange={(typed) => seeding.set({ seed: typed, kept: true })}
        />
        <label className="row">
          <input
            type="checkbox"
            checked={kept}
            onChange={() => seeding.set({ seed, kept: !kept })}
          />
          Keep it
        </label>
      </div>
      <Progress results={results} onCancel={() => runner.cancel()} />
    </>
  )
}
