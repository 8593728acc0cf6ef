// An image's pixels, for comparing images and for `image->color-list`. It is never shown, so a letter
// needs only a mark that no other letter has.
import { LIMITS } from '../../../core/limits'
import { requireWithin } from '../limits'
import type { PlacedFigure } from './flatten'
import { clipPolygon, cornersOf, distanceBetween, edgesOf, inverted, sidesOf } from './geometry'
import { combined, transformPoint, translation, type XY } from './geometry'
import type { ImageFigure, RacketBitmap } from './image'
import { traceFigure } from './outlines'
import { letterWidth } from './text'

/** Red, green, blue and alpha, from 0 to 255. */
type Channels = ArrayLike<number>
type Polygon = readonly XY[]

/** Each row of pixels is sampled at this many heights. */
const SAMPLES = 4

export function requirePixelCount(count: number): void {
  requireWithin(count, LIMITS.pixels, 'It needs the pixels of an image that has more than #.')
}

export function rgbaOf(colour: string): number[] {
  return [1, 3, 5, 7].map((at) => parseInt(colour.slice(at, at + 2) || 'ff', 16))
}

function letterMarks({ style, points }: ImageFigure): Polygon[] {
  const height = points[2]?.[1] ?? 0
  const font = `${style.face}${style.style}${style.isUnderlined}`
  let left = 0
  return Array.from(style.text ?? '').flatMap((letter) => {
    const [start, width] = [left, letterWidth(letter, style)]
    left += width
    const hash = Array.from(letter + font).reduce(
      (sum, one) => (sum * 31 + (one.codePointAt(0) ?? 0)) % 9973,
      0,
    )
    const corners = cornersOf(
      width * (0.3 + (hash % 97) / 140),
      height * (0.3 + (hash % 103) / 150),
    )
    return letter === ' ' ? [] : [corners.map(([x, y]): XY => [start + x, y])]
  })
}

/** A strip along each side. They all wind the same way, so that they add up where they overlap. */
function strips(figure: ImageFigure): Polygon[] {
  const sides = sidesOf(traceFigure(figure))
  if (figure.kind === 'line' || figure.kind === 'curve') sides.pop()
  const { width = 1 } = figure.style
  return sides.map(([from, to]) => {
    const reach = Math.max(width, 1) / 2 / (distanceBetween(from, to) || 1)
    const [dx, dy] = [(to[0] - from[0]) * reach, (to[1] - from[1]) * reach]
    const corner = ([x, y]: XY, along: number, across: number): XY => [
      x + dx * along - dy * across,
      y + dy * along + dx * across,
    ]
    return [corner(from, -1, -1), corner(to, 1, -1), corner(to, 1, 1), corner(from, -1, 1)]
  })
}

/** The stretches of this height that are inside the polygons. */
function spansAt(y: number, sides: readonly [XY, XY][], isEvenOdd: boolean): XY[] {
  const crossings: XY[] = []
  for (const [[x, top], [u, bottom]] of sides)
    if (top <= y !== bottom <= y)
      crossings.push([x + ((u - x) * (y - top)) / (bottom - top), top < bottom ? 1 : -1])
  crossings.sort(([a], [b]) => a - b)
  let winding = 0
  return crossings.flatMap(([x, turn], at): XY[] => {
    winding += turn
    return (isEvenOdd ? winding % 2 : winding) ? [[x, crossings[at + 1]?.[0] ?? x]] : []
  })
}

function blend(pixels: Uint8ClampedArray, at: number, colour: Channels, coverage: number): void {
  const over = (Math.min(coverage, 1) * (colour[3] ?? 0)) / 255
  if (over < 1 / 510) return
  if (over === 1) return pixels.set(colour, at)
  const under = ((pixels[at + 3] ?? 0) / 255) * (1 - over)
  for (let channel = 0; channel < 3; channel++)
    pixels[at + channel] =
      ((colour[channel] ?? 0) * over + (pixels[at + channel] ?? 0) * under) / (over + under)
  pixels[at + 3] = (over + under) * 255
}

/** What colour a figure has at each pixel. */
function colouringOf({ figure, transform }: PlacedFigure): (x: number, y: number) => Channels {
  const { bitmap, style, points } = figure
  if (!bitmap) {
    const channels = Uint8Array.from(rgbaOf(style.fill || style.outline || '#00000000'))
    return () => channels
  }
  const [back, [width, height]] = [inverted(transform), points[2] ?? [1, 1]]
  const index = (share: number, count: number): number =>
    Math.min(Math.max(Math.floor(share * count), 0), count - 1)
  return (x, y) => {
    const [u, v] = transformPoint(back, [x + 0.5, y + 0.5])
    const at =
      4 * (index(v / height, bitmap.height) * bitmap.width + index(u / width, bitmap.width))
    return bitmap.pixels.subarray(at, at + 4)
  }
}

function paint(
  placed: PlacedFigure,
  pixels: Uint8ClampedArray,
  width: number,
  height: number,
): void {
  const { figure, transform, clip } = placed
  const isOutline = Boolean(figure.style.outline)
  const own =
    figure.kind === 'text'
      ? letterMarks(figure)
      : isOutline
        ? strips(figure)
        : [traceFigure(figure)]
  // Racket moves a thin line to the middle of a pixel, whichever way the figure is turned.
  const nudge = isOutline && (figure.style.width ?? 1) <= 1 ? 0.5 : 0
  const placing = combined(translation(nudge, nudge), transform)
  const polygons = own
    .map((corners) => corners.map((corner) => transformPoint(placing, corner)))
    .map((corners) => (clip ? clipPolygon(corners, clip) : corners))
  const sides = polygons.flatMap(sidesOf)
  const { left, top, right, bottom } = edgesOf(polygons.flat())
  const colourAt = colouringOf(placed)
  const coverage = new Float64Array(width)
  const isEvenOdd = !isOutline && figure.style.isEvenOdd === true
  for (let y = Math.max(0, Math.floor(top)); y < Math.min(height, bottom); y++) {
    for (let sample = 0.5; sample < SAMPLES; sample++)
      for (const [from, to] of spansAt(y + sample / SAMPLES, sides, isEvenOdd))
        for (let x = Math.max(0, Math.floor(from)); x < Math.min(width, to); x++)
          coverage[x] = (coverage[x] ?? 0) + (Math.min(x + 1, to) - Math.max(x, from)) / SAMPLES
    for (let x = Math.max(0, Math.floor(left)); x < Math.min(width, right); x++) {
      if (coverage[x]) blend(pixels, 4 * (y * width + x), colourAt(x, y), coverage[x] ?? 0)
      coverage[x] = 0
    }
  }
}

export function rasterise(
  figures: readonly PlacedFigure[],
  width: number,
  height: number,
): RacketBitmap {
  requirePixelCount(width * height)
  const pixels = new Uint8ClampedArray(width * height * 4)
  for (const figure of figures) paint(figure, pixels, width, height)
  return { width, height, pixels: new Uint8Array(pixels.buffer) }
}
