import parseApng from 'apng-js'
import { decompressFrame, parseGIF } from 'gifuct-js'
import type { Size } from '../../../domain/geometry'
import type { IdentifiedImage } from '../../../domain/pictures/identify'
import { webpFrames, type Patch } from '../../../domain/pictures/webp-frames'

export interface Patches extends Size {
  readonly count: number
  at(index: number): Patch<ImageBitmapSource> | undefined
}

/** Converts each frame only when it is asked for, so that one at a time is in memory. */
function lazyPatches<Stored>(
  { width, height }: Size,
  frames: readonly Stored[],
  convert: (frame: Stored) => ReturnType<Patches['at']>,
): Patches {
  return {
    width,
    height,
    count: frames.length,
    at: (index) => frames[index] && convert(frames[index]),
  }
}

function gifPatches({ buffer }: IdentifiedImage['data']): Patches {
  const gif = parseGIF(buffer)
  const frames = gif.frames.filter((frame) => 'image' in frame)
  return lazyPatches(gif.lsd, frames, (frame) => {
    const { dims, patch, disposalType, delay } = decompressFrame(frame, gif.gct, true)
    const disposal = disposalType === 2 ? 'clear' : disposalType === 3 ? 'restore' : 'keep'
    const image = new ImageData(Uint8ClampedArray.from(patch), dims.width, dims.height)
    return { ...dims, delayMs: delay || 0, replaces: false, disposal, image }
  })
}

function apngPatches({ buffer }: IdentifiedImage['data']): Patches | undefined {
  const apng = parseApng(buffer)
  if (apng instanceof Error) return undefined
  return lazyPatches(apng, apng.frames, (frame) => {
    const { left, top, width, height, delay: delayMs, blendOp, disposeOp, imageData: image } = frame
    if (!image) return undefined
    const disposal = disposeOp === 1 ? 'clear' : disposeOp === 2 ? 'restore' : 'keep'
    return { left, top, width, height, delayMs, replaces: blendOp === 0, disposal, image }
  })
}

function webpPatches(data: IdentifiedImage['data']): Patches | undefined {
  const { frames, ...size } = webpFrames(data)
  if (frames.length === 0) return undefined
  return lazyPatches(size, frames, (frame) => ({
    ...frame,
    image: new Blob([frame.image], { type: 'image/webp' }),
  }))
}

/** Undefined for a still picture, and for AVIF, which gives only its first frame in this way. */
export function patchesOf({ format, data }: IdentifiedImage): Patches | undefined {
  // The libraries take whole buffers.
  if (format === 'GIF') return gifPatches(data.slice())
  if (format === 'APNG') return apngPatches(data.slice())
  return format === 'WebP' ? webpPatches(data) : undefined
}
