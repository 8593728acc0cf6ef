// Plane geometry on lists of corners.
import { clamp, distance, type Box, type Point } from '../../domain/geometry'

export type Corners = readonly Point[]

/** From x, y, x, y and so on. */
export function cornersFrom(numbers: readonly number[]): Point[] {
  const corners: Point[] = []
  for (let at = 0; at + 1 < numbers.length; at += 2)
    corners.push({ x: numbers[at] ?? 0, y: numbers[at + 1] ?? 0 })
  return corners
}

export function cornersOfBox({ x, y, width, height }: Box): Point[] {
  const [left, right, top, bottom] = [x - width / 2, x + width / 2, y - height / 2, y + height / 2]
  return cornersFrom([left, top, right, top, right, bottom, left, bottom])
}

/** The smallest box around at least one point. */
export function boundsOf(corners: Corners): Box {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity]
  for (const { x, y } of corners) {
    left = Math.min(left, x)
    right = Math.max(right, x)
    top = Math.min(top, y)
    bottom = Math.max(bottom, y)
  }
  return { x: (left + right) / 2, y: (top + bottom) / 2, width: right - left, height: bottom - top }
}

export function edgesOf(corners: Corners, isClosed = true): [Point, Point][] {
  const edges = corners.map((to, at): [Point, Point] => [corners.at(at - 1) ?? to, to])
  return isClosed || corners.length < 2 ? edges : edges.slice(1)
}

/** Twice the area of the triangle, with a sign that says on which side of a to b the point is. */
function sideOf(a: Point, b: Point, point: Point): number {
  return (b.x - a.x) * (point.y - a.y) - (b.y - a.y) * (point.x - a.x)
}

/** Positive if the corners run clockwise on the screen. */
export function signedAreaOf(corners: Corners): number {
  return edgesOf(corners).reduce((sum, [a, b]) => sum + (a.x * b.y - b.x * a.y) / 2, 0)
}

/** How often the polygon winds around the point. */
export function windingAround(corners: Corners, point: Point): number {
  let winding = 0
  let a = corners.at(-1) ?? point
  for (const b of corners) {
    if (a.y <= point.y && b.y > point.y && sideOf(a, b, point) > 0) winding++
    if (a.y > point.y && b.y <= point.y && sideOf(a, b, point) < 0) winding--
    a = b
  }
  return winding
}

export function pointBetween(a: Point, b: Point, share: number): Point {
  return { x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share }
}

export function distanceToEdge(a: Point, b: Point, point: Point): number {
  const [dx, dy] = [b.x - a.x, b.y - a.y]
  const share = ((point.x - a.x) * dx + (point.y - a.y) * dy) / (dx * dx + dy * dy) || 0
  return distance(point, pointBetween(a, b, clamp(share, 0, 1)))
}

/** The part of a polygon that is inside a convex one, by Sutherland and Hodgman's method. */
export function clipCorners(corners: Corners, convex: Corners): Corners {
  const turn = Math.sign(signedAreaOf(convex))
  if (turn === 0) return []
  return edgesOf(convex).reduce(
    (rest, [a, b]) =>
      edgesOf(rest).flatMap(([from, to]) => {
        const [before, after] = [turn * sideOf(a, b, from), turn * sideOf(a, b, to)]
        const crosses = before < 0 !== after < 0
        const crossing = crosses ? [pointBetween(from, to, before / (before - after))] : []
        return after < 0 ? crossing : [...crossing, to]
      }),
    corners,
  )
}
