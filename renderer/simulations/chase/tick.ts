import { boxAround, contains, type Box } from '../../domain/geometry'
import type { Random } from '../../domain/engine/random'
import * as Bird from './bird'
import * as Bomb from './bomb'
import * as Dog from './dog'
import * as Hero from './hero'
import * as House from './house'
import * as Monster from './monster'
import type { ChaseParams } from './params'
import * as Star from './star'
import * as Tree from './tree'
import { award, swapDayAndNight, type ChaseWorld } from './world'

export function tick(world: ChaseWorld, params: ChaseParams, random: Random): ChaseWorld {
  if (world.over) return world
  return moveBombs(checkCatch(moveFigures(moveStar(world, params), params), random))
}

/** When the moon sets, a night without a catch earns points, and the chase may end. */
function moveStar(world: ChaseWorld, params: ChaseParams): ChaseWorld {
  const star = Star.move(world.star)
  if (star.night === world.star.night) return { ...world, star }
  if (star.night) return swapDayAndNight(world)
  const moonsets = world.moonsets + 1
  const morning = { ...swapDayAndNight(world), moonsets, over: moonsets === params.nights }
  return world.caughtTonight ? morning : award(morning, 100, 'Safe all night!')
}

/** The hero moves, the dog chases the hero and, at night, the monster chases the dog. */
function moveFigures(world: ChaseWorld, params: ChaseParams): ChaseWorld {
  const hero = Hero.move(world.hero, params.heroSpeed)
  const dog = Dog.chase(world.dog, hero.x, hero.y, params.dogLag)
  const monster = world.star.night
    ? Monster.chase(world.monster, dog.x, dog.y, params.monsterLag)
    : world.monster
  return { ...world, ticks: world.ticks + 1, hero, dog, monster, bird: Bird.move(world.bird) }
}

/** A catch sends the hero home and the monster away. */
function checkCatch(world: ChaseWorld, random: Random): ChaseWorld {
  if (!world.star.night || !Monster.catches(world.monster, world.hero)) return world
  return {
    ...award(world, -100, 'The monster caught the hero!'),
    catches: world.catches + 1,
    caughtTonight: true,
    hero: Hero.goHome(world.hero, House.door(world.house)),
    monster: Monster.reset(random),
  }
}

function bombTargets(world: ChaseWorld): { name: string; points: number; box: Box }[] {
  return [
    { name: 'the monster', points: 100, box: boxAround(world.monster, Monster.MONSTER) },
    { name: 'the hero', points: -50, box: boxAround(world.hero, Hero.HERO) },
    { name: 'the dog', points: -50, box: boxAround(world.dog, Dog.DOG) },
    { name: 'the house', points: -10, box: boxAround(world.house, House.HOUSE) },
    ...world.trees.map((tree) => ({ name: 'a tree', points: -10, box: Tree.boxOf(tree) })),
  ]
}

/** A bomb is gone when it hits something, or reaches the bottom edge. */
function moveBombs(world: ChaseWorld): ChaseWorld {
  if (world.bombs.length === 0) return world
  const targets = bombTargets(world)
  const bombs: Bomb.Bomb[] = []
  let scored = world
  for (const bomb of world.bombs.map(Bomb.move)) {
    const hit = targets.find((target) => contains(target.box, bomb))
    if (hit) scored = award(scored, hit.points, `The bomb hit ${hit.name}!`)
    else if (!Bomb.hasMissed(bomb)) bombs.push(bomb)
  }
  return { ...scored, bombs }
}
