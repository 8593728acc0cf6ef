// What a person would see of a frame's shapes, whichever call drew them.
import { contains, distance, type Box, type Point, type Size } from '../../domain/geometry'
import { shapesOnCanvas } from './canvas-layers'
import { contoursOf, cornersOfWindow, outlineWidthOf, paintOf, type Contour } from './contours'
import type { ProgramFrame } from './FrameBuffer'
import { boundsOf, clipCorners, cornersFrom, distanceToEdge, edgesOf } from './polygons'
import { windingAround, type Corners } from './polygons'
import type { ScenePictures, SceneShape, SceneWindow } from './scene'

/** Lengths that differ by no more than this share, or by a pixel, look the same. */
const SAME_LENGTH = 0.03
/** How near a click must be to a thin outline, in pixels. */
const CLICK_REACH = 3

// prettier-ignore
export type VisibleKind = 'background' | 'point' | 'line' | 'curve' | 'circle' | 'oval' | 'triangle' | 'rectangle' | 'polygon' | 'text' | 'entry' | 'picture'

export interface VisibleShape {
  readonly shape: SceneShape
  /** An oval with equal axes is a circle, and a polygon with four right angles is a rectangle. */
  readonly kind: VisibleKind
  /** Around the whole shape after its transform, without the width of its outline. */
  readonly box: Box
  /** Around what the window and the clips leave of it, if anything. Other shapes may cover it. */
  readonly visibleBox: Box | undefined
  /** Of its inside, or else of its outline, as `#rrggbb`. A picture has none. */
  readonly colour: string | undefined
  readonly isFilled: boolean
  readonly contours: readonly Contour[]
}

function isSameLength(a: number, b: number): boolean {
  return Math.abs(a - b) <= Math.max(1, SAME_LENGTH * Math.max(a, b))
}

function isRound(corners: Corners): boolean {
  const centre = boundsOf(corners)
  const diameters = corners.map((corner) => 2 * distance(corner, centre))
  const least = diameters.reduce((a, b) => Math.min(a, b))
  return diameters.every((diameter) => isSameLength(diameter, least))
}

function kindOfCorners(all: Corners, isClosed: boolean): VisibleKind {
  const corners = edgesOf(all).flatMap(([a, b]) => (distance(a, b) > 1e-6 ? [b] : []))
  const [a, b, c, d] = corners
  if (!a || !b) return 'point'
  if (!c || (!isClosed && corners.length === all.length)) return 'line'
  if (!d) return 'triangle'
  if (corners.length >= 16 && isRound(corners)) return 'circle'
  const isRectangle =
    corners.length === 4 &&
    isSameLength(distance(a, c), distance(b, d)) &&
    distance({ x: a.x + c.x, y: a.y + c.y }, { x: b.x + d.x, y: b.y + d.y }) <= 2
  return isRectangle ? 'rectangle' : 'polygon'
}

function kindOf(shape: SceneShape, [first, second]: readonly Contour[]): VisibleKind {
  const { corners = [], isClosed = false } = first ?? {}
  switch (shape.kind) {
    case 'oval':
      return isRound(corners) ? 'circle' : 'oval'
    case 'point':
      return (shape.width ?? 0) > 2 && (shape.cap ?? 'round') === 'round' ? 'circle' : 'point'
    case 'line':
    case 'polygon':
      return kindOfCorners(corners, isClosed)
    case 'path': {
      const kind = second ? 'polygon' : kindOfCorners(corners, isClosed || Boolean(shape.fill))
      return /[QC]/.test(shape.verbs ?? '') && kind !== 'circle' ? 'curve' : kind
    }
    case 'image':
    case 'dots':
      return 'picture'
    case 'background':
    case 'rectangle':
    case 'text':
    case 'entry':
      return shape.kind
  }
}

function isSeen(colour: string): boolean {
  return colour !== '' && colour.slice(7) !== '00'
}

/** Returns nothing for a shape that leaves no mark anywhere, such as one without a colour. */
export function visibleShape(
  shape: SceneShape,
  window: Size,
  pictures: ScenePictures,
): VisibleShape | undefined {
  const contours = contoursOf(shape, window, pictures)
  const { fill, outline } = paintOf(shape)
  const isPicture = shape.kind === 'image' || shape.kind === 'dots'
  const colour = isPicture ? undefined : [fill, outline].find(isSeen)?.slice(0, 7)
  const isBlank = shape.kind === 'text' && !shape.text?.trim()
  if (contours.length === 0 || shape.alpha === 0 || isBlank || !(colour || isPicture))
    return undefined
  const box = boundsOf(contours.flatMap(({ corners }) => corners))
  if (box.width * box.height === 0 && !isSeen(outline) && !isPicture) return undefined
  const clips = [cornersOfWindow(window), ...(shape.clips ?? []).map(cornersFrom)]
  const left = contours.flatMap(({ corners }) => clips.reduce(clipCorners, corners))
  const visibleBox = left.length > 0 ? boundsOf(left) : undefined
  return {
    shape,
    kind: kindOf(shape, contours),
    box,
    visibleBox,
    colour,
    isFilled: isPicture || isSeen(fill),
    contours,
  }
}

/**
 * A window's shapes from the bottom up, with those that lie outside it. Of a canvas that is never
 * cleared, they are the latest `most`, in whole frames; with 1, those of the last frame that painted.
 */
export function shapesIn(
  frame: ProgramFrame,
  window: SceneWindow | undefined = frame.windows[0],
  most?: number,
): VisibleShape[] {
  if (!window) return []
  const painted = window.id === frame.windows[0]?.id ? shapesOnCanvas(frame.canvas, most) : []
  const kept = frame.shapes.filter((one) => one.window === window.id)
  return [...painted, { shapes: kept, pictures: frame.pictures }].flatMap(({ shapes, pictures }) =>
    shapes.flatMap((shape) => visibleShape(shape, window, pictures) ?? []),
  )
}

/** Which part of a shape is at a point of its window. `reach` widens its outline. */
export function partAt(
  { shape, box, contours, isFilled }: VisibleShape,
  point: Point,
  reach = 0,
): 'fill' | 'outline' | undefined {
  const outlineWidth = outlineWidthOf(shape)
  const margin = outlineWidth / 2 + reach
  if (!contains({ ...box, width: box.width + 2 * margin, height: box.height + 2 * margin }, point))
    return undefined
  if (shape.clips?.some((clip) => windingAround(cornersFrom(clip), point) === 0)) return undefined
  const isOnOutline = ({ corners, isClosed }: Contour): boolean =>
    edgesOf(corners, isClosed).some(([a, b]) => distanceToEdge(a, b, point) <= margin)
  if (outlineWidth > 0 && contours.some(isOnOutline)) return 'outline'
  const winding = contours.reduce((sum, { corners }) => sum + windingAround(corners, point), 0)
  return isFilled && (shape.isEvenOdd ? winding % 2 : winding) !== 0 ? 'fill' : undefined
}

function isOpaque({ shape, kind, colour }: VisibleShape): boolean {
  const { fill } = paintOf(shape)
  return kind !== 'text' && (shape.alpha ?? 1) === 1 && [colour, `${colour}ff`].includes(fill)
}

/**
 * The texts among a window's shapes that can be read. One cannot if it is painted over all along its
 * middle, or has the very colour of what lies below it.
 */
export function readableTexts(shapes: readonly VisibleShape[]): VisibleShape[] {
  function showsAt(text: VisibleShape, at: number, point: Point): boolean {
    const top = shapes.findLastIndex((one) => one.kind !== 'text' && partAt(one, point) === 'fill')
    const other = shapes[top]
    return !other || !isOpaque(other) || (top < at && other.colour !== text.colour)
  }
  return shapes.filter((one, at) => {
    const box = one.kind === 'text' && one.visibleBox
    return (
      box &&
      [0, -0.2, 0.2, -0.4, 0.4].some((share) =>
        showsAt(one, at, { x: box.x + share * box.width, y: box.y }),
      )
    )
  })
}

/** The topmost shape at a point of a window. The inside of an outline counts if nothing else does. */
export function shapeAt(
  frame: ProgramFrame,
  window: SceneWindow,
  point: Point,
): SceneShape | undefined {
  const shapes = shapesIn(frame, window)
  const hit = shapes.findLast((one) => partAt(one, point, CLICK_REACH))
  if (hit && hit.kind !== 'background') return hit.shape
  const around = shapes.findLast(({ contours }) =>
    contours.some(({ corners, isClosed }) => isClosed && windingAround(corners, point) !== 0),
  )
  return (around ?? hit)?.shape
}
