// Where shapes lie, compared with each other.
import { contains, type Box, type Point } from '../../../domain/geometry'
import { windingAround } from '../../core/polygons'
import type { VisibleShape } from '../../core/visible-shapes'
import type { CheckOfKind } from './file'

export type ShapePlace = NonNullable<CheckOfKind<'draws'>['place']>

/** In pixels. Shapes that share no more than this only touch. */
const TOUCH = 2
const SHARES = [0, 0.125, 0.25, 0.375, 0.5, 0.625, 0.75, 0.875, 1]

/** By their centres, since a sun that touches the roof is still above the house. */
export const IS_PLACED: Record<ShapePlace, (one: Box, other: Box) => boolean> = {
  above: (one, other) => one.y < other.y,
  below: (one, other) => one.y > other.y,
  left: (one, other) => one.x < other.x,
  right: (one, other) => one.x > other.x,
  inside: (one, other) => contains(other, one),
}

function overlap(a: VisibleShape, b: VisibleShape): boolean {
  const shared = (axis: 'x' | 'y', length: 'width' | 'height'): number[] => {
    const from = Math.max(...[a, b].map(({ box }) => box[axis] - box[length] / 2)) + TOUCH
    const to = Math.min(...[a, b].map(({ box }) => box[axis] + box[length] / 2)) - TOUCH
    return from < to ? SHARES.map((share) => from + share * (to - from)) : []
  }
  const isInBoth = (point: Point): boolean =>
    [a, b].every(({ contours }) =>
      contours.some(({ corners }) => windingAround(corners, point) !== 0),
    )
  return shared('x', 'width').some((x) => shared('y', 'height').some((y) => isInBoth({ x, y })))
}

/** Leaves out each shape that overlaps an earlier one. */
export function lyingApart(shapes: readonly VisibleShape[]): VisibleShape[] {
  const kept: VisibleShape[] = []
  for (const one of shapes) if (!kept.some((other) => overlap(one, other))) kept.push(one)
  return kept
}
