import type { Size } from '../../domain/geometry'
import { SCENE, type Figure } from './field'

export const BIRD: Size = { width: 52, height: 40 }

const SPEED = 1.5

export type Bird = Figure

export function reset(): Bird {
  return { x: 200, y: 100 }
}

/** Crosses the sky, and comes back in from the left. */
export function move(bird: Bird): void {
  const gone = bird.x > SCENE.width + BIRD.width / 2
  bird.x = gone ? -BIRD.width / 2 : bird.x + SPEED
}
