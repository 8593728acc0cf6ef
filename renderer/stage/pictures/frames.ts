import { InputError, messageOf } from '../../domain/errors'
import type { IdentifiedImage } from '../../domain/pictures/identify'
import { isSvg } from '../../domain/pictures/svg'
import { frameIndexAt, type FramePosition } from '../../domain/pictures/timeline'
import type { PictureRef, PictureFile } from '../../domain/pictures/sprite-settings'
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

/** Starts on a picture, and gives a function that stops it. */
type StartDecoder = (
  request: DecodeRequest,
  report: (message: DecoderMessage) => void,
) => () => void

/** A worker of its own, whose end frees all that decoding took, also on cancelling. */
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

/** Without ImageDecoder it takes blobs, which Safari's workers cannot read in a page from disk. */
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
  const refusal = (cause: string): Error =>
    new InputError(`${picture.name} could not be used: ${cause}.`)
  const stored = file?.bytes ?? (await bytesOf(picture))
  const isVector = isSvg(stored)
  // A worker cannot draw one.
  const bytes = !isVector
    ? stored
    : await import('./rasterize-svg')
        .then(({ rasterizeSvg }) => rasterizeSvg(stored))
        .catch((error: unknown) => Promise.reject(refusal(messageOf(error))))
  signal.throwIfAborted()
  return new Promise((resolve, reject) => {
    const frames: DecodedFrames = { bitmaps: [], endsMs: [] }
    // The built-in pictures are drawn to their boxes.
    const stop = builtInUrl(picture)
      ? decodeBuiltIn({ ...options, trim: false, bytes }, onMessage)
      : decodeUserPicture({ ...options, bytes }, onMessage)
    const cancel = (): void => onMessage({ type: 'refused', cause: 'loading was cancelled' })
    signal.addEventListener('abort', cancel)
    let isOver = false

    function onMessage(report: DecoderMessage): void {
      if (report.type === 'frame') {
        if (isOver) return report.bitmap.close()
        frames.bitmaps.push(report.bitmap)
        frames.endsMs.push((frames.endsMs.at(-1) ?? 0) + report.delayMs)
        return onProgress?.(frames, report.total)
      }
      isOver = true
      stop()
      signal.removeEventListener('abort', cancel)
      if (report.type === 'done')
        return resolve({ ...frames, info: { ...report.info, ...(isVector && { format: 'SVG' }) } })
      release(frames)
      reject(refusal(report.cause))
    }
  })
}
