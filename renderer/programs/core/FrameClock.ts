const LONGEST_CATCH_UP_MS = 250
/** Starting half a display frame in keeps timestamp jitter from giving 0 frames, then 2. */
const HALF_FRAME_MS = 8

/** Measures how long a program's frame has been shown, in the run's own time. */
export class FrameClock {
  speed = 1
  shownMs = HALF_FRAME_MS
  #lastMs: number | undefined

  /** The display begins a frame at `ms`. */
  tick(ms: number): void {
    this.shownMs += Math.min(ms - (this.#lastMs ?? ms), LONGEST_CATCH_UP_MS) * this.speed
    this.#lastMs = ms
  }

  /** If the worker falls behind, playback does not hurry to catch up. */
  forgetTimeBeyond(frameMs: number): void {
    this.shownMs = Math.min(this.shownMs, frameMs + HALF_FRAME_MS)
  }

  /** The time until the next display frame does not count. */
  skip(): void {
    this.#lastMs = undefined
  }

  reset(shownMs = HALF_FRAME_MS): void {
    this.shownMs = shownMs
    this.skip()
  }
}
