// Any shape as polygons in its window's pixels.
import type { Box, Point, Size } from '../../domain/geometry'
import { boundsOf, cornersFrom, cornersOfBox, pointBetween, type Corners } from './polygons'
import type { ScenePictures, SceneShape } from './scene'
import { entryBox, layOutText } from './text-layout'

const OVAL_CORNERS = 48
const CURVE_CORNERS = 12
/** How many points each verb of a path takes. */
const POINTS_TAKEN: Readonly<Record<string, number>> = { M: 1, L: 1, Q: 2, C: 3, Z: 0 }

export interface Contour {
  readonly corners: Corners
  readonly isClosed: boolean
}

/** The colours of a shape's inside and of its outline. An empty one is not drawn. */
export function paintOf({ kind, fill = '', outline = '' }: SceneShape): {
  fill: string
  outline: string
} {
  if (kind === 'line') return { fill: '', outline: outline || fill }
  if (kind === 'point') return { fill: outline, outline: '' }
  const hasOutline = ['rectangle', 'oval', 'polygon', 'path'].includes(kind)
  return { fill, outline: hasOutline ? outline : '' }
}

/** Before the transform. A picture of its own size lies on whole pixels, so that it stays sharp. */
export function imageBox({ points }: SceneShape, { width, height }: Size): Box {
  if (points.length >= 4) return boundsOf(cornersFrom(points))
  const [x = 0, y = 0] = points
  return { x: Math.round(x) + (width % 2) / 2, y: Math.round(y) + (height % 2) / 2, width, height }
}

export function pointBox({ points: [x = 0, y = 0], width }: SceneShape): Box {
  if (width === undefined)
    return { x: Math.round(x) + 1, y: Math.round(y) + 1, width: 2, height: 2 }
  // The smallest dot fills one pixel.
  return width > 1
    ? { x, y, width, height: width }
    : { x: x + 0.5, y: y + 0.5, width: 1, height: 1 }
}

export function transformPoint({ transform }: SceneShape, { x, y }: Point): Point {
  const [a = 1, b = 0, c = 0, d = 1, e = 0, f = 0] = transform ?? []
  return { x: a * x + c * y + e, y: b * x + d * y + f }
}

/** The width of the outline in the window's pixels, or 0 if there is none. */
export function outlineWidthOf(shape: SceneShape): number {
  const [a = 1, b = 0, c = 0, d = 1] = shape.transform ?? []
  return paintOf(shape).outline ? (shape.width || 1) * Math.sqrt(Math.abs(a * d - b * c)) : 0
}

function cornersOfOval({ x, y, width, height }: Box): Point[] {
  return Array.from({ length: OVAL_CORNERS }, (_, at) => {
    const angle = (2 * Math.PI * at) / OVAL_CORNERS
    return { x: x + (width / 2) * Math.cos(angle), y: y + (height / 2) * Math.sin(angle) }
  })
}

/** By de Casteljau's method. */
function pointOnCurve(controls: Corners, share: number): Point {
  const next = controls.slice(1).map((to, at) => pointBetween(controls[at] ?? to, to, share))
  return next.length > 0 ? pointOnCurve(next, share) : (controls[0] ?? { x: 0, y: 0 })
}

function contoursOfPath(verbs: string, points: Corners): Contour[] {
  const contours: { corners: Point[]; isClosed: boolean }[] = []
  let used = 0
  for (const verb of verbs) {
    const taken = points.slice(used, (used += POINTS_TAKEN[verb] ?? 0))
    const last = contours.at(-1)
    if (verb === 'M' || !last) contours.push({ corners: taken, isClosed: false })
    else if (verb === 'Z') last.isClosed = true
    else if (verb === 'L') last.corners.push(...taken)
    else {
      const controls = [...last.corners.slice(-1), ...taken]
      for (let at = 1; at <= CURVE_CORNERS; at++)
        last.corners.push(pointOnCurve(controls, at / CURVE_CORNERS))
    }
  }
  return contours
}

function contoursBeforeTransform(shape: SceneShape, pictures: ScenePictures): Contour[] {
  const points = cornersFrom(shape.points)
  const closed = (corners: Corners): Contour[] => [{ corners, isClosed: true }]
  if (points.length === 0) return []
  switch (shape.kind) {
    case 'background':
      return []
    case 'point':
      return closed(cornersOfBox(pointBox(shape)))
    case 'line':
      return [{ corners: points, isClosed: false }]
    case 'rectangle':
    case 'dots':
      return closed(cornersOfBox(boundsOf(points)))
    case 'oval':
      return closed(cornersOfOval(boundsOf(points)))
    case 'polygon':
      return closed(points)
    case 'path':
      return contoursOfPath(shape.verbs ?? '', points)
    case 'text':
      return closed(cornersOfBox(layOutText(shape).box))
    case 'entry':
      return closed(cornersOfBox(entryBox(shape)))
    case 'image': {
      const picture = pictures.get(shape.picture ?? -1)
      return picture ? closed(cornersOfBox(imageBox(shape, picture))) : []
    }
  }
}

export function cornersOfWindow({ width, height }: Size): Corners {
  return cornersOfBox({ x: width / 2, y: height / 2, width, height })
}

/** Curves are approximated, and a text, a picture or a set of dots is its box. */
export function contoursOf(shape: SceneShape, window: Size, pictures: ScenePictures): Contour[] {
  if (shape.kind === 'background') return [{ corners: cornersOfWindow(window), isClosed: true }]
  const contours = contoursBeforeTransform(shape, pictures).filter((one) => one.corners.length > 0)
  if (!shape.transform) return contours
  return contours.map(({ corners, isClosed }) => ({
    corners: corners.map((corner) => transformPoint(shape, corner)),
    isClosed,
  }))
}
