import { messageOf } from '../../domain/errors'
import type { IdentifiedImage } from '../../domain/pictures/identify'
import { isSvg } from '../../domain/pictures/svg'
import { frameIndexAt, type FramePosition } from '../../domain/pictures/timeline'
import {
  unusablePicture,
  type PictureFile,
  type PictureRef,
} from '../../domain/pictures/sprite-settings'
import { builtInUrl } from './built-in'
import { bytesOf } from './settings'
import { decode } from './decoder/decode'
import type { PictureInfo, DecodeRequest, DecodeOptions, DecoderMessage } from './decoder/messages'
import DecoderWorker from './decoder/sprite-decoder?worker'

/** A decoded picture. Its owner must release it. */
export interface DecodedFrames {
  readonly bitmaps: ImageBitmap[]
  readonly endsMs: number[]
  /** Known once the last frame is in. */
  readonly info?: PictureInfo
}

export function bitmapAt(
  { bitmaps, endsMs }: DecodedFrames,
  at: FramePosition,
): ImageBitmap | undefined {
  return bitmaps[frameIndexAt(endsMs, at)]
}

/** Frees the memory now, where the garbage collector might take minutes. */
export function release({ bitmaps }: DecodedFrames): void {
  for (const bitmap of bitmaps.splice(0)) bitmap.close()
}

/** Starts decoding a picture, and returns a function that stops it. */
type StartDecoder = (
  request: DecodeRequest,
  report: (message: DecoderMessage) => void,
) => () => void

/** Each picture gets its own worker, because ending a worker frees all of its memory at once. */
const inWorker: StartDecoder = (request, report) => {
  const worker = new DecoderWorker()
  worker.onerror = () => report({ type: 'refused', cause: 'the decoder stopped' })
  worker.onmessage = ({ data }: MessageEvent<DecoderMessage>) => report(data)
  worker.postMessage(request)
  return () => worker.terminate()
}

function inPage(
  identifyFile: (bytes: DecodeRequest['bytes']) => Promise<IdentifiedImage>,
): StartDecoder {
  return ({ bytes, ...options }, report) => {
    const stop = new AbortController()
    identifyFile(bytes)
      .then((file) =>
        decode(file, options, (message) => (report(message), stop.signal.throwIfAborted())),
      )
      .catch(
        (error: unknown) =>
          stop.signal.aborted || report({ type: 'refused', cause: messageOf(error) }),
      )
    return () => stop.abort()
  }
}

/** The built-in GIFs are so small that starting a worker would cost more than they do. */
const decodeBuiltIn = inPage(async (data) => ({
  format: 'GIF',
  type: 'image/gif',
  data,
  truncated: false,
}))

/** The fallback decoder uses blobs, which Safari's workers cannot read in a page opened from disk. */
const decodeUserPicture =
  'ImageDecoder' in globalThis
    ? inWorker
    : inPage(async (bytes) => (await import('../../domain/pictures/identify')).identify(bytes))

interface DecodeControls {
  readonly signal: AbortSignal
  /** For a picture that is not stored yet. */
  readonly file?: PictureFile
  readonly onProgress?: (soFar: DecodedFrames, total: number) => void
}

export async function decodeFrames(
  picture: PictureRef,
  options: DecodeOptions,
  { signal, file, onProgress }: DecodeControls,
): Promise<DecodedFrames> {
  const stored = file?.bytes ?? (await bytesOf(picture))
  const isVector = isSvg(stored)
  // A worker cannot draw an SVG, so the page turns it into a PNG first.
  const bytes = !isVector
    ? stored
    : await import('./rasterize-svg')
        .then(({ rasterizeSvg }) => rasterizeSvg(stored))
        .catch((error: unknown) => Promise.reject(unusablePicture(picture.name, error)))
  signal.throwIfAborted()
  return new Promise((resolve, reject) => {
    const frames: DecodedFrames = { bitmaps: [], endsMs: [] }
    // The built-in pictures are made to fit their boxes, so their margins stay.
    const stop = builtInUrl(picture)
      ? decodeBuiltIn({ ...options, trim: false, bytes }, onMessage)
      : decodeUserPicture({ ...options, bytes }, onMessage)
    const cancel = (): void => onMessage({ type: 'refused', cause: 'loading was cancelled' })
    signal.addEventListener('abort', cancel)
    let isOver = false

    function onMessage(message: DecoderMessage): void {
      if (message.type === 'frame') {
        if (isOver) return message.bitmap.close()
        frames.bitmaps.push(message.bitmap)
        frames.endsMs.push((frames.endsMs.at(-1) ?? 0) + message.delayMs)
        return onProgress?.(frames, message.total)
      }
      isOver = true
      stop()
      signal.removeEventListener('abort', cancel)
      if (message.type === 'done')
        return resolve({ ...frames, info: { ...message.info, ...(isVector && { format: 'SVG' }) } })
      release(frames)
      reject(unusablePicture(picture.name, message.cause))
    }
  })
}
