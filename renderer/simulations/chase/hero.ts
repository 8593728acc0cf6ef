import { between, type Random } from '../../domain/engine/random'
import { clamp, type Point, type Size } from '../../domain/geometry'
import { HORIZON, SCENE, type Figure } from './field'

export const HERO: Size = { width: 56, height: 72 }

const LEFT = HERO.width / 2
const RIGHT = SCENE.width - HERO.width / 2
const TOP = HORIZON + HERO.height / 2
const BOTTOM = SCENE.height - HERO.height / 2

export interface Hero extends Figure {
  /** His direction, of length 1. */
  dx: number
  dy: number
}

export const DIRECTIONS: ReadonlyMap<string, Pick<Hero, 'dx' | 'dy'>> = new Map([
  ['ArrowLeft', { dx: -1, dy: 0 }],
  ['ArrowRight', { dx: 1, dy: 0 }],
  ['ArrowUp', { dx: 0, dy: -1 }],
  ['ArrowDown', { dx: 0, dy: 1 }],
])

/** At the door, setting off on a slant. */
export function reset(door: Point, random: Random): Hero {
  const dx = between(50, 95, random) / 100
  return { x: door.x, y: door.y, dx, dy: Math.sqrt(1 - dx * dx) }
}

/** Runs on, and bounces off the edges and the horizon. */
export function move(hero: Hero, speed: number): void {
  hero.x += hero.dx * speed
  hero.y += hero.dy * speed
  if (hero.x < LEFT || hero.x > RIGHT) hero.dx = -hero.dx
  if (hero.y < TOP || hero.y > BOTTOM) hero.dy = -hero.dy
  hero.x = clamp(hero.x, LEFT, RIGHT)
  hero.y = clamp(hero.y, TOP, BOTTOM)
}

/** An arrow key turns him. Any other key does not. */
export function steer(hero: Hero, key: string): void {
  Object.assign(hero, DIRECTIONS.get(key))
}

export function goHome(hero: Hero, door: Point): void {
  hero.x = door.x
  hero.y = door.y
}
