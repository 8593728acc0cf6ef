import type { Point } from '../geometry'

/** A press of the left button, in scene pixels. A measured press carries its time. */
export interface ClickInput extends Point {
  readonly type: 'click'
  readonly ms?: number
  /**
   * The time since the last frame in the run, rounded when it was measured. Subtracting the two
   * times would bring back floating-point noise. Older recordings do not have it.
   */
  readonly sinceFrameMs?: number
}

export interface KeyInput {
  readonly type: 'key'
  readonly key: string
}

/** A display frame: when it began, and how long frames last on this display. */
export interface FrameInput {
  readonly type: 'frame'
  readonly ms: number
  readonly intervalMs: number
}

export type Input = ClickInput | KeyInput | FrameInput

/** A measured time, to 0.1 ms. The clocks are no finer, so further digits would only be noise. */
export function measuredMs(ms: number): number {
  // Adding 0 turns -0 into 0, as saving it would.
  return Math.round(ms * 10) / 10 + 0
}

export function inputInWords(input: Input): string {
  if (input.type === 'key') return `key ${input.key}`
  return input.type === 'click'
    ? `click at ${input.x}, ${input.y}`
    : `frame at ${input.ms.toFixed(1)} ms`
}
