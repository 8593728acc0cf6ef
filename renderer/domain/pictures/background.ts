import type { Size } from '../geometry'

/** How far a channel may stray and still be background. JPEG noise and dithering need some room. */
const TOLERANCE = 28

export interface Pixels extends Size {
  readonly data: Uint8ClampedArray
}

/**
 * Makes a plain background transparent, from the edges inward, so that the same colour inside the
 * figure stays. Tells whether there was one: a colour on more than half of the edge.
 */
export function clearBackground({ data, width, height }: Pixels): boolean {
  const channel = (pixel: number, index: number): number => data[4 * pixel + index] ?? 0
  const edge = edgeOf({ width, height })
  const [red = 0, green = 0, blue = 0] = [0, 1, 2].map((index) =>
    median(edge.map((pixel) => channel(pixel, index))),
  )
  const isBackground = (pixel: number): boolean =>
    channel(pixel, 3) > 0 &&
    Math.abs(channel(pixel, 0) - red) <= TOLERANCE &&
    Math.abs(channel(pixel, 1) - green) <= TOLERANCE &&
    Math.abs(channel(pixel, 2) - blue) <= TOLERANCE
  if (edge.filter(isBackground).length <= edge.length / 2) return false

  const frontier: number[] = []
  function visit(pixel: number): void {
    if (!isBackground(pixel)) return
    data[4 * pixel + 3] = 0
    frontier.push(pixel)
  }
  edge.forEach(visit)
  for (let pixel = frontier.pop(); pixel !== undefined; pixel = frontier.pop()) {
    if (pixel % width > 0) visit(pixel - 1)
    if (pixel % width < width - 1) visit(pixel + 1)
    if (pixel >= width) visit(pixel - width)
    if (pixel < width * (height - 1)) visit(pixel + width)
  }
  return true
}

function edgeOf({ width, height }: Size): number[] {
  const edge = []
  for (let x = 0; x < width; x++) edge.push(x, (height - 1) * width + x)
  for (let y = 0; y < height; y++) edge.push(y * width, y * width + width - 1)
  return edge
}

function median(values: number[]): number | undefined {
  return values.toSorted((a, b) => a - b)[values.length >> 1]
}
