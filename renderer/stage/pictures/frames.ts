import { InputError, messageOf } from '../../domain/errors'
import type { Identified } from '../../domain/pictures/identify'
import { isSvg } from '../../domain/pictures/svg'
import { frameIndexAt, type Moment } from '../../domain/pictures/timeline'
import type { Picture, PictureFile } from '../../domain/pictures/wardrobe'
import { builtInUrl } from './cast'
import { bytesOf } from './choices'
import { decode } from './decoder/decode'
import type { Facts, Order, Recipe, Report } from './decoder/messages'
import DecoderWorker from './decoder/sprite-decoder?worker'

/** A decoded picture. Its owner must release it. */
export interface Frames {
  readonly bitmaps: ImageBitmap[]
  readonly endsMs: number[]
  /** Known once the last frame is in. */
  readonly facts?: Facts
}

export function bitmapAt({ bitmaps, endsMs }: Frames, at: Moment): ImageBitmap | undefined {
  return bitmaps[frameIndexAt(endsMs, at)]
}

/** Frees the memory now, where the garbage collector might take minutes. */
export function release({ bitmaps }: Frames): void {
  for (const bitmap of bitmaps.splice(0)) bitmap.close()
}

/** Starts on a picture, and gives a function that stops it. */
type Decoder = (order: Order, report: (message: Report) => void) => () => void

/** A worker of its own, whose end frees all that decoding took, also on cancelling. */
const inWorker: Decoder = (order, report) => {
  const worker = new DecoderWorker()
  worker.onerror = () => report({ type: 'refused', cause: 'the decoder stopped' })
  worker.onmessage = ({ data }: MessageEvent<Report>) => report(data)
  worker.postMessage(order)
  return () => worker.terminate()
}

function inPage(kindOf: (bytes: Order['bytes']) => Promise<Identified>): Decoder {
  return ({ bytes, ...recipe }, report) => {
    const stop = new AbortController()
    kindOf(bytes)
      .then((file) =>
        decode(file, recipe, (message) => (report(message), stop.signal.throwIfAborted())),
      )
      .catch(
        (error: unknown) =>
          stop.signal.aborted || report({ type: 'refused', cause: messageOf(error) }),
      )
    return () => stop.abort()
  }
}

/** The built-in GIFs are so small that starting a worker would cost more than they do. */
const ofBuiltIn = inPage(async (data) => ({
  format: 'GIF',
  type: 'image/gif',
  data,
  cutShort: false,
}))

/** Without ImageDecoder it takes blobs, which Safari's workers cannot read in a page from disk. */
const ofOwn =
  'ImageDecoder' in globalThis
    ? inWorker
    : inPage(async (bytes) => (await import('../../domain/pictures/identify')).identify(bytes))

interface DecodeOptions {
  readonly signal: AbortSignal
  /** For a picture that is not stored yet. */
  readonly file?: PictureFile
  readonly onProgress?: (soFar: Frames, total: number) => void
}

export async function decodeFrames(
  picture: Picture,
  recipe: Recipe,
  { signal, file, onProgress }: DecodeOptions,
): Promise<Frames> {
  const refusal = (cause: string): Error =>
    new InputError(`${picture.name} could not be used: ${cause}.`)
  const stored = file?.bytes ?? (await bytesOf(picture))
  const isDrawn = isSvg(stored)
  // A worker cannot draw one.
  const bytes = !isDrawn
    ? stored
    : await import('./draw-svg')
        .then(({ drawSvg }) => drawSvg(stored))
        .catch((error: unknown) => Promise.reject(refusal(messageOf(error))))
  signal.throwIfAborted()
  return new Promise((resolve, reject) => {
    const frames: Frames = { bitmaps: [], endsMs: [] }
    // The built-in pictures are drawn to their boxes.
    const stop = builtInUrl(picture)
      ? ofBuiltIn({ ...recipe, trim: false, bytes }, take)
      : ofOwn({ ...recipe, bytes }, take)
    const cancel = (): void => take({ type: 'refused', cause: 'loading was cancelled' })
    signal.addEventListener('abort', cancel)
    let isOver = false

    function take(report: Report): void {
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
        return resolve({ ...frames, facts: { ...report.facts, ...(isDrawn && { format: 'SVG' }) } })
      release(frames)
      reject(refusal(report.cause))
    }
  })
}
