import { boxAround, contains, type Point } from '../../domain/geometry'
import type { Random } from '../../domain/engine/random'
import * as Bomb from './bomb'
import { buttonAt } from './button'
import * as Hero from './hero'
import * as House from './house'
import * as Monster from './monster'
import * as Tree from './tree'
import { award, reset, swapDayAndNight, type ChaseWorld } from './world'

export function pressKey(world: ChaseWorld, key: string, random: Random): ChaseWorld {
  if (world.over && key !== 'r') return world
  switch (key) {
    case 'h':
      return { ...world, hero: Hero.goHome(world.hero, House.door(world.house)) }
    case 'r':
      return reset(random)
    case 'd':
      return world.star.night ? swapDayAndNight(world) : world
    case 'n':
      return world.star.night ? world : swapDayAndNight(world)
    case 't':
      return { ...world, trees: Tree.reset(world.house, random) }
    case 'b':
      if (world.bombs.length >= Bomb.MOST_IN_THE_AIR) return world
      return { ...world, bombs: [...world.bombs, Bomb.drop(world.bird)] }
    default:
      return { ...world, hero: { ...world.hero, ...Hero.DIRECTIONS.get(key) } }
  }
}

/** A click presses a button, or shoos the monster at a price. */
export function click(world: ChaseWorld, point: Point, random: Random): ChaseWorld {
  const button = buttonAt(point)
  if (button) return pressKey(world, button.key, random)
  if (world.over || !contains(boxAround(world.monster, Monster.MONSTER), point)) return world
  return { ...award(world, -50, 'You shooed the monster.'), monster: Monster.reset(random) }
}
