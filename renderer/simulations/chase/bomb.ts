import type { Point } from '../../domain/geometry'
import { SCENE, type Figure } from './field'

export const MOST_IN_THE_AIR = 20

const GRAVITY = 0.2

export interface Bomb extends Figure {
  speed: number
}

export function drop(bird: Point): Bomb {
  return { x: bird.x, y: bird.y, speed: 0 }
}

/** Falls faster and faster. */
export function move(bomb: Bomb): void {
  bomb.speed += GRAVITY
  bomb.y += bomb.speed
}

export function hasMissed(bomb: Bomb): boolean {
  return bomb.y >= SCENE.height
}
