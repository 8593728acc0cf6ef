import type { Random } from '../../domain/engine/random'
import * as Bird from './bird'
import type { Bomb } from './bomb'
import * as Dog from './dog'
import * as Hero from './hero'
import * as House from './house'
import { MESSAGES } from './messages'
import * as Monster from './monster'
import * as Star from './star'
import * as Tree from './tree'

export interface ChaseWorld {
  ticks: number
  score: number
  catches: number
  caughtTonight: boolean
  moonsets: number
  over: boolean
  message: string
  star: Star.Star
  hero: Hero.Hero
  dog: Dog.Dog
  monster: Monster.Monster
  bird: Bird.Bird
  bombs: Bomb[]
  house: House.House
  trees: Tree.Tree[]
}

/** Every object and the score, as new. */
export function reset(random: Random): ChaseWorld {
  const house = House.reset(random)
  const hero = Hero.reset(House.door(house), random)
  return {
    ticks: 0,
    score: 0,
    catches: 0,
    caughtTonight: false,
    moonsets: 0,
    over: false,
    message: MESSAGES.keys,
    star: Star.reset(),
    hero,
    dog: Dog.reset(hero),
    monster: Monster.reset(random),
    bird: Bird.reset(),
    bombs: [],
    house,
    trees: Tree.reset(house, random),
  }
}

/** Changes the score, and says why. */
export function award(world: ChaseWorld, points: number, reason: string): void {
  world.score += points
  world.message = MESSAGES.scored(reason, points)
}

/** Starts the day or the night that is not the present one. */
export function swapDayAndNight(world: ChaseWorld): void {
  Star.sunset(world.star)
  world.message = world.star.night ? MESSAGES.night : MESSAGES.day
  world.caughtTonight = false
}
