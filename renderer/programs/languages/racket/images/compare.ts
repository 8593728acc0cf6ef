import { flatten, type PlacedFigure } from './flatten'
import { transformPoint } from './geometry'
import { wholePixels, withoutNoise, type RacketImage } from './image'
import { rasterise } from './raster'

function describeFigure({
  figure: { kind, points, style },
  transform,
  clip,
}: PlacedFigure): string {
  const placed = points.map((point) => transformPoint(transform, point))
  const numbers = [placed, clip ?? []].map((list) => list.flat().map(withoutNoise))
  return JSON.stringify([kind, numbers, style, transform.slice(0, 4).map(withoutNoise)])
}

function haveSameFigures(a: readonly PlacedFigure[], b: readonly PlacedFigure[]): boolean {
  const isSame = (one: PlacedFigure, other: PlacedFigure | undefined): boolean =>
    other !== undefined &&
    one.figure.bitmap === other.figure.bitmap &&
    describeFigure(one) === describeFigure(other)
  return a.length === b.length && a.every((one, at) => isSame(one, b[at]))
}

/** Two images are equal if they look the same. Most equal ones are also built in the same way. */
export function looksTheSame(a: RacketImage, b: RacketImage): boolean {
  if (a === b) return true
  const [width, height] = [wholePixels(a.width), wholePixels(a.height)]
  if (width !== wholePixels(b.width) || height !== wholePixels(b.height)) return false
  if (String(a.pinhole?.map(withoutNoise)) !== String(b.pinhole?.map(withoutNoise))) return false
  const [first, second] = [flatten(a), flatten(b)]
  if (haveSameFigures(first, second)) return true
  // An outline is drawn one pixel beyond the box.
  const [one, other] = [
    rasterise(first, width + 1, height + 1),
    rasterise(second, width + 1, height + 1),
  ]
  return one.pixels.every((value, at) => value === other.pixels[at])
}
