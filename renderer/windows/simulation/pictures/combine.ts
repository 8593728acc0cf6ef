import { InputError } from '../../../domain/errors'
import { encodeApng, type PngFrame } from '../../../domain/pictures/apng'
import { identify } from '../../../domain/pictures/identify'
import { unusablePicture, type PictureFile } from '../../../domain/pictures/sprite-settings'
import { createContext2d, pngOf } from '../../../stage/pictures/decoder/canvas'
import { decodeFrames, release, type DecodedFrames } from '../../../stage/pictures/frames'

const DECODE_OPTIONS = {
  fitIn: { width: 800, height: 800 },
  onlyShrink: true,
  crisp: false,
  clearBackground: false,
}
const MAX_FRAMES = 200

/** chip2 comes before chip10. */
const byName = new Intl.Collator('en', { numeric: true })

/** Draws every frame on a canvas of one size, centred on its lower edge. */
async function stillsOf(
  pictures: readonly DecodedFrames[],
  onPicture: () => void,
): Promise<PngFrame[]> {
  const all = pictures.flatMap(({ bitmaps }) => bitmaps)
  const width = Math.max(...all.map((bitmap) => bitmap.width))
  const height = Math.max(...all.map((bitmap) => bitmap.height))
  const context = createContext2d({ width, height })
  const stills: PngFrame[] = []
  for (const { bitmaps, endsMs } of pictures) {
    for (const [at, bitmap] of bitmaps.entries()) {
      context.clearRect(0, 0, width, height)
      context.drawImage(bitmap, (width - bitmap.width) >> 1, height - bitmap.height)
      stills.push({ png: await pngOf(context), delayMs: (endsMs[at] ?? 0) - (endsMs[at - 1] ?? 0) })
    }
    onPicture()
  }
  return stills
}

interface CombineOptions {
  readonly signal: AbortSignal
  readonly onProgress: (done: number, total: number) => void
}

/**
 * Returns one file as it is, and joins several into an animation in the order of their names.
 * Throws if a file is not a picture.
 */
export async function combine(
  given: readonly PictureFile[],
  { signal, onProgress }: CombineOptions,
): Promise<PictureFile> {
  const files = given.toSorted((a, b) => byName.compare(a.name, b.name))
  for (const { name, bytes } of files)
    await identify(bytes).catch((error: unknown) => Promise.reject(unusablePicture(name, error)))
  if (files[0] && files.length === 1) return files[0]
  const pictures: DecodedFrames[] = []
  let done = 0
  /** Each file takes two steps: it is decoded, and later drawn into the animation. */
  function step(): void {
    signal.throwIfAborted()
    onProgress(++done, 2 * files.length)
  }
  try {
    for (const file of files) {
      pictures.push(
        await decodeFrames({ id: '', name: file.name }, DECODE_OPTIONS, { signal, file }),
      )
      if (pictures.flatMap(({ bitmaps }) => bitmaps).length > MAX_FRAMES)
        throw new InputError(
          `Together they have more than ${MAX_FRAMES} frames, which is the limit.`,
        )
      step()
    }
    const name = `${files[0]?.name} to ${files.at(-1)?.name}`
    return { name, bytes: encodeApng(await stillsOf(pictures, step)) }
  } finally {
    pictures.forEach(release)
  }
}
