import type { Point, Size } from '../../domain/geometry'

export const SCENE: Size = { width: 800, height: 600 }
export const HORIZON = SCENE.height / 4

/** A chase: covers the gap to (x, y) divided by the lag. */
export function pursue(from: Point, x: number, y: number, lag: number): Point {
  return { x: from.x + (x - from.x) / lag, y: from.y + (y - from.y) / lag }
}
