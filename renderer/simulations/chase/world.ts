import type { Random } from '../../domain/engine/random'
import * as Bird from './bird'
import type { Bomb } from './bomb'
import * as Dog from './dog'
import * as Hero from './hero'
import * as House from './house'
import * as Monster from './monster'
import * as Star from './star'
import * as Tree from './tree'

export interface ChaseWorld {
  readonly ticks: number
  readonly score: number
  readonly catches: number
  readonly caughtTonight: boolean
  readonly moonsets: number
  readonly over: boolean
  readonly message: string
  readonly star: Star.Star
  readonly hero: Hero.Hero
  readonly dog: Dog.Dog
  readonly monster: Monster.Monster
  readonly bird: Bird.Bird
  readonly bombs: readonly Bomb[]
  readonly house: House.House
  readonly trees: readonly Tree.Tree[]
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
    message: 'Arrows steer · B drops a bomb · T plants trees',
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
export function award(world: ChaseWorld, points: number, reason: string): ChaseWorld {
  const message = `${reason} ${points > 0 ? '+' : '−'}${Math.abs(points)}`
  return { ...world, score: world.score + points, message }
}

/** Starts the day or the night that is not the present one. */
export function swapDayAndNight(world: ChaseWorld): ChaseWorld {
  const star = Star.sunset(world.star)
  const message = star.night ? 'Night falls. The monster wakes!' : 'A new day. The monster sleeps.'
  return { ...world, star, message, caughtTonight: false }
}
