import type { Random } from '../../domain/engine/random'
import type { Row, Rules } from '../../domain/engine/simulation'
import { boxAround, contains, type Box } from '../../domain/geometry'
import * as Bird from './bird'
import * as Bomb from './bomb'
import * as Dog from './dog'
import * as Hero from './hero'
import * as House from './house'
import { click, pressKey } from './input'
import { MESSAGES } from './messages'
import * as Monster from './monster'
import type { ChaseParams } from './params'
import * as Star from './star'
import * as Tree from './tree'
import { award, reset, swapDayAndNight, type ChaseWorld } from './world'

function tick(world: ChaseWorld, params: ChaseParams, random: Random): void {
  if (world.over) return
  const { star, hero, dog, monster, bird } = world
  world.ticks += 1
  if (Star.isPastTheEdge(star)) endDayOrNight(world, params)
  else Star.move(star)
  Hero.move(hero, params.heroSpeed)
  Dog.chase(dog, hero.x, hero.y, params.dogLag)
  if (star.night) Monster.chase(monster, dog.x, dog.y, params.monsterLag)
  Bird.move(bird)
  if (star.night && Monster.catches(monster, hero)) catchHero(world, random)
  if (world.bombs.length > 0) moveBombs(world)
}

/** When the moon sets, a night without a catch earns points, and the chase may end. */
function endDayOrNight(world: ChaseWorld, params: ChaseParams): void {
  const wasSafe = !world.caughtTonight
  swapDayAndNight(world)
  if (world.star.night) return
  world.moonsets += 1
  world.over = world.moonsets === params.nights
  if (wasSafe) award(world, 100, MESSAGES.safe)
}

/** A catch sends the hero home and the monster away. */
function catchHero(world: ChaseWorld, random: Random): void {
  award(world, -100, MESSAGES.caught)
  world.catches += 1
  world.caughtTonight = true
  Hero.goHome(world.hero, House.door(world.house))
  world.monster = Monster.reset(random)
}

function bombTargets(world: ChaseWorld): { thing: string; points: number; box: Box }[] {
  return [
    { thing: 'monster', points: 100, box: boxAround(world.monster, Monster.MONSTER) },
    { thing: 'hero', points: -50, box: boxAround(world.hero, Hero.HERO) },
    { thing: 'dog', points: -50, box: boxAround(world.dog, Dog.DOG) },
    { thing: 'house', points: -10, box: boxAround(world.house, House.HOUSE) },
    ...world.trees.map((tree) => ({ thing: 'tree', points: -10, box: Tree.boxOf(tree) })),
  ]
}

/** A bomb is gone when it hits something, or reaches the bottom edge. */
function moveBombs(world: ChaseWorld): void {
  const targets = bombTargets(world)
  const falling: Bomb.Bomb[] = []
  for (const bomb of world.bombs) {
    Bomb.move(bomb)
    const hit = targets.find((target) => contains(target.box, bomb))
    if (hit) award(world, hit.points, MESSAGES.hit(hit.thing))
    else if (!Bomb.hasMissed(bomb)) falling.push(bomb)
  }
  world.bombs = falling
}

export function partialResult({ score, catches, ticks }: ChaseWorld): Row {
  return { score, catches, ticks }
}

export const rules: Rules<ChaseParams, ChaseWorld> = {
  start: (_params, random) => reset(random),
  tick,
  input(world, input, _params, random) {
    if (input.type === 'key') pressKey(world, input.key, random)
    if (input.type === 'click') click(world, input, random)
  },
  isStill: (world) => world.over,
  result: (world) => (world.over ? partialResult(world) : undefined),
}
