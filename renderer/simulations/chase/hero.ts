import { clamp, type Point, type Size } from '../../domain/geometry'
import { between, type Random } from '../../domain/engine/random'
import { HORIZON, SCENE } from './field'

export const HERO: Size = { width: 56, height: 72 }

const LEFT = HERO.width / 2
const RIGHT = SCENE.width - HERO.width / 2
const TOP = HORIZON + HERO.height / 2
const BOTTOM = SCENE.height - HERO.height / 2

export interface Hero extends Point {
  /** His direction, of length 1. */
  readonly dx: number
  readonly dy: number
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
export function move(hero: Hero, speed: number): Hero {
  const x = hero.x + hero.dx * speed
  const y = hero.y + hero.dy * speed
  return {
    x: clamp(x, LEFT, RIGHT),
    y: clamp(y, TOP, BOTTOM),
    dx: x < LEFT || x > RIGHT ? -hero.dx : hero.dx,
    dy: y < TOP || y > BOTTOM ? -hero.dy : hero.dy,
  }
}

export function goHome(hero: Hero, door: Point): Hero {
  return { ...hero, x: door.x, y: door.y }
}
