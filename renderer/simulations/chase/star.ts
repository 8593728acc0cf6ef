import { SCENE } from './field'

export const STAR_SIZE = 30
export const STAR_Y = 50

/** One star is both sun and moon. */
export interface Star {
  x: number
  night: boolean
}

export function reset(): Star {
  return { x: 0, night: false }
}

export function move(star: Star): void {
  star.x += 1
}

export function isPastTheEdge(star: Star): boolean {
  return star.x > SCENE.width
}

/** Day and night swap, and the star starts again. */
export function sunset(star: Star): void {
  star.x = 0
  star.night = !star.night
}
