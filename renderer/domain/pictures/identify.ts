import { fileTypeFromBuffer } from 'file-type/core'
import type { Size } from '../geometry'
import { avifSize, bmpSize, jpegSize, pngSize, webpSize } from './declared-size'
import { scanGif, completeFrames } from './gif-layout'
import { checkFrameCount, checkSize, DAMAGED } from './limits'
import { isSvg } from './svg'
import { pngIsComplete, webpIsComplete } from './completeness'

const ADVICE = 'Use a GIF, PNG, WebP, AVIF, JPEG, BMP or SVG file'

type FormatReader = readonly [
  name: string,
  type: string,
  sizeOf: (file: DataView) => Size,
  isWhole?: (file: DataView) => boolean,
]

const OTHER_THAN_GIF: Readonly<Record<string, FormatReader>> = {
  png: ['PNG', 'image/png', pngSize, pngIsComplete],
  apng: ['APNG', 'image/png', pngSize, pngIsComplete],
  webp: ['WebP', 'image/webp', webpSize, webpIsComplete],
  avif: ['AVIF', 'image/avif', avifSize],
  bmp: ['BMP', 'image/bmp', bmpSize],
  jpg: ['JPEG', 'image/jpeg', jpegSize],
}

export interface IdentifiedImage {
  readonly format: string
  /** The media type, which ImageDecoder takes on trust. */
  readonly type: string
  readonly data: Uint8Array<ArrayBuffer>
  readonly truncated: boolean
}

/** Identifies a file by its content. Throws the cause if it cannot or must not be decoded. */
export async function identify(bytes: Uint8Array<ArrayBuffer>): Promise<IdentifiedImage> {
  if (bytes.length === 0) throw new Error('it is empty')
  if (isSvg(bytes)) return { format: 'SVG', type: 'image/svg+xml', data: bytes, truncated: false }
  const found = await fileTypeFromBuffer(bytes).catch(() => undefined)
  if (found?.ext === 'gif') return identifyGif(bytes)
  const known = found && OTHER_THAN_GIF[found.ext]
  if (!known) throw new Error(`${describeNonPicture(bytes, found)}. ${ADVICE}`)

  const [format, type, sizeOf, isComplete] = known
  const file = new DataView(bytes.buffer, bytes.byteOffset, bytes.length)
  try {
    checkSize(sizeOf(file))
  } catch (error) {
    throw error instanceof RangeError ? new Error(DAMAGED) : error
  }
  return { format, type, data: bytes, truncated: isComplete?.(file) === false }
}

function identifyGif(bytes: Uint8Array<ArrayBuffer>): IdentifiedImage {
  const layout = scanGif(bytes)
  const { frames, truncated } = layout
  checkSize(layout)
  checkFrameCount(frames)
  if (frames === 0)
    throw new Error(truncated ? 'it is cut short before its first frame ends' : 'it has no frames')
  const data = truncated ? completeFrames(bytes, layout) : bytes
  return { format: 'GIF', type: 'image/gif', data, truncated }
}

/** Saving "a GIF" from the web often gives a video or the page around it. */
function describeNonPicture(bytes: Uint8Array, found?: { ext: string; mime: string }): string {
  const format = found?.ext.toUpperCase()
  if (found?.mime.startsWith('image/')) return `${format} pictures are not supported`
  if (found?.mime.startsWith('video/')) return `it is a video (${format}), not a picture`
  const start = String.fromCharCode(...bytes.subarray(0, 1000))
  return /<html|<!doctype html/i.test(start)
    ? 'it is a web page, not a picture'
    : 'it is not a picture'
}
