import { measuredMs } from '../../../domain/engine/input'
import type { Observation } from './observation'

/** A frame this long may have hidden anything. */
export const LONGEST_FRAME_MS = 100
/** At 60 Hz, a long display may end one frame late, and not two. */
export const MAX_OVERRUN_MS = 25
/** A short one may not: a frame more would lengthen it by more than this share. */
const MAX_OVERRUN_SHARE = 0.05
/** Timestamps are coarse. */
const SLACK_MS = 1

type Timing = Pick<Observation, 'shownMs' | 'frames' | 'frameMs' | 'longestFrameMs'>

/** What the frames' timestamps say of dots that came on one frame and went on another. */
export function timingOf(stamps: readonly number[], on: number | null, off: number | null): Timing {
  if (on === null || off === null)
    return { shownMs: null, frames: stamps.length, frameMs: null, longestFrameMs: null }
  // A scene that wakes may be called twice for the display's one frame.
  const starts = [on, ...stamps.filter((ms) => ms > on + SLACK_MS && ms < off)]
  const lengths = starts
    .map((ms, at) => measuredMs((starts[at + 1] ?? off) - ms))
    .toSorted((a, b) => a - b)
  return {
    shownMs: measuredMs(off - on),
    frames: starts.length,
    frameMs: lengths[lengths.length >> 1] ?? null,
    longestFrameMs: lengths.at(-1) ?? null,
  }
}

/** The nearest frame is at most half a frame away. */
const halfFrame = ({ frameMs }: Timing): number => (frameMs ?? 0) / 2 + SLACK_MS

/** Whether the display was too far off for the trial to count. */
export function fellBehind(timing: Timing, plannedMs: number): boolean {
  const { shownMs, longestFrameMs } = timing
  const allowedMs = Math.min(
    MAX_OVERRUN_MS,
    Math.max(halfFrame(timing), plannedMs * MAX_OVERRUN_SHARE),
  )
  return (longestFrameMs ?? 0) > LONGEST_FRAME_MS || (shownMs ?? 0) > plannedMs + allowedMs
}

/** Whether the dots had any other number of frames than was planned, even if the trial counts. */
export function missedFrames(timing: Timing, plannedMs: number): boolean | undefined {
  const { shownMs, frameMs, longestFrameMs } = timing
  if (shownMs === null || frameMs === null || longestFrameMs === null) return undefined
  return Math.abs(shownMs - plannedMs) > halfFrame(timing) || longestFrameMs > 1.5 * frameMs
}
