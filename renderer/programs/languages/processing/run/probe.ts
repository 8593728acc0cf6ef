import type { FrameDraft } from '../../../core/FrameServer'
import type { SketchRun } from './SketchRun'

/** An assignment's observer of one run. It must not change the run. */
export interface SketchObserver {
  /** After each frame. Returns whether it wants another. */
  watch(frame: FrameDraft): boolean
  report(): unknown
}

/** The default export of `assignments/<id>/processing/<name>.ts`. A script names it by that name. */
export type SketchProbe = (
  run: SketchRun,
  options: Readonly<Record<string, unknown>>,
) => SketchObserver
