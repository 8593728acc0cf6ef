import type { Size } from '../geometry'

export interface Pixels extends Size {
  readonly data: Uint8ClampedArray
}

/** A part of a picture, by its edges in pixels. It is empty until `left` is less than `right`. */
export interface Bounds {
  readonly left: number
  readonly top: number
  readonly right: number
  readonly bottom: number
}

export const EMPTY_BOUNDS: Bounds = { left: Infinity, top: Infinity, right: 0, bottom: 0 }

export function fullBounds({ width, height }: Size): Bounds {
  return { left: 0, top: 0, right: width, bottom: height }
}

export function boundsSize({ left, top, right, bottom }: Bounds): Size {
  return { width: right - left, height: bottom - top }
}

/** Grows the bounds until they hold every pixel that has at least this alpha. */
export function expandBounds(
  bounds: Bounds,
  { data, width, height }: Pixels,
  minAlpha = 1,
): Bounds {
  let { left, top, right, bottom } = bounds
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      if ((data[4 * (y * width + x) + 3] ?? 0) < minAlpha) continue
      left = Math.min(left, x)
      right = Math.max(right, x + 1)
      top = Math.min(top, y)
      bottom = Math.max(bottom, y + 1)
    }
  }
  return { left, top, right, bottom }
}

/** Scales bounds from a smaller sample up to the picture. Empty bounds give the whole picture. */
export function scaleBounds(bounds: Bounds, sample: Size, picture: Size): Bounds {
  if (bounds.left >= bounds.right) return fullBounds(picture)
  return {
    left: Math.floor((bounds.left * picture.width) / sample.width),
    top: Math.floor((bounds.top * picture.height) / sample.height),
    right: Math.ceil((bounds.right * picture.width) / sample.width),
    bottom: Math.ceil((bounds.bottom * picture.height) / sample.height),
  }
}
