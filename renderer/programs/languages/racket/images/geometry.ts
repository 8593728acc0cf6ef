// Points, boxes and transforms. As on a screen, y grows downwards.
import { cos, sin } from '../numbers/doubles'

export type XY = readonly [x: number, y: number]

/** As on a canvas: (x, y) goes to (ax + cy + e, bx + dy + f). */
export type Affine = readonly [a: number, b: number, c: number, d: number, e: number, f: number]

export interface Edges {
  readonly left: number
  readonly top: number
  readonly right: number
  readonly bottom: number
}

export const UNCHANGED: Affine = [1, 0, 0, 1, 0, 0]

export function translation(x: number, y: number): Affine {
  return [1, 0, 0, 1, x, y]
}

export function scaling(x: number, y: number): Affine {
  return [x, 0, 0, y, 0, 0]
}

/** The point at this distance and angle, clockwise from the right. It is exact at right angles. */
export function polar(distance: number, degrees: number): XY {
  const radians = (degrees / 180) * Math.PI
  const tidy = (value: number): number => (degrees % 90 === 0 ? Math.round(value) : value)
  return [distance * tidy(cos(radians)) + 0, distance * tidy(sin(radians)) + 0]
}

/** Anticlockwise. */
export function rotation(degrees: number): Affine {
  const [cosine, sine] = polar(1, degrees)
  return [cosine, 0 - sine, sine, cosine, 0, 0]
}

export function transformPoint([a, b, c, d, e, f]: Affine, [x, y]: XY): XY {
  return [a * x + c * y + e, b * x + d * y + f]
}

/** Does `inner` first, and then `outer`. */
export function combined(outer: Affine, inner: Affine): Affine {
  const [a, b, c, d] = outer
  const [p, q, r, s, x, y] = inner
  return [
    a * p + c * q,
    b * p + d * q,
    a * r + c * s,
    b * r + d * s,
    ...transformPoint(outer, [x, y]),
  ]
}

export function inverted([a, b, c, d, e, f]: Affine): Affine {
  const area = a * d - b * c
  return combined([d / area, -b / area, -c / area, a / area, 0, 0], translation(-e, -f))
}

export function cornersOf(width: number, height: number): XY[] {
  // prettier-ignore
  return [[0, 0], [width, 0], [width, height], [0, height]]
}

export function edgesOf(points: readonly XY[]): Edges {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity]
  for (const [x, y] of points) {
    ;[left, right] = [Math.min(left, x), Math.max(right, x)]
    ;[top, bottom] = [Math.min(top, y), Math.max(bottom, y)]
  }
  return { left, top, right, bottom }
}

export function distanceBetween([x, y]: XY, [u, v]: XY): number {
  return Math.sqrt((x - u) * (x - u) + (y - v) * (y - v))
}

/** The point that lies this share of the way from one point to another. */
export function between([x, y]: XY, [u, v]: XY, share: number): XY {
  return [x + (u - x) * share, y + (v - y) * share]
}

/** Each side of a polygon, the closing one too. */
export function sidesOf(corners: readonly XY[]): [XY, XY][] {
  return corners.map((corner, at) => [corner, corners[(at + 1) % corners.length] ?? corner])
}

/** The part of a polygon that lies inside a convex one, by the Sutherland–Hodgman method. */
export function clipPolygon(corners: readonly XY[], convex: readonly XY[]): readonly XY[] {
  const sides = sidesOf(convex)
  const winding = Math.sign(sides.reduce((sum, [[x, y], [u, v]]) => sum + x * v - u * y, 0))
  if (!winding) return []
  return sides.reduce((kept, [[x, y], [u, v]]) => {
    const inside = ([p, q]: XY): number => winding * ((u - x) * (q - y) - (v - y) * (p - x))
    return sidesOf(kept).flatMap(([from, to]) => {
      const [start, end] = [inside(from), inside(to)]
      const crossing = start * end < 0 ? [between(from, to, start / (start - end))] : []
      return start >= 0 ? [from, ...crossing] : crossing
    })
  }, corners)
}
