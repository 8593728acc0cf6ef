// Draws a scene's shapes on a canvas, in a page or in a worker.
import type { Size } from '../../domain/geometry'
import { paintOf, pointBox } from '../core/contours'
import { cornersFrom } from '../core/polygons'
import type { ScenePictures, SceneShape } from '../core/scene'
import type { PaintContext } from './context'
import { paintImage } from './paint-image'
import { paintEntry, paintText } from './paint-text'

const ARROW = { length: 9, width: 6 }
const TURN = 2 * Math.PI

function traceCorners(context: PaintContext, points: readonly number[]): void {
  for (let at = 0; at + 1 < points.length; at += 2)
    context.lineTo(points[at] ?? 0, points[at + 1] ?? 0)
}

function tracePath(context: PaintContext, { verbs = '', points }: SceneShape): void {
  let used = 0
  const next = (): number => points[used++] ?? NaN
  for (const verb of verbs) {
    if (verb === 'M') context.moveTo(next(), next())
    else if (verb === 'L') context.lineTo(next(), next())
    else if (verb === 'Q') context.quadraticCurveTo(next(), next(), next(), next())
    else if (verb === 'C') context.bezierCurveTo(next(), next(), next(), next(), next(), next())
    else context.closePath()
  }
}

function trace(context: PaintContext, shape: SceneShape): void {
  const { kind, points, radii } = shape
  const [x = 0, y = 0, toX = 0, toY = 0] = points
  const [width, height] = [Math.abs(toX - x), Math.abs(toY - y)]
  context.beginPath()
  if (kind === 'oval')
    context.ellipse((x + toX) / 2, (y + toY) / 2, width / 2, height / 2, 0, 0, TURN)
  else if (kind === 'path') tracePath(context, shape)
  else if (kind !== 'rectangle') traceCorners(context, points)
  else if (radii) context.roundRect(Math.min(x, toX), Math.min(y, toY), width, height, radii)
  else context.rect(Math.min(x, toX), Math.min(y, toY), width, height)
  if (kind === 'polygon') context.closePath()
}

function paintArrows(context: PaintContext, { points, arrow }: SceneShape): void {
  const corners = cornersFrom(points)
  const ends = [
    arrow === 'first' || arrow === 'both' ? corners : [],
    arrow === 'last' || arrow === 'both' ? corners.toReversed() : [],
  ]
  context.fillStyle = context.strokeStyle
  for (const [tip, ...rest] of ends) {
    if (!tip) continue
    const from = rest.find(({ x, y }) => x !== tip.x || y !== tip.y) ?? tip
    context.save()
    context.translate(tip.x, tip.y)
    context.rotate(Math.atan2(tip.y - from.y, tip.x - from.x))
    context.beginPath()
    traceCorners(context, [0, 0, -ARROW.length, ARROW.width / 2, -ARROW.length, -ARROW.width / 2])
    context.closePath()
    context.fill()
    context.stroke()
    context.restore()
  }
}

function paintFigure(context: PaintContext, shape: SceneShape): void {
  const { fill, outline } = paintOf(shape)
  const width = shape.width || 1
  // A line of odd width is sharp only along the middle of a pixel.
  const shift = outline && width % 2 === 1 && !shape.transform ? 0.5 : 0
  if (shift) context.translate(shift, shift)
  trace(context, shape)
  if (fill) {
    context.fillStyle = fill
    context.fill(shape.isEvenOdd ? 'evenodd' : 'nonzero')
  }
  if (outline) {
    context.strokeStyle = outline
    context.lineWidth = width
    context.lineCap = shape.cap ?? 'butt'
    context.lineJoin = shape.join ?? (shape.kind === 'polygon' ? 'round' : 'miter')
    if (shape.dash) context.setLineDash(shape.dash)
    context.stroke()
    if (shape.dash) context.setLineDash([])
    if (shape.arrow && shape.arrow !== 'none') paintArrows(context, shape)
  }
  if (shift) context.translate(-shift, -shift)
}

function paintPoint(context: PaintContext, shape: SceneShape): void {
  const { x, y, width } = pointBox(shape)
  context.fillStyle = shape.outline || 'transparent'
  if ((shape.width ?? 0) <= 1 || (shape.cap ?? 'round') !== 'round')
    return context.fillRect(x - width / 2, y - width / 2, width, width)
  context.beginPath()
  context.arc(x, y, width / 2, 0, TURN)
  context.fill()
}

function paintDots(context: PaintContext, { points, colours = [] }: SceneShape): void {
  colours.forEach((colour, at) => {
    context.fillStyle = colour || 'transparent'
    context.fillRect(Math.round(points[2 * at] ?? 0), Math.round(points[2 * at + 1] ?? 0), 1, 1)
  })
}

function place(context: PaintContext, { clips = [], transform }: SceneShape): void {
  for (const clip of clips) {
    context.beginPath()
    traceCorners(context, clip)
    context.clip()
  }
  const [a = 1, b = 0, c = 0, d = 1, e = 0, f = 0] = transform ?? []
  context.transform(a, b, c, d, e, f)
}

/** Paints in the context's present coordinates. `size` is what a background fills. */
export function paintShapes(
  context: PaintContext,
  shapes: readonly SceneShape[],
  pictures: ScenePictures,
  size: Size,
): void {
  for (const shape of shapes) {
    const { kind, alpha } = shape
    // Saving the context costs as much as a small shape, and few shapes need it.
    const isSpecial = shape.transform ?? shape.clips ?? alpha !== undefined
    if (isSpecial) {
      context.save()
      context.globalAlpha = alpha ?? 1
      if (kind !== 'background') place(context, shape)
    }
    if (kind === 'background') {
      context.fillStyle = shape.fill || 'transparent'
      context.fillRect(0, 0, size.width, size.height)
    } else if (kind === 'image') {
      const picture = pictures.get(shape.picture ?? -1)
      if (picture) paintImage(context, shape, picture)
    } else if (kind === 'text') paintText(context, shape)
    else if (kind === 'entry') paintEntry(context, shape)
    else if (kind === 'point') paintPoint(context, shape)
    else if (kind === 'dots') paintDots(context, shape)
    else paintFigure(context, shape)
    if (isSpecial) context.restore()
  }
}
