import { useEffect } from 'react'
import { totalOf, checkTrialLimit, type Batch } from '../core/batch'
import { FindingsBuilder, type Findings, type SampleSummary } from '../core/findings'
import { playBatch } from '../core/pool'
import { newSeed } from '../../domain/engine/random'
import { findSimulation } from '../../simulations'
import { useStore, type Store } from '../../ui/store'
import { keptStore } from './kept'
import { webThreads } from './threads'

/** Drawing the plots more often would take time from the trials. */
const SHOW_EVERY_MS = 250

/** The simulation and settings that the controls now show. */
export type BatchPlan = Pick<Batch, 'simulation' | 'points'>

/** A batch and its results so far. */
export interface BatchResults {
  readonly batch: Batch
  readonly findings: Findings
  readonly state: 'running' | 'done' | 'cancelled'
  readonly seconds: number
}

/** The count and seed of the next batch. It gets a new seed unless `keepsSeed` is set. */
export interface BatchOptions {
  readonly count: number
  readonly seed: number
  readonly keepsSeed: boolean
}

type StoredResults = Omit<BatchResults, 'batch'> & {
  readonly batch: Omit<Batch, 'simulation'> & { readonly simulation: string }
}

/** JSON writes null for a missing estimate. */
function withoutNulls<Point extends SampleSummary>(point: Point): Point {
  return { ...point, estimates: point.estimates.map((estimate) => estimate ?? undefined) }
}

const RESULTS_CODEC = {
  toJson: (results: BatchResults | undefined): StoredResults | undefined =>
    results && {
      ...results,
      batch: { ...results.batch, simulation: results.batch.simulation.id },
      // A reload stops the trials, and what had arrived stays.
      state: results.state === 'running' ? 'cancelled' : results.state,
    },
  fromJson: (stored: StoredResults | undefined): BatchResults | undefined =>
    stored && {
      ...stored,
      batch: { ...stored.batch, simulation: findSimulation(stored.batch.simulation) },
      findings: {
        ...stored.findings,
        points: stored.findings.points.map(withoutNulls),
        history: stored.findings.history.map(withoutNulls),
      },
    },
}

/** Plays one batch at a time, and keeps the latest results. */
export class BatchRunner {
  /** One batch uses every core, so a new one stops any other. */
  static #latest: BatchRunner | undefined
  readonly results: Store<BatchResults | undefined>
  readonly options: Store<BatchOptions>
  #controller = new AbortController()

  constructor(name: string, count: number) {
    this.results = keptStore(`${name}/results`, undefined, RESULTS_CODEC)
    this.options = keptStore<BatchOptions>(`${name}/options`, {
      count,
      seed: newSeed(),
      keepsSeed: false,
    })
  }

  async run(batch: Batch): Promise<void> {
    const builder = new FindingsBuilder(checkTrialLimit(batch))
    const began = performance.now()
    let shown = -Infinity
    BatchRunner.#latest?.cancel()
    BatchRunner.#latest = this
    const controller = (this.#controller = new AbortController())
    const show = (ended: boolean): void => {
      if (controller !== this.#controller) return
      const findings = builder.findings()
      const state = !ended ? 'running' : findings.done < totalOf(batch) ? 'cancelled' : 'done'
      this.results.set({ batch, findings, state, seconds: (performance.now() - began) / 1000 })
    }

    show(false)
    try {
      for await (const chunk of playBatch(batch, 'columns', webThreads, controller.signal)) {
        builder.add(chunk)
        if (performance.now() - shown < SHOW_EVERY_MS) continue
        show(false)
        shown = performance.now()
      }
    } finally {
      show(true)
    }
  }

  /** Stops the batch, and keeps the results so far. */
  cancel(): void {
    this.#controller.abort()
  }
}

function keyOf({ simulation, points }: BatchPlan): string {
  return JSON.stringify([simulation.id, points])
}

/** The results for this plan. A batch with other settings is cancelled, and hidden until they return. */
export function useResults(runner: BatchRunner, plan: BatchPlan): BatchResults | undefined {
  const results = useStore(runner.results)
  const isStale = results !== undefined && keyOf(results.batch) !== keyOf(plan)
  useEffect(() => {
    if (isStale) runner.cancel()
  }, [runner, isStale])
  return isStale ? undefined : results
}
