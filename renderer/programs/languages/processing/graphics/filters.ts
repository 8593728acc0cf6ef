// Whole-picture operations: `filter`, and the scaling that `copy` and `resize` need.
import { clamp } from '../../../../domain/geometry'
import { createGrid, type PixelGrid } from './Bitmap'
import { alphaOf, blueOf, greenOf, pack, redOf } from './colours'
import { MODES } from './constants'

type Sample = readonly [colour: number, weight: number]

const luminanceOf = (colour: number): number =>
  77 * redOf(colour) + 151 * greenOf(colour) + 28 * blueOf(colour)
const withLevels = (colour: number, change: (level: number) => number): number =>
  pack(change(redOf(colour)), change(greenOf(colour)), change(blueOf(colour)), alphaOf(colour))

/** Beyond an edge, the edge goes on. */
function pixelAt({ data, width, height }: PixelGrid, x: number, y: number): number {
  return data[clamp(y, 0, height - 1) * width + clamp(x, 0, width - 1)] ?? 0
}

function generate(
  width: number,
  height: number,
  colourAt: (x: number, y: number) => number,
): PixelGrid {
  const grid = createGrid(width, height)
  for (let y = 0; y < height; y++)
    for (let x = 0; x < width; x++) grid.data[y * width + x] = colourAt(x, y)
  return grid
}

function average(samples: readonly Sample[]): number {
  let [red, green, blue, alpha, total] = [0, 0, 0, 0, 0]
  for (const [colour, weight] of samples) {
    red += redOf(colour) * weight
    green += greenOf(colour) * weight
    blue += blueOf(colour) * weight
    alpha += alphaOf(colour) * weight
    total += weight
  }
  const level = (sum: number): number => Math.round(sum / total)
  return pack(level(red), level(green), level(blue), level(alpha))
}

function blur(grid: PixelGrid, amount: number): PixelGrid {
  const radius = clamp(Math.trunc(amount * 3.5), 1, 248)
  const offsets = Array.from({ length: 2 * radius - 1 }, (_, at) => at - radius + 1)
  const weightOf = (offset: number): number =>
    (radius - Math.abs(offset)) * (radius - Math.abs(offset))
  const pass = (from: PixelGrid, dx: number, dy: number): PixelGrid =>
    generate(from.width, from.height, (x, y) =>
      average(offsets.map((by) => [pixelAt(from, x + by * dx, y + by * dy), weightOf(by)])),
    )
  return pass(pass(grid, 1, 0), 0, 1)
}

/** Each pixel becomes the brightest of its neighbours, or with a sign of -1 the darkest. */
function spread(grid: PixelGrid, sign: number): PixelGrid {
  return generate(grid.width, grid.height, (x, y) =>
    [
      pixelAt(grid, x, y),
      pixelAt(grid, x - 1, y),
      pixelAt(grid, x + 1, y),
      pixelAt(grid, x, y - 1),
      pixelAt(grid, x, y + 1),
    ].reduce((best, colour) =>
      sign * luminanceOf(colour) > sign * luminanceOf(best) ? colour : best,
    ),
  )
}

export function filtered(grid: PixelGrid, kind: number, amount?: number): PixelGrid {
  const each = (change: (colour: number) => number): PixelGrid => ({
    ...grid,
    data: grid.data.map(change),
  })
  const levels = Math.trunc(amount ?? 2)
  const threshold = Math.trunc((amount ?? 0.5) * 255)
  switch (kind) {
    case MODES.BLUR:
      return blur(grid, amount ?? 1)
    case MODES.ERODE:
    case MODES.DILATE:
      return spread(grid, kind === MODES.ERODE ? -1 : 1)
    case MODES.GRAY:
      return each((colour) => withLevels(colour, () => luminanceOf(colour) >> 8))
    case MODES.INVERT:
      return each((colour) => colour ^ 0xffffff)
    case MODES.OPAQUE:
      return each((colour) => colour | 0xff000000)
    case MODES.POSTERIZE:
      return each((colour) =>
        withLevels(colour, (level) => (((level * levels) >> 8) * 255) / (levels - 1)),
      )
    case MODES.THRESHOLD:
      return each((colour) =>
        withLevels(colour, () =>
          Math.max(redOf(colour), greenOf(colour), blueOf(colour)) < threshold ? 0 : 255,
        ),
      )
    default:
      return grid
  }
}

/** What lies outside the picture is `outside`. */
export function cropped(
  grid: PixelGrid,
  [left = 0, top = 0, width = 0, height = 0]: readonly number[],
  outside = 0,
): PixelGrid {
  const isInside = (x: number, y: number): boolean =>
    x >= 0 && y >= 0 && x < grid.width && y < grid.height
  return generate(Math.max(width, 0), Math.max(height, 0), (x, y) =>
    isInside(left + x, top + y) ? pixelAt(grid, left + x, top + y) : outside,
  )
}

/** Each new pixel is the mean of four samples of the area that it covers. */
export function scaled(grid: PixelGrid, width: number, height: number): PixelGrid {
  const sample = (x: number, y: number): Sample => [
    pixelAt(grid, Math.floor((x * grid.width) / width), Math.floor((y * grid.height) / height)),
    1,
  ]
  return generate(width, height, (x, y) =>
    average([
      sample(x + 0.25, y + 0.25),
      sample(x + 0.75, y + 0.25),
      sample(x + 0.25, y + 0.75),
      sample(x + 0.75, y + 0.75),
    ]),
  )
}
