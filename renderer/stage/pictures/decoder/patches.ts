// An animation's frames as its file holds them: each a patch that is laid over those before.
import parseApng from 'apng-js'
import { decompressFrame, parseGIF } from 'gifuct-js'
import type { Size } from '../../../domain/geometry'
import type { IdentifiedImage } from '../../../domain/pictures/identify'
import { webpFrames } from '../../../domain/pictures/webp-frames'

export interface Patch extends Size {
  readonly left: number
  readonly top: number
  readonly delayMs: number
  /** What was under it does not show through. */
  readonly replaces: boolean
  /** What becomes of its area before the next frame. */
  readonly disposal: 'keep' | 'clear' | 'restore'
  readonly image: ImageBitmapSource
}

export interface Patches extends Size {
  readonly count: number
  at(index: number): Patch | undefined
}

function gifPatches({ buffer }: IdentifiedImage['data']): Patches {
  const gif = parseGIF(buffer)
  const frames = gif.frames.filter((frame) => 'image' in frame)
  function at(index: number): Patch | undefined {
    const frame = frames[index]
    if (!frame) return undefined
    const { dims, patch, disposalType, delay } = decompressFrame(frame, gif.gct, true)
    const disposal = disposalType === 2 ? 'clear' : disposalType === 3 ? 'restore' : 'keep'
    const image = new ImageData(Uint8ClampedArray.from(patch), dims.width, dims.height)
    return { ...dims, delayMs: delay || 0, replaces: false, disposal, image }
  }
  return { width: gif.lsd.width, height: gif.lsd.height, count: frames.length, at }
}

function apngPatches({ buffer }: IdentifiedImage['data']): Patches | undefined {
  const apng = parseApng(buffer)
  if (apng instanceof Error) return undefined
  function at(index: number): Patch | undefined {
    const frame = apng instanceof Error ? undefined : apng.frames[index]
    if (!frame?.imageData) return undefined
    const { left, top, width, height, delay, blendOp, disposeOp, imageData } = frame
    const disposal = disposeOp === 1 ? 'clear' : disposeOp === 2 ? 'restore' : 'keep'
    return {
      left,
      top,
      width,
      height,
      delayMs: delay,
      replaces: blendOp === 0,
      disposal,
      image: imageData,
    }
  }
  return { width: apng.width, height: apng.height, count: apng.frames.length, at }
}

function webpPatches(data: IdentifiedImage['data']): Patches | undefined {
  const { frames, ...size } = webpFrames(data)
  if (frames.length === 0) return undefined
  function at(index: number): Patch | undefined {
    const frame = frames[index]
    return (
      frame && {
        ...frame,
        disposal: frame.isCleared ? 'clear' : 'keep',
        image: new Blob([frame.file], { type: 'image/webp' }),
      }
    )
  }
  return { ...size, count: frames.length, at }
}

/** Undefined for a still picture, and for AVIF, which gives only its first frame in this way. */
export function patchesOf({ format, data }: IdentifiedImage): Patches | undefined {
  // The libraries take whole buffers.
  if (format === 'GIF') return gifPatches(data.slice())
  if (format === 'APNG') return apngPatches(data.slice())
  return format === 'WebP' ? webpPatches(data) : undefined
}
