import type { Point, Size } from '../../domain/geometry'
import type { Figure } from './field'

export const DOG: Size = { width: 60, height: 44 }

export type Dog = Figure

/** A little behind the hero. */
export function reset(hero: Point): Dog {
  return { x: hero.x - 70, y: hero.y + 30 }
}

export { chase } from './field'
