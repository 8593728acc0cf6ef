// A plain rasteriser for checks, which gives the same pixels on every machine. It has no smoothing,
// no dashes and no letters.
import { toUint8Array } from 'js-base64'
import { distance, type Point, type Size } from '../../domain/geometry'
import { channelsOf } from './colour-names'
import { outlineWidthOf, paintOf, type Contour } from './contours'
import { clipCorners, cornersFrom, cornersOfBox, edgesOf, type Corners } from './polygons'
import type { ScenePictures } from './scene'
import type { VisibleShape } from './visible-shapes'

export interface Raster extends Size {
  /** Red, green and blue for each pixel. */
  readonly channels: Uint8ClampedArray
  /** For each pixel, the index of the last opaque shape there, or -1. */
  readonly tops: Int32Array
}

type Plot = (x: number, y: number) => void

/** Calls `plot` for each pixel whose centre is inside. */
function fillPolygons(polygons: Corners[], isEvenOdd: boolean, size: Size, plot: Plot): void {
  const rows = new Map<number, { x: number; turn: number }[]>()
  for (const [a, b] of polygons.flatMap((corners) => edgesOf(corners))) {
    const last = Math.min(size.height, Math.round(Math.max(a.y, b.y)))
    for (let y = Math.max(0, Math.round(Math.min(a.y, b.y))); y < last; y++) {
      const x = a.x + ((b.x - a.x) * (y + 0.5 - a.y)) / (b.y - a.y)
      if (!rows.has(y)) rows.set(y, [])
      rows
        .get(y)
        ?.push({ x: Math.min(Math.max(Math.round(x), 0), size.width), turn: a.y < b.y ? 1 : -1 })
    }
  }
  for (const [y, crossings] of rows) {
    let [winding, from] = [0, 0]
    for (const { x: to, turn } of crossings.sort((a, b) => a.x - b.x)) {
      if ((isEvenOdd ? winding % 2 : winding) !== 0) for (let x = from; x < to; x++) plot(x, y)
      winding += turn
      from = to
    }
  }
}

/** A rectangle around each edge. They all turn the same way, so their overlaps stay filled. */
function outlineOf({ corners, isClosed }: Contour, width: number): Corners[] {
  return edgesOf(corners, isClosed).flatMap(([a, b]) => {
    const half = Math.max(width, 1.2) / 2 / distance(a, b)
    const [dx, dy] = [(b.y - a.y) * half, (a.x - b.x) * half]
    const beside = ({ x, y }: Point, side: number): Point => ({
      x: x + dx * side,
      y: y + dy * side,
    })
    return Number.isFinite(half) ? [[beside(a, 1), beside(b, 1), beside(b, -1), beside(a, -1)]] : []
  })
}

/** The pixel of a picture that lies at a point of the window, as an index into its bytes. */
function pixelFinder([corner, right, , below]: Corners, { width, height }: Size) {
  if (!corner || !right || !below) return () => 0
  const [a, b] = [right.x - corner.x, right.y - corner.y]
  const [c, d] = [below.x - corner.x, below.y - corner.y]
  return (x: number, y: number): number => {
    const [dx, dy] = [x + 0.5 - corner.x, y + 0.5 - corner.y]
    const across = Math.floor((width * (dx * d - dy * c)) / (a * d - b * c))
    const down = Math.floor((height * (dy * a - dx * b)) / (a * d - b * c))
    return 4 * (down * width + across)
  }
}

/** A text leaves the colours as they are, and is the top shape of half of its box's pixels. */
export function rasterise(
  shapes: readonly VisibleShape[],
  size: Size,
  pictures: ScenePictures,
): Raster {
  const { width, height } = size
  const channels = new Uint8ClampedArray(3 * width * height).fill(255)
  const tops = new Int32Array(width * height).fill(-1)
  shapes.forEach(({ shape, contours, visibleBox }, index) => {
    if (!visibleBox) return
    const clips = (shape.clips ?? []).map(cornersFrom)
    const fill = (polygons: Corners[], plot: Plot, isEvenOdd = false): void =>
      fillPolygons(
        polygons.map((one) => clips.reduce(clipCorners, one)),
        isEvenOdd,
        size,
        plot,
      )
    function blend(x: number, y: number, rgb: ArrayLike<number>, opacity: number): void {
      const at = y * width + x
      const share = opacity * (shape.alpha ?? 1)
      for (let part = 0; part < 3; part++)
        channels[3 * at + part] =
          (rgb[part] ?? 0) * share + (channels[3 * at + part] ?? 0) * (1 - share)
      // What is translucent shows, and lets half of what is below it show too.
      if (share > 0.9 || (share > 0 && (x + y) % 2 === 0)) tops[at] = index
    }
    function plotterOf(colour: string): Plot {
      const [rgb, opacity] = [channelsOf(colour), parseInt(colour.slice(7) || 'ff', 16) / 255]
      return (x, y) => blend(x, y, rgb, opacity)
    }
    const inside = contours.map(({ corners }) => corners)
    const paint = paintOf(shape)
    const picture = pictures.get(shape.picture ?? -1)
    if (shape.kind === 'text')
      fill(inside, (x, y) => (x + y) % 2 === 0 && (tops[y * width + x] = index))
    else if (shape.kind === 'dots')
      cornersFrom(shape.points).forEach(({ x, y }, at) => {
        const pixel = cornersOfBox({
          x: Math.round(x) + 0.5,
          y: Math.round(y) + 0.5,
          width: 1,
          height: 1,
        })
        if (shape.colours?.[at]) fill([pixel], plotterOf(shape.colours[at]))
      })
    else if (shape.kind === 'image' && picture) {
      const [bytes, find] = [toUint8Array(picture.pixels), pixelFinder(inside[0] ?? [], picture)]
      fill(inside, (x, y) => {
        const rgba = bytes.subarray(find(x, y), find(x, y) + 4)
        blend(x, y, rgba, (rgba[3] ?? 255) / 255)
      })
    } else if (paint.fill) fill(inside, plotterOf(paint.fill), shape.isEvenOdd)
    if (paint.outline)
      fill(
        contours.flatMap((one) => outlineOf(one, outlineWidthOf(shape))),
        plotterOf(paint.outline),
      )
  })
  return { width, height, channels, tops }
}
