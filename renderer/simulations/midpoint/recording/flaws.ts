import type { Point } from '../../../domain/geometry'

/** Why a trial does not count. The names are written in the data. */
export const FLAWS = {
  focus_lost: 'the window lost the focus',
  resized: 'the window changed size',
  frame_gap: 'the display fell behind',
  pointer_moved: 'the pointer left its place too early',
  finger_lifted: 'no finger stayed on the ring until it was time to answer',
  interrupted: 'it was paused',
} as const
export type Flaw = keyof typeof FLAWS

interface Answered {
  readonly flaws: readonly Flaw[]
  readonly click: Point | null
}

export function isValid({ flaws, click }: Answered): boolean {
  return flaws.length === 0 && click !== null
}

export function flawsInWords({ flaws }: Answered): string {
  return flaws.map((flaw) => FLAWS[flaw]).join(', and ')
}
