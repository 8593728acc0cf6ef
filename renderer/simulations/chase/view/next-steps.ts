import { distance, type Point } from '../../../domain/geometry'
import { chase } from '../field'
import * as Hero from '../hero'
import type { ChaseParams } from '../params'
import { isPastTheEdge } from '../star'
import type { ChaseWorld } from '../world'

export interface ChaseStep {
  readonly from: Point
  readonly to: Point
  /** Where the one who is chased stands when the step is taken. */
  readonly target: Point
  readonly lag: number
}

function stepToward(from: Point, target: Point, lag: number): ChaseStep {
  const to = { ...from }
  chase(to, target.x, target.y, lag)
  return { from, to, target, lag }
}

/** The steps of the next tick, in which the hero moves first, then the dog, and then the monster. */
export function nextSteps(
  { hero, dog, monster, star, over }: ChaseWorld,
  params: ChaseParams,
): { dog?: ChaseStep; monster?: ChaseStep } {
  if (over) return {}
  const movedHero = { ...hero }
  Hero.move(movedHero, params.heroSpeed)
  const dogStep = stepToward(dog, movedHero, params.dogLag)
  const willBeNight = isPastTheEdge(star) ? !star.night : star.night
  return {
    dog: dogStep,
    monster: willBeNight ? stepToward(monster, dogStep.to, params.monsterLag) : undefined,
  }
}

export function stepInWords({ from, to, target, lag }: ChaseStep): string {
  return `${distance(from, target).toFixed(2)} ÷ ${lag} = ${distance(from, to).toFixed(2)} px`
}
