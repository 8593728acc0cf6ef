import type { Point, Size } from '../../domain/geometry'
import { pursue } from './field'

export const DOG: Size = { width: 60, height: 44 }

export type Dog = Point

/** A little behind the hero. */
export function reset(hero: Point): Dog {
  return { x: hero.x - 70, y: hero.y + 30 }
}

export function chase(dog: Dog, x: number, y: number, lag: number): Dog {
  return pursue(dog, x, y, lag)
}
