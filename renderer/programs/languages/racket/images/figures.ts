// Makes the images that have one figure.
import { RACKET_LIMITS, requireWithin } from '../limits'
import { cornersOf, distanceBetween, edgesOf, polar, type XY } from './geometry'
import { RacketImage, type ImageFigure, type FigureStyle, type RacketBitmap } from './image'

/** A corner whose sides may bend. Each pull is a share of the side, and each angle turns from it. */
export interface PulledCorner {
  readonly at: XY
  readonly before?: readonly [pull: number, angle: number]
  readonly after?: readonly [pull: number, angle: number]
}

/** A point that a curve leaves or reaches at an angle, anticlockwise from the right. */
export interface CurveEnd {
  readonly at: XY
  readonly angle: number
  readonly pull: number
}

export function boxImage(
  kind: 'rectangle' | 'oval',
  width: number,
  height: number,
  style: FigureStyle,
): RacketImage {
  return new RacketImage({ width, height }, { kind, points: cornersOf(width, height), style })
}

/** `scale` is how many of its pixels make one of the screen's. */
export function bitmapImage(bitmap: RacketBitmap, scale = 1): RacketImage {
  const [width, height] = [Math.ceil(bitmap.width / scale), Math.ceil(bitmap.height / scale)]
  return new RacketImage(
    { width, height },
    { kind: 'image', points: cornersOf(width, height), style: {}, bitmap },
  )
}

/** An image of no size, whose figure keeps its own coordinates. It is for placing on another. */
export function looseImage(figure: ImageFigure): RacketImage {
  return new RacketImage({ width: 0, height: 0 }, figure)
}

export function requireCornerCount(count: number): void {
  requireWithin(count, RACKET_LIMITS.polygonCorners, 'It made a polygon of more than # corners.')
}

function controlPoint(
  [x, y]: XY,
  [u, v]: XY,
  [pull, angle]: readonly [number, number] = [0, 0],
): XY {
  const [along, across] = polar(pull, angle)
  return [x + (u - x) * along - (v - y) * across, y + (u - x) * across + (v - y) * along]
}

export function polygonFigure(corners: readonly PulledCorner[], style: FigureStyle): ImageFigure {
  requireCornerCount(corners.length)
  const straight = corners.map(({ at }) => at)
  if (!corners.some(({ before, after }) => before?.[0] || after?.[0]))
    return { kind: 'polygon', points: straight, style }
  const pieces = corners.flatMap((from, index) => {
    const to = corners[(index + 1) % corners.length] ?? from
    return [
      controlPoint(from.at, to.at, from.after),
      controlPoint(to.at, from.at, to.before),
      to.at,
    ]
  })
  return { kind: 'loop', points: [...straight.slice(0, 1), ...pieces], style }
}

/** The image is the box around the corners, wherever they are. */
export function polygonImage(corners: readonly PulledCorner[], style: FigureStyle): RacketImage {
  const { left, top, right, bottom } = edgesOf(corners.map(({ at }) => at))
  const moved = corners.map((corner) => ({
    ...corner,
    at: [corner.at[0] - left, corner.at[1] - top] as const,
  }))
  return new RacketImage({ width: right - left, height: bottom - top }, polygonFigure(moved, style))
}

export function curveFigure(from: CurveEnd, to: CurveEnd, style: FigureStyle): ImageFigure {
  const control = ({ at: [x, y], angle, pull }: CurveEnd, sign: number): XY => {
    const [dx, dy] = polar(sign * pull * distanceBetween(from.at, to.at), -angle)
    return [x + dx, y + dy]
  }
  return { kind: 'curve', points: [from.at, control(from, 1), control(to, -1), to.at], style }
}
