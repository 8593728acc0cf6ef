import type { Size } from '../../domain/geometry'

export const SCENE: Size = { width: 800, height: 600 }
export const HORIZON = SCENE.height / 4

/** Something that moves, by the centre of its picture. */
export interface Figure {
  x: number
  y: number
}

/** Moves by the gap to (x, y) divided by the lag. The dog and the monster both chase this way. */
export function chase(figure: Figure, x: number, y: number, lag: number): void {
  figure.x += (x - figure.x) / lag
  figure.y += (y - figure.y) / lag
}
