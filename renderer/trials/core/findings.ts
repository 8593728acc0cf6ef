import { Tally, type Estimate } from '../../domain/statistics'
import { pointOfTrial, type Batch } from './batch'
import type { Chunk } from './chunk'
import { Histogram, type HistogramData } from './histogram'
import { quantitiesOf, type Quantity } from './quantities'

/** The running estimates are recorded each time the count has grown by this factor. */
const RECORD_EVERY = 1.04

/** The estimates from trials with the same settings, in the order of `quantitiesOf`. */
export interface SampleSummary {
  readonly trials: number
  readonly estimates: readonly (Estimate | undefined)[]
}

interface PointSummary extends SampleSummary {
  readonly capped: number
}

/** A summary at one moment, as plain data. */
export interface Findings {
  readonly done: number
  readonly capped: number
  /** One for each point that has begun. */
  readonly points: readonly PointSummary[]
  /** The running estimates, and a histogram of each column. A sweep has neither. */
  readonly history: readonly SampleSummary[]
  readonly counts: Readonly<Record<string, HistogramData>>
}

/** Summarises a batch's chunks, in order, without keeping rows. Their sizes make no difference. */
export class FindingsBuilder {
  readonly #batch: Batch
  readonly #quantities: readonly Quantity[]
  readonly #histograms: ReadonlyMap<string, Histogram>
  readonly #points: PointSummary[] = []
  readonly #history: SampleSummary[] = []
  #tallies: readonly (Quantity & { readonly tally: Tally })[] = []
  #nextRecord: number

  constructor(batch: Batch) {
    const { simulation, points } = batch
    const columns = points.length === 1 ? Object.keys(simulation.columns) : []
    this.#batch = batch
    this.#quantities = quantitiesOf(simulation, points[0] ?? {})
    this.#histograms = new Map(columns.map((column) => [column, new Histogram()]))
    this.#nextRecord = points.length === 1 ? 1 : Infinity
  }

  add(chunk: Chunk): void {
    const point = pointOfTrial(this.#batch, chunk.first)
    const before = this.#points[point]
    if (!before) this.#tallies = this.#quantities.map(withTally)
    const capped = (before?.capped ?? 0) + chunk.capped
    for (let from = 0; from < chunk.count;) {
      const to = Math.min(chunk.count, this.#nextRecord - chunk.first + 1)
      this.#count(chunk, from, to)
      if (chunk.first + to - 1 === this.#nextRecord) {
        this.#history.push({ trials: this.#nextRecord, estimates: this.#estimates() })
        this.#nextRecord = Math.ceil(this.#nextRecord * RECORD_EVERY)
      }
      from = to
    }
    const trials = (before?.trials ?? 0) + chunk.count
    this.#points[point] = { trials, capped, estimates: this.#estimates() }
  }

  findings(): Findings {
    const points = [...this.#points]
    const done = points.reduce((sum, { trials }) => sum + trials, 0)
    const capped = points.reduce((sum, point) => sum + point.capped, 0)
    const earlier = this.#history.filter(({ trials }) => trials < done)
    const counts = Array.from(
      this.#histograms,
      ([column, histogram]) => [column, histogram.counts()] as const,
    )
    const history = this.#history.length > 0 ? [...earlier, ...points] : []
    return { done, capped, points, history, counts: Object.fromEntries(counts) }
  }

  #count({ columns, first }: Chunk, from: number, to: number): void {
    for (const { column, outcome, tally } of this.#tallies) {
      const values = columns[column] ?? []
      for (let at = from; at < to; at++) {
        const value = values[at]
        if (value === undefined) continue
        if (outcome !== undefined) tally.add(value === outcome ? 1 : 0, first + at)
        else if (typeof value === 'number') tally.add(value, first + at)
      }
    }
    for (const [column, histogram] of this.#histograms) {
      const values = columns[column] ?? []
      for (let at = from; at < to; at++) {
        const value = values[at]
        if (value !== undefined) histogram.add(value, first + at)
      }
    }
  }

  #estimates(): SampleSummary['estimates'] {
    return this.#tallies.map(({ tally }) => tally.estimate())
  }
}

function withTally(quantity: Quantity): Quantity & { readonly tally: Tally } {
  return { ...quantity, tally: new Tally(quantity.outcome === undefined ? 'mean' : 'share') }
}
