/** 95% of a normal distribution lies within this many standard deviations of its mean. */
const Z = 1.959963984540054

/** Student's t for 95%, for 1 to 10 degrees of freedom. */
const T = [
  12.70620474, 4.30265273, 3.18244631, 2.77644511, 2.57058184, 2.44691185, 2.36462425, 2.30600414,
  2.26215716, 2.22813885,
]
/** Beyond the table, t is Z plus these terms, divided by rising powers of the degrees of freedom. */
const CORNISH_FISHER = [2.37227123, 2.8224986, 2.5558497, 1.589534, 0.7329]

/** A value, and the first trial that had it. */
export interface Example {
  readonly value: number
  readonly trial: number
}

/** Summary statistics of one quantity. A single trial gives no standard deviation. */
export interface Estimate {
  readonly count: number
  readonly mean: number
  readonly deviation: number | undefined
  /** The 95% interval. */
  readonly low: number | undefined
  readonly high: number | undefined
  readonly least: Example
  readonly most: Example
}

/** Wilson's interval for a proportion, which stays accurate near 0 and 1 and for few trials. */
export function shareInterval(share: number, count: number): [number, number] {
  const weight = (Z * Z) / count
  const middle = (share + weight / 2) / (1 + weight)
  const margin = (Z * Math.sqrt((share * (1 - share) + weight / 4) / count)) / (1 + weight)
  return [share === 0 ? 0 : middle - margin, share === 1 ? 1 : middle + margin]
}

/** The t that leaves 2.5% in each tail, to within a millionth. */
export function studentT(degreesOfFreedom: number): number {
  return (
    T[degreesOfFreedom - 1] ??
    Z + CORNISH_FISHER.reduceRight((sum, term) => (sum + term) / degreesOfFreedom, 0)
  )
}

/** Running statistics, in constant memory. A share is the mean of ones and zeros. */
export class Tally {
  readonly #isShare: boolean
  #count = 0
  #sum = 0
  #mean = 0
  #squares = 0
  #least: Example = { value: Infinity, trial: 0 }
  #most: Example = { value: -Infinity, trial: 0 }

  constructor(kind: 'share' | 'mean') {
    this.#isShare = kind === 'share'
  }

  add(value: number, trial: number): void {
    const before = value - this.#mean
    this.#count += 1
    this.#sum += value
    // Welford's method: a plain sum of squares would lose the small differences.
    this.#mean += before / this.#count
    this.#squares += before * (value - this.#mean)
    if (value < this.#least.value) this.#least = { value, trial }
    if (value > this.#most.value) this.#most = { value, trial }
  }

  /** Undefined until there is a value. */
  estimate(): Estimate | undefined {
    const count = this.#count
    if (count === 0) return undefined
    const mean = this.#squares === 0 ? this.#mean : this.#sum / count
    const deviation = count > 1 ? Math.sqrt(this.#squares / (count - 1)) : undefined
    const margin = deviation && (studentT(count - 1) * deviation) / Math.sqrt(count)
    const around = margin === undefined ? [] : [mean - margin, mean + margin]
    const [low, high] = this.#isShare ? shareInterval(mean, count) : around
    return { count, mean, deviation, low, high, least: this.#least, most: this.#most }
  }
}
