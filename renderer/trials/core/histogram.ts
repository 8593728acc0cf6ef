const MAX_BINS = 2048

/** The trials that had one value, or a value in the narrow range that starts there. */
export interface Bin {
  readonly value: number | string
  count: number
  /** The first of them. */
  readonly trial: number
}

export interface HistogramData {
  /** The range of each bin, or 0 if each holds one value. */
  readonly width: number
  readonly bins: readonly Bin[]
}

/** Counts each value. When there are too many values, neighbours share a bin, which bounds the memory. */
export class Histogram {
  #bins = new Map<number | string, Bin>()
  /** 0 while every value has a bin of its own, then a power of two, so that bins merge in pairs. */
  #width = 0

  add(value: number | string, trial: number): void {
    this.#put(value, 1, trial)
    if (this.#bins.size > MAX_BINS) this.#widen()
  }

  counts(): HistogramData {
    return { width: this.#width, bins: Array.from(this.#bins.values(), (bin) => ({ ...bin })) }
  }

  #put(given: number | string, count: number, trial: number): void {
    const width = this.#width
    const value = width && typeof given === 'number' ? Math.floor(given / width) * width : given
    const bin = this.#bins.get(value)
    if (bin) bin.count += count
    else if (typeof value === 'number' || this.#bins.size < MAX_BINS / 2)
      this.#bins.set(value, { value, count, trial })
  }

  #widen(): void {
    const old = [...this.#bins.values()]
    const numbers = old.map(({ value }) => value).filter((value) => typeof value === 'number')
    const span = Math.max(...numbers) - Math.min(...numbers)
    this.#width = 2 ** Math.ceil(Math.log2(span / (MAX_BINS / 4)))
    this.#bins = new Map()
    // A map keeps the order of arrival, so a merged bin keeps its earliest trial.
    for (const { value, count, trial } of old) this.#put(value, count, trial)
  }
}
