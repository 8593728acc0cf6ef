// Chooses the positions of the dots.
import { between, type Random } from '../../domain/engine/random'
import { clamp, distance, midpointOf, type Point } from '../../domain/geometry'
import { angleOf, separationOf } from '../../simulations/midpoint/recording/click-error'
import type { ListedTrial, Study } from './study'
import { SCENE } from '../../simulations/midpoint/task'

const DOT_MARGIN = 40
export const MIDPOINT_MARGIN = 150
/** A practice midpoint is kept this far from every listed one, unless the tries run out. */
const PRACTICE_CLEARANCE = 40
const PRACTICE_TRIES = 30

const hundredths = (value: number): number => Math.round(value * 100) / 100

export function dotsOf({ x1, y1, x2, y2 }: ListedTrial): { a: Point; b: Point } {
  return { a: { x: x1, y: y1 }, b: { x: x2, y: y2 } }
}

/** The vector from the midpoint to the second dot. */
function offsetOf(separation: number, angle: number): Point {
  const radians = (angle * Math.PI) / 180
  return {
    x: hundredths((separation / 2) * Math.cos(radians)),
    y: hundredths((-separation / 2) * Math.sin(radians)),
  }
}

/** Dots around a random midpoint, chosen so that an offset of `maxOffset` would fit in the scene. */
function place(arm: Point, reach: Point, condition: string, random: Random): ListedTrial {
  const pick = (length: number, room: number): number => {
    const margin = Math.max(MIDPOINT_MARGIN, DOT_MARGIN + Math.ceil(Math.abs(length)))
    return between(margin, room - margin, random)
  }
  const [x, y] = [pick(reach.x, SCENE.width), pick(reach.y, SCENE.height)]
  return {
    x1: hundredths(x - arm.x),
    y1: hundredths(y - arm.y),
    x2: hundredths(x + arm.x),
    y2: hundredths(y + arm.y),
    condition,
  }
}

/**
 * Each separation at each angle. All draw their midpoints from one area, so that position says
 * nothing of separation. The first generator gave near dots a larger area.
 */
export function generateTrials(
  { separations, angles, generator }: Study,
  random: Random,
): ListedTrial[] {
  const pairs = separations.flatMap((apart) =>
    angles.map((angle) => ({ arm: offsetOf(apart, angle), condition: `sep${apart}_ang${angle}` })),
  )
  const longest = (axis: 'x' | 'y'): number =>
    Math.max(...pairs.map(({ arm }) => Math.abs(arm[axis])))
  const reach = { x: longest('x'), y: longest('y') }
  return pairs.map(({ arm, condition }) =>
    place(arm, generator === 1 ? arm : reach, condition, random),
  )
}

/** A listed trial in another place, so that its feedback gives no answer away. */
export function movedForPractice(
  trial: ListedTrial,
  list: readonly ListedTrial[],
  random: Random,
): ListedTrial {
  const middleOf = (one: ListedTrial): Point => midpointOf(dotsOf(one).a, dotsOf(one).b)
  const answers = list.map(middleOf)
  const arm = offsetOf(clamp(separationOf(dotsOf(trial)), 20, 500), angleOf(dotsOf(trial)))
  for (let tries = 1; ; tries++) {
    const moved = place(arm, arm, trial.condition, random)
    const middle = middleOf(moved)
    if (
      tries === PRACTICE_TRIES ||
      answers.every((answer) => distance(answer, middle) >= PRACTICE_CLEARANCE)
    )
      return { ...moved, showMs: trial.showMs, delayMs: trial.delayMs }
  }
}
