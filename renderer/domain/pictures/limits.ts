import { scaleToFit, type Size } from '../geometry'

const MAX_PIXELS = 120e6
/** Chromium has no frames wider or taller than 32,767. */
const MAX_SIDE = 32_000
const MAX_FRAMES = 2000
/** For all of one sprite's frames together. Above this, they are kept at a lower resolution. */
const MAX_KEPT_BYTES = 128e6

export function checkSize({ width, height }: Size): void {
  if (width * height > MAX_PIXELS)
    throw new Error(`it is ${width} × ${height}, past the limit of ${MAX_PIXELS / 1e6} megapixels`)
  if (Math.max(width, height) > MAX_SIDE)
    throw new Error(`it is ${width} × ${height}, past the limit of ${MAX_SIDE} pixels a side`)
}

export function checkFrameCount(count: number): void {
  if (count > MAX_FRAMES) throw new Error(`it has ${count} frames, past the limit of ${MAX_FRAMES}`)
}

/** The size at which to keep each of `count` frames. */
export function keptSize(picture: Size, fitIn: Size, count: number): Size {
  const affordable = Math.sqrt(MAX_KEPT_BYTES / (4 * count * picture.width * picture.height))
  return scaled(picture, Math.min(scaleToFit(picture, fitIn), affordable))
}

export function scaled({ width, height }: Size, scale: number): Size {
  return {
    width: Math.max(1, Math.round(width * scale)),
    height: Math.max(1, Math.round(height * scale)),
  }
}

export const DAMAGED = 'it is damaged or cut short'
