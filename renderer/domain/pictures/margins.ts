import type { Size } from '../geometry'

export interface Pixels extends Size {
  readonly data: Uint8ClampedArray
}

/** A part of a picture, by its edges in pixels. It is empty until `left` is less than `right`. */
export interface Edges {
  readonly left: number
  readonly top: number
  readonly right: number
  readonly bottom: number
}

export const NO_EDGES: Edges = { left: Infinity, top: Infinity, right: 0, bottom: 0 }

export function wholeOf({ width, height }: Size): Edges {
  return { left: 0, top: 0, right: width, bottom: height }
}

export function sizeWithin({ left, top, right, bottom }: Edges): Size {
  return { width: right - left, height: bottom - top }
}

/** The edges, moved out as far as it takes to hold every pixel that has at least this alpha. */
export function widened(edges: Edges, { data, width, height }: Pixels, leastAlpha = 1): Edges {
  let { left, top, right, bottom } = edges
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      if ((data[4 * (y * width + x) + 3] ?? 0) < leastAlpha) continue
      left = Math.min(left, x)
      right = Math.max(right, x + 1)
      top = Math.min(top, y)
      bottom = Math.max(bottom, y + 1)
    }
  }
  return { left, top, right, bottom }
}

/** Edges found in a smaller sample, in the picture itself. A picture with nothing to see stays whole. */
export function inPicture(edges: Edges, sample: Size, picture: Size): Edges {
  if (edges.left >= edges.right) return wholeOf(picture)
  return {
    left: Math.floor((edges.left * picture.width) / sample.width),
    top: Math.floor((edges.top * picture.height) / sample.height),
    right: Math.ceil((edges.right * picture.width) / sample.width),
    bottom: Math.ceil((edges.bottom * picture.height) / sample.height),
  }
}
