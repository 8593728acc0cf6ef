import type { Point } from '../geometry'

/** A press of the left button, in scene pixels. A measured press carries its time. */
export interface Click extends Point {
  readonly type: 'click'
  readonly ms?: number
}

export interface Key {
  readonly type: 'key'
  readonly key: string
}

/** A display frame: when it began, and how long frames last on this display. */
export interface Frame {
  readonly type: 'frame'
  readonly ms: number
  readonly intervalMs: number
}

export type Input = Click | Key | Frame

export function inputInWords(input: Input): string {
  if (input.type === 'key') return `key ${input.key}`
  return input.type === 'click'
    ? `click at ${input.x}, ${input.y}`
    : `frame at ${input.ms.toFixed(1)} ms`
}
