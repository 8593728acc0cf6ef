import type { ProgramFrame } from './FrameBuffer'
import type { FrameTrace } from './FrameTrace'
import { LineSet, ranLine } from './LineSet'
import type { TraceStep } from './trace'

/** To the next line, over a call, out of one, or to a breakpoint. Each can also go backward. */
export type StepKind = 'into' | 'over' | 'out' | 'breakpoint'

/** The deepest call in which a move from this step stops. */
export function depthFor(
  kind: StepKind,
  direction: 1 | -1,
  trace: FrameTrace,
  step: number,
): number {
  if (kind === 'into' || kind === 'breakpoint') return kind === 'into' ? Infinity : -1
  const { depth = 0, event } = trace.steps[step] ?? {}
  const isLeaving = kind === 'out' || (event === 'return' && direction > 0)
  return isLeaving && trace.hasCallerAt(step) ? depth - 1 : depth
}

/** Looks for the step at which a move stops. A breakpoint stops every move. */
export class StepSearch {
  readonly #breakpoints: LineSet
  readonly #depth: number
  /** The lines that are known to run too deep. A frame that ran no others need not be traced. */
  readonly #passed = new LineSet()

  /** With no depth, it stops only at breakpoints. */
  constructor(breakpoints: LineSet, depth = -1) {
    this.#breakpoints = breakpoints
    this.#depth = depth
  }

  mayStopIn(frame: ProgramFrame): boolean {
    const isStepping = this.#depth >= 0
    if (isStepping && (frame.end || this.#depth === Infinity)) return true
    return ranLine(
      frame,
      (line) => this.#breakpoints.has(line) || (isStepping && !this.#passed.has(line)),
    )
  }

  /**
   * From this step on, in that direction. The end of a frame is a stop only if the run ends there.
   * It passes further steps on the line of `leaving`, such as the turns of a loop on one line.
   */
  find(
    trace: FrameTrace,
    from: number,
    direction: 1 | -1,
    leaving?: TraceStep,
  ): number | undefined {
    for (let at = from; at >= 0 && at < trace.last; at += direction) {
      const { event, depth = 0, location } = trace.steps[at] ?? {}
      const isSameLine = depth === leaving?.depth && location?.line === leaving.location?.line
      if (isSameLine && event === 'line' && leaving.event === 'line') continue
      if (depth <= this.#depth) return at
      if (event === 'line' && location && this.#breakpoints.has(location)) return at
    }
    if (this.#depth < 0) return undefined
    if (direction > 0 && trace.frame.end) return trace.last
    for (const line of trace.linesDeeperThan(this.#depth)) this.#passed.add(line)
    return undefined
  }
}
