import { scaleToFit, type Size } from '../../../domain/geometry'
import { clearBackground } from '../../../domain/pictures/background'
import { scaled } from '../../../domain/pictures/limits'
import {
  scaleBounds,
  EMPTY_BOUNDS,
  boundsSize,
  expandBounds,
  type Bounds,
} from '../../../domain/pictures/bounds'
import type { DecodeOptions } from './messages'
import type { FrameDecoder, SourceFrame } from './frame-decoder'
import { createContext2d, samplePixels } from './canvas'

/** A larger picture is searched at this size. */
const MAX_SAMPLE_SIZE = { width: 640, height: 640 }

/** The smallest rectangle that holds every visible pixel of the first `count` frames. */
export async function findContentBounds(
  decoder: FrameDecoder,
  picture: Size,
  count: number,
  options: DecodeOptions,
  first: SourceFrame,
): Promise<Bounds> {
  const sample = scaled(picture, Math.min(1, scaleToFit(picture, MAX_SAMPLE_SIZE)))
  const context = createContext2d(sample)
  let bounds = EMPTY_BOUNDS
  for (let at = 0; at < count; at++) {
    const frame = at === 0 ? first : await decoder.frameAt(at)
    if (!frame) break
    const pixels = samplePixels(context, frame.bitmap)
    if (at > 0) frame.bitmap.close()
    if (options.clearBackground) clearBackground(pixels)
    bounds = expandBounds(bounds, pixels)
    const { width, height } = boundsSize(bounds)
    if (width === sample.width && height === sample.height) break
  }
  return scaleBounds(bounds, sample, picture)
}
