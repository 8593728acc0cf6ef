import { between, type Random } from '../../domain/engine/random'
import { distance, type Point, type Size } from '../../domain/geometry'
import { HORIZON, SCENE, type Figure } from './field'

export const MONSTER: Size = { width: 80, height: 84 }

export const REACH = 50

export type Monster = Figure

/** At a random place in the right half. */
export function reset(random: Random): Monster {
  return {
    x: between((SCENE.width + MONSTER.width) / 2, SCENE.width - MONSTER.width / 2, random),
    y: between(HORIZON + MONSTER.height / 2, SCENE.height - MONSTER.height, random),
  }
}

export { chase } from './field'

export function catches(monster: Monster, hero: Point): boolean {
  return distance(monster, hero) <= REACH
}
