/** After a longer stall the run carries on from where it was, rather than racing ahead. */
const MAX_CATCH_UP_MS = 250
const INTERVALS_KEPT = 15

/** Turns display frames, at any rate, into ticks at a fixed rate. */
export class Clock {
  #lastMs: number | undefined
  #owed = 0
  #intervals: number[] = []

  /** How many ticks fall due on the frame that begins at `ms`. */
  ticksDue(ms: number, ticksPerSecond: number): number {
    if (this.#lastMs === undefined) {
      // Starting half a tick in keeps timestamp jitter from giving frames 0 ticks, then 2.
      this.#owed = 0.5
    } else {
      const elapsed = ms - this.#lastMs
      this.#intervals = [...this.#intervals.slice(1 - INTERVALS_KEPT), elapsed]
      this.#owed += (Math.min(elapsed, MAX_CATCH_UP_MS) * ticksPerSecond) / 1000
    }
    this.#lastMs = ms
    const due = Math.floor(this.#owed)
    this.#owed -= due
    return due
  }

  /** The time until the next frame does not count. */
  stop(): void {
    this.#lastMs = undefined
  }

  /** The display's frame interval: a median, so that a dropped frame does not move it. */
  get intervalMs(): number {
    return this.#intervals.toSorted((a, b) => a - b)[this.#intervals.length >> 1] ?? 1000 / 60
  }
}
