import type { Random } from '../../domain/engine/random'
import { boxAround, contains, type Point } from '../../domain/geometry'
import * as Bomb from './bomb'
import { buttonAt } from './button'
import * as Hero from './hero'
import * as House from './house'
import { MESSAGES } from './messages'
import * as Monster from './monster'
import * as Tree from './tree'
import { award, reset, swapDayAndNight, type ChaseWorld } from './world'

export function pressKey(world: ChaseWorld, key: string, random: Random): void {
  if (key === 'r') Object.assign(world, reset(random))
  if (world.over) return
  if (key === 'h') Hero.goHome(world.hero, House.door(world.house))
  if (key === 'd' && world.star.night) swapDayAndNight(world)
  if (key === 'n' && !world.star.night) swapDayAndNight(world)
  if (key === 't') world.trees = Tree.reset(world.house, random)
  if (key === 'b' && world.bombs.length < Bomb.MOST_IN_THE_AIR)
    world.bombs.push(Bomb.drop(world.bird))
  Hero.steer(world.hero, key)
}

/** A click presses a button, or sends the monster away, which costs points. */
export function click(world: ChaseWorld, point: Point, random: Random): void {
  const button = buttonAt(point)
  if (button) {
    pressKey(world, button.key, random)
  } else if (!world.over && contains(boxAround(world.monster, Monster.MONSTER), point)) {
    award(world, -50, MESSAGES.shooed)
    world.monster = Monster.reset(random)
  }
}
