import { distance, type Point, type Size } from '../../domain/geometry'
import { between, type Random } from '../../domain/engine/random'
import { HORIZON, pursue, SCENE } from './field'

export const MONSTER: Size = { width: 80, height: 84 }

const REACH = 50

export type Monster = Point

/** At a random place in the right half. */
export function reset(random: Random): Monster {
  return {
    x: between((SCENE.width + MONSTER.width) / 2, SCENE.width - MONSTER.width / 2, random),
    y: between(HORIZON + MONSTER.height / 2, SCENE.height - MONSTER.height, random),
  }
}

export function chase(monster: Monster, x: number, y: number, lag: number): Monster {
  return pursue(monster, x, y, lag)
}

export function catches(monster: Monster, hero: Point): boolean {
  return distance(monster, hero) <= REACH
}
