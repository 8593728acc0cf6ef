import type { Observation } from './trial'

/** A frame this long may have hidden anything. */
export const LONGEST_FRAME_MS = 100
/** At 60 Hz, dots may go one frame late, and not two. */
export const MOST_OVERRUN_MS = 25

type Timing = Pick<Observation, 'shownMs' | 'frames' | 'frameMs' | 'longestFrameMs'>

/** What the frames' timestamps say of dots that came on one frame and went on another. */
export function timingOf(stamps: readonly number[], on: number | null, off: number | null): Timing {
  if (on === null || off === null)
    return { shownMs: null, frames: stamps.length, frameMs: null, longestFrameMs: null }
  const starts = [on, ...stamps.filter((ms) => ms > on && ms < off)]
  const lengths = starts.map((ms, at) => (starts[at + 1] ?? off) - ms).toSorted((a, b) => a - b)
  return {
    shownMs: off - on,
    frames: starts.length,
    frameMs: lengths[lengths.length >> 1] ?? null,
    longestFrameMs: lengths.at(-1) ?? null,
  }
}

export function fellBehind({ shownMs, longestFrameMs }: Timing, plannedMs: number): boolean {
  return (longestFrameMs ?? 0) > LONGEST_FRAME_MS || (shownMs ?? 0) > plannedMs + MOST_OVERRUN_MS
}
