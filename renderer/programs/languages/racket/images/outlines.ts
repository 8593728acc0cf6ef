// Any figure as straight lines, for measuring it and for filling in its pixels.
import { between, polar, type XY } from './geometry'
import type { ImageFigure } from './image'

const PIECES_OF_CURVE = 48
const UNIT_CIRCLE = Array.from({ length: 120 }, (_, at) => polar(1, at * 3))

/** By de Casteljau's method. */
function pointOnCurve(points: readonly XY[], share: number): XY {
  const [first = [0, 0], ...others] = points
  if (others.length === 0) return first
  return pointOnCurve(
    others.map((to, at) => between(points[at] ?? to, to, share)),
    share,
  )
}

export function traceFigure({ kind, points }: ImageFigure): readonly XY[] {
  if (kind === 'oval') {
    const [width, height] = points[2] ?? [0, 0]
    return UNIT_CIRCLE.map(([x, y]) => [((x + 1) * width) / 2, ((y + 1) * height) / 2])
  }
  if (kind !== 'curve' && kind !== 'loop') return points
  const traced = points.slice(0, 1)
  for (let start = 0; start + 3 < points.length; start += 3)
    for (let piece = 1; piece <= PIECES_OF_CURVE; piece++)
      traced.push(pointOnCurve(points.slice(start, start + 4), piece / PIECES_OF_CURVE))
  return traced
}
