import { between, type Random } from '../../domain/engine/random'
import { distance, type Point } from '../../domain/geometry'
import { SCENE } from './task'
import type { MidpointParams } from './params'

const MARGIN = 60
const LEAST_SEPARATION = 150

/** A point off the edges, and well away from the other. */
function randomPoint(other: Point | null, random: Random): Point {
  const point = {
    x: between(MARGIN, SCENE.width - MARGIN, random),
    y: between(MARGIN, SCENE.height - MARGIN, random),
  }
  return other && distance(point, other) < LEAST_SEPARATION ? randomPoint(other, random) : point
}

/** The given points. The seed picks those that are not set. */
export function pickPoints(params: MidpointParams, random: Random): { a: Point; b: Point } {
  const a = params.a ?? randomPoint(params.b, random)
  return { a, b: params.b ?? randomPoint(a, random) }
}
