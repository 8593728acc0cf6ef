import { between, type Random } from '../../domain/engine/random'
import type { Point, Size } from '../../domain/geometry'

export const HOUSE: Size = { width: 150, height: 140 }

export type House = Point

/** Somewhere in the left half, near the horizon. */
export function reset(random: Random): House {
  return { x: between(110, 260, random), y: between(180, 240, random) }
}

/** Where the hero stands when he is at the house. */
export function door(house: House): Point {
  return { x: house.x, y: house.y + 40 }
}

/** The ladder leans on the right wall. */
export function ladder(house: House): Point {
  return { x: house.x + 74, y: house.y + 17 }
}
