import type { ProgramFrame } from '../../core/FrameBuffer'
import type { SourceLocation } from '../../core/messages'
import { shapesIn, type VisibleShape } from '../../core/visible-shapes'

/** What a watcher makes of the frames so far. `judge` adds what it knows about the run. */
export interface Finding {
  readonly verdict: 'pass' | 'fail' | 'skipped'
  readonly message: string
  /** The default is the last one. */
  readonly frame?: number
  readonly location?: SourceLocation
}

/** Follows one run for one check. */
export interface RunWatcher {
  see(frame: ProgramFrame): void
  finding(): Finding
}

export function failed(message: string, where?: Pick<Finding, 'frame' | 'location'>): Finding {
  return { verdict: 'fail', message, ...where }
}

const latest = new WeakMap<ProgramFrame, VisibleShape[]>()

/** The shapes of all windows, without those that earlier frames left on a canvas. */
export function latestShapes(frame: ProgramFrame): VisibleShape[] {
  const shapes = latest.get(frame) ?? frame.windows.flatMap((window) => shapesIn(frame, window, 1))
  latest.set(frame, shapes)
  return shapes
}
