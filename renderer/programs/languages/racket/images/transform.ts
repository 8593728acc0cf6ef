// Scales, rotates and flips an image.
import { walkFigures, type PlacedFigure } from './flatten'
import { combined, edgesOf, scaling, transformPoint, translation } from './geometry'
import type { Affine, Edges, XY } from './geometry'
import { RacketImage } from './image'

export function scale(image: RacketImage, x: number, y: number): RacketImage {
  const transform = scaling(x, y)
  const pinhole = image.pinhole && transformPoint(transform, image.pinhole)
  const box = {
    width: image.width * x,
    height: image.height * y,
    baseline: image.baseline * y,
    pinhole,
  }
  return new RacketImage(box, { kind: 'layers', layers: [{ image, transform }] })
}

/** Two opposite corners of the box around a figure, as Racket measures it. */
function extentOf({ figure: { kind, points }, transform }: PlacedFigure<Edges>): XY[] {
  if (kind === 'oval') {
    const [width, height] = points[2] ?? [0, 0]
    const [x, y] = transformPoint(transform, [width / 2, height / 2])
    const [a, b, c, d] = combined(transform, scaling(width / 2, height / 2))
    const [across, down] = [Math.sqrt(a * a + c * c), Math.sqrt(b * b + d * d)]
    // prettier-ignore
    return [[x - across, y - down], [x + across, y + down]]
  }
  const ends = kind === 'curve' || kind === 'loop' ? points.filter((_, at) => at % 3 === 0) : points
  const { left, top, right, bottom } = edgesOf(
    ends.map((point) => transformPoint(transform, point)),
  )
  const lineWidth = kind === 'line' || kind === 'curve' ? 1 : 0
  // prettier-ignore
  return [[left, top], [right + lineWidth, bottom + lineWidth]]
}

function keptInside(edges: Edges | undefined, points: XY[]): XY[] {
  if (!edges) return points
  const { left, top, right, bottom } = edges
  return points.map(([x, y]) => [
    Math.min(Math.max(x, left), right),
    Math.min(Math.max(y, top), bottom),
  ])
}

/** Rotates or flips it. The new box fits the figures, and not the old box. */
export function reorient(image: RacketImage, turn: Affine): RacketImage {
  const figures = walkFigures<Edges>(image, turn, (crop, outer) => edgesOf(keptInside(outer, crop)))
  const { left, top, right, bottom } = edgesOf(
    figures.flatMap((one) => keptInside(one.clip, extentOf(one))),
  )
  const transform = combined(translation(-left, -top), turn)
  const pinhole = image.pinhole && transformPoint(transform, image.pinhole)
  const box = { width: right - left, height: bottom - top, pinhole }
  return new RacketImage(box, { kind: 'layers', layers: [{ image, transform }] })
}
