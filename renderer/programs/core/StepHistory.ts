/** What each key held at each step of a trace. Looking one up takes logarithmic time. */
export class StepHistory<Value> {
  readonly #versions = new Map<number, { steps: number[]; values: Value[] }>()

  keys(): Iterable<number> {
    return this.#versions.keys()
  }

  /** Steps are recorded in order. */
  record(key: number, step: number, value: Value): void {
    const versions = this.#versions.get(key) ?? { steps: [], values: [] }
    versions.steps.push(step)
    versions.values.push(value)
    this.#versions.set(key, versions)
  }

  at(key: number, step: number): Value | undefined {
    return this.#versions.get(key)?.values[this.#indexAt(key, step)]
  }

  /** The last step, up to this one, at which the key got a value. */
  lastChange(key: number, step: number): number | undefined {
    return this.#versions.get(key)?.steps[this.#indexAt(key, step)]
  }

  #indexAt(key: number, step: number): number {
    const steps = this.#versions.get(key)?.steps ?? []
    let [low, high] = [0, steps.length]
    while (low < high) {
      const middle = (low + high) >> 1
      if ((steps[middle] ?? Infinity) <= step) low = middle + 1
      else high = middle
    }
    return low - 1
  }
}
