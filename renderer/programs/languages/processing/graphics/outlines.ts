// Turns shapes and their outlines into polygons, which are all that the rasterizer fills.
import { contoursOf } from '../../../core/contours'
import type { SceneShape } from '../../../core/messages'
import { cos, sin } from '../java/maths'

export type Corner = readonly [x: number, y: number]

interface Outline {
  readonly corners: Corner[]
  readonly isClosed: boolean
}

function cornersOf(points: readonly number[]): Corner[] {
  return Array.from({ length: points.length / 2 }, (_, at) => [
    points[2 * at] ?? 0,
    points[2 * at + 1] ?? 0,
  ])
}

function ovalAround(x: number, y: number, radiusX: number, radiusY: number): Corner[] {
  const count = 4 * Math.min(32, Math.ceil(2 + Math.sqrt(Math.abs(radiusX) + Math.abs(radiusY))))
  return Array.from({ length: count }, (_, at) => {
    const angle = (2 * Math.PI * at) / count
    return [x + radiusX * cos(angle), y + radiusY * sin(angle)]
  })
}

export function outlinesOf({ kind, points, verbs }: SceneShape): Outline[] {
  if (kind === 'path')
    return contoursOf({ kind, points, verbs }, { width: 0, height: 0 }, new Map()).map(
      ({ corners, isClosed }) => ({ corners: corners.map(({ x, y }) => [x, y]), isClosed }),
    )
  const [left = 0, top = 0, right = 0, bottom = 0] = points
  const isBox = kind === 'rectangle' || kind === 'image'
  const corners =
    kind === 'oval'
      ? ovalAround((left + right) / 2, (top + bottom) / 2, (right - left) / 2, (bottom - top) / 2)
      : cornersOf(isBox ? [left, top, right, top, right, bottom, left, bottom] : points)
  return [{ corners, isClosed: kind !== 'line' && kind !== 'point' }]
}

/** A band along each edge, and a disc on each corner. All run clockwise, so they add up. */
export function strokeOf(
  { corners, isClosed }: Outline,
  { width = 1, cap, kind }: SceneShape,
): Corner[][] {
  const half = width / 2
  const reach = kind === 'rectangle' || cap === 'square' ? half : 0
  return corners.flatMap(([x, y], at) => {
    const isEnd = !isClosed && (at === 0 || at === corners.length - 1)
    const hasDisc = kind === 'point' || (isEnd ? cap === 'round' : width > 2 && reach === 0)
    const disc = hasDisc ? [ovalAround(x, y, half, half)] : []
    const [toX, toY] = corners[at + 1] ?? (isClosed ? corners[0] : undefined) ?? [x, y]
    const length = Math.sqrt((toX - x) * (toX - x) + (toY - y) * (toY - y))
    if (length === 0) return disc
    const [dx, dy] = [(toX - x) / length, (toY - y) / length]
    const point = (along: number, across: number): Corner => [
      x + dx * along - dy * across,
      y + dy * along + dx * across,
    ]
    return [
      ...disc,
      [
        point(-reach, -half),
        point(length + reach, -half),
        point(length + reach, half),
        point(-reach, half),
      ],
    ]
  })
}
