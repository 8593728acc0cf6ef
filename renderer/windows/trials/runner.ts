import { totalOf, withinLimit, type Batch } from '../../domain/batch/batch'
import { FindingsBuilder, type Findings } from '../../domain/batch/findings'
import { playBatch } from '../../domain/batch/pool'
import { newSeed } from '../../domain/engine/random'
import { Store } from '../../ui/store'
import { webThreads } from './threads'

/** Drawing the plots more often would take time from the trials. */
const SHOW_EVERY_MS = 250

/** A batch, and what it has come to so far. */
export interface BatchResults {
  readonly batch: Batch
  readonly findings: Findings
  readonly state: 'running' | 'done' | 'cancelled'
  readonly seconds: number
}

/** What the next batch is played with. It takes a new seed, unless this one is kept. */
export interface Choices {
  readonly count: number
  readonly seed: number
  readonly keepsSeed: boolean
}

/** Plays one batch at a time, and keeps the latest results. */
export class Runner {
  /** One batch uses every core, so a new one stops any other. */
  static #latest: Runner | undefined
  readonly results = new Store<BatchResults | undefined>(undefined)
  readonly choices: Store<Choices>
  #stop = new AbortController()

  constructor(count: number) {
    this.choices = new Store<Choices>({ count, seed: newSeed(), keepsSeed: false })
  }

  async run(batch: Batch): Promise<void> {
    const summary = new FindingsBuilder(withinLimit(batch))
    const began = performance.now()
    let shown = -Infinity
    Runner.#latest?.cancel()
    Runner.#latest = this
    const stop = (this.#stop = new AbortController())
    const show = (ended: boolean): void => {
      if (stop !== this.#stop) return
      const findings = summary.findings()
      const state = !ended ? 'running' : findings.done < totalOf(batch) ? 'cancelled' : 'done'
      this.results.set({ batch, findings, state, seconds: (performance.now() - began) / 1000 })
    }

    show(false)
    try {
      for await (const chunk of playBatch(batch, 'columns', webThreads, stop.signal)) {
        summary.add(chunk)
        if (performance.now() - shown < SHOW_EVERY_MS) continue
        show(false)
        shown = performance.now()
      }
    } finally {
      show(true)
    }
  }

  /** What has arrived stays. */
  cancel(): void {
    this.#stop.abort()
  }
}
