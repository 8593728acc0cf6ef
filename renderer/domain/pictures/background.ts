import { EMPTY_BOUNDS, fullBounds, expandBounds, type Bounds, type Pixels } from './bounds'

/** How far a channel may stray and still be background. JPEG noise and dithering need some room. */
const TOLERANCE = 28
const OPAQUE = 255

/**
 * Makes a plain background transparent, from the edges inward, so that the same colour inside the
 * figure stays. Tells whether there was one: a colour on more than half of the edge.
 */
export function clearBackground(pixels: Pixels): boolean {
  const { data, width, height } = pixels
  const channel = (pixel: number, index: number): number => data[4 * pixel + index] ?? 0
  const inset = insetOf(pixels)
  const edge = edgeOf(inset ?? fullBounds(pixels), width)
  const [red = 0, green = 0, blue = 0] = [0, 1, 2].map((index) =>
    median(edge.map((pixel) => channel(pixel, index))),
  )
  const isBackground = (pixel: number): boolean =>
    channel(pixel, 3) > 0 &&
    Math.abs(channel(pixel, 0) - red) <= TOLERANCE &&
    Math.abs(channel(pixel, 1) - green) <= TOLERANCE &&
    Math.abs(channel(pixel, 2) - blue) <= TOLERANCE
  if (edge.filter(isBackground).length <= edge.length / 2) return false
  // A block of one colour on a transparent background is the figure itself.
  if (inset && isEvery(inset, width, isBackground)) return false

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

/**
 * An opaque rectangle inside a transparent margin. The smaller pictures of a combined animation are
 * stored so, and their background begins at their own edge.
 */
function insetOf(pixels: Pixels): Bounds | undefined {
  const isOpaque = (pixel: number): boolean => pixels.data[4 * pixel + 3] === OPAQUE
  const hasOpaqueEdge = (box: Bounds): boolean => edgeOf(box, pixels.width).every(isOpaque)
  if (hasOpaqueEdge(fullBounds(pixels))) return undefined
  const box = expandBounds(EMPTY_BOUNDS, pixels, OPAQUE)
  return box.left < box.right && hasOpaqueEdge(box) ? box : undefined
}

function edgeOf({ left, top, right, bottom }: Bounds, width: number): number[] {
  const edge = []
  for (let x = left; x < right; x++) edge.push(top * width + x, (bottom - 1) * width + x)
  for (let y = top; y < bottom; y++) edge.push(y * width + left, y * width + right - 1)
  return edge
}

function isEvery(box: Bounds, width: number, test: (pixel: number) => boolean): boolean {
  for (let y = box.top; y < box.bottom; y++)
    for (let x = box.left; x < box.right; x++) if (!test(y * width + x)) return false
  return true
}

function median(values: number[]): number | undefined {
  return values.toSorted((a, b) => a - b)[values.length >> 1]
}
