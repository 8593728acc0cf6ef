// Draws a shape into a grid of pixels.
import { clamp } from '../../../../domain/geometry'
import type { SceneShape } from '../../../core/messages'
import type { PixelGrid } from './Bitmap'
import { alphaOf, blueOf, fromHex, greenOf, pack, redOf } from './colours'
import { applyTo, invert, type AffineMatrix } from './matrix'
import { outlinesOf, strokeOf, type Corner } from './outlines'

const SCANS_PER_ROW = 4

/** An image carries its pixels until it is sent to the scene. */
export type PaintedShape = SceneShape & { readonly grid?: PixelGrid }

type Paint = (x: number, y: number) => number

/** `over`, laid on `under` with this share of its own opacity. */
export function blend(under: number, over: number, share = 1): number {
  const top = (alphaOf(over) / 255) * share
  if (top >= 1) return over
  const bottom = (alphaOf(under) / 255) * (1 - top)
  const mix = (read: typeof redOf): number =>
    Math.round((read(over) * top + read(under) * bottom) / (top + bottom))
  return top <= 0
    ? under
    : pack(mix(redOf), mix(greenOf), mix(blueOf), Math.round((top + bottom) * 255))
}

/** For each scan line, where the edges cross it and in which direction. */
function crossingsOf(
  polygons: readonly Corner[][],
  top: number,
  bottom: number,
): Map<number, [x: number, winding: number][]> {
  const scans = new Map<number, [number, number][]>()
  const scanAt = (y: number): number => Math.ceil(clamp(y, top, bottom) * SCANS_PER_ROW - 0.5)
  for (const corners of polygons)
    for (const [at, [x, y]] of corners.entries()) {
      const [toX, toY] = corners[(at + 1) % corners.length] ?? [x, y]
      for (let scan = scanAt(Math.min(y, toY)); scan < scanAt(Math.max(y, toY)); scan++) {
        const crossings = scans.get(scan + 0) ?? []
        crossings.push([
          x + (((scan + 0.5) / SCANS_PER_ROW - y) / (toY - y)) * (toX - x),
          Math.sign(toY - y),
        ])
        scans.set(scan + 0, crossings)
      }
    }
  return scans
}

/** Fills by the non-zero rule. A pixel on an edge gets the share of it that is covered. */
function fillPolygons(
  polygons: readonly Corner[][],
  paint: Paint,
  { data, width, height }: PixelGrid,
  clip = [0, 0, 0, 0, width, height],
): void {
  const [left = 0, , right = 0] = [clip[0], 0, clip[4]].map((x = 0) => clamp(x, 0, width))
  const scans = crossingsOf(
    polygons,
    clamp(clip[1] ?? 0, 0, height),
    clamp(clip[5] ?? 0, 0, height),
  )
  const covered = new Float32Array(width)
  for (const y of new Set([...scans.keys()].map((scan) => Math.floor(scan / SCANS_PER_ROW)))) {
    let [first, last] = [width, 0]
    for (let scan = y * SCANS_PER_ROW; scan < (y + 1) * SCANS_PER_ROW; scan++) {
      let [winding, from] = [0, 0]
      for (const [crossing, direction] of scans.get(scan)?.sort((a, b) => a[0] - b[0]) ?? []) {
        const to = clamp(crossing, left, right)
        for (let x = Math.floor(from); winding !== 0 && x < to; x++)
          covered[x] = (covered[x] ?? 0) + Math.min(to, x + 1) - Math.max(from, x)
        ;[winding, from] = [winding + direction, to]
        ;[first, last] = [Math.min(first, Math.floor(to)), Math.max(last, Math.ceil(to))]
      }
    }
    for (let x = first; x < last; x++) {
      const [at, share] = [y * width + x, (covered[x] ?? 0) / SCANS_PER_ROW]
      if (share > 0) data[at] = blend(data[at] ?? 0, paint(x, y), share)
      covered[x] = 0
    }
  }
}

function paintOfImage(
  { points, fill }: PaintedShape,
  { data, width, height }: PixelGrid,
  matrix: AffineMatrix,
): Paint {
  const [left = 0, top = 0, right = 0, bottom = 0] = points
  const [inverse, tint] = [invert(matrix), fromHex(fill ?? '#ffffff')]
  return (pixelX, pixelY) => {
    const [x, y] = applyTo(inverse, pixelX + 0.5, pixelY + 0.5)
    const column = clamp(Math.floor(((x - left) / (right - left)) * width), 0, width - 1)
    const row = clamp(Math.floor(((y - top) / (bottom - top)) * height), 0, height - 1)
    const colour = data[row * width + column] ?? 0
    const tinted = (read: typeof redOf): number => (read(colour) * read(tint)) / 255
    return fill ? pack(tinted(redOf), tinted(greenOf), tinted(blueOf), tinted(alphaOf)) : colour
  }
}

export function rasterize(shape: PaintedShape, grid: PixelGrid): void {
  const { kind, fill, outline, points, colours = [] } = shape
  const { data, width, height } = grid
  if (kind === 'background') return void data.fill(fromHex(fill ?? ''))
  if (kind === 'dots') {
    for (const [index, colour] of colours.entries()) {
      const [x = 0, y = 0] = points.slice(2 * index, 2 * index + 2)
      if (x >= 0 && x < width && y < height)
        data[y * width + x] = blend(data[y * width + x] ?? 0, fromHex(colour))
    }
    return
  }
  const shift = outline && (shape.width ?? 1) % 2 === 1 && kind !== 'point' ? 0.5 : 0
  const matrix = (shape.transform ?? [1, 0, 0, 1, shift, shift]) as AffineMatrix
  const fillWith = (polygons: Corner[][], paint: Paint): void =>
    fillPolygons(
      polygons.map((corners) => corners.map(([x, y]) => applyTo(matrix, x, y))),
      paint,
      grid,
      shape.clips?.[0],
    )
  const solid =
    (hex: string, colour = fromHex(hex)): Paint =>
    () =>
      colour
  const contours = outlinesOf(shape)
  const inside = shape.grid ? paintOfImage(shape, shape.grid, matrix) : fill && solid(fill)
  if (inside)
    fillWith(
      contours.map(({ corners }) => corners),
      inside,
    )
  if (outline)
    fillWith(
      contours.flatMap((contour) => strokeOf(contour, shape)),
      solid(outline),
    )
}
