import { scaleToFit, type Size } from '../../../domain/geometry'
import { clearBackground } from '../../../domain/pictures/background'
import { scaled } from '../../../domain/pictures/limits'
import { boundsSize, type Bounds } from '../../../domain/pictures/bounds'
import type { DecodeOptions } from './messages'
import { createContext2d, samplePixels, type OffscreenContext } from './canvas'

/** A larger picture is first sampled at this many times the size that is kept. */
const MAX_OVERSAMPLING = 8
/** The background is cleared before trimming, since only the picture's edge shows its colour. */
const MAX_CLEARING_SIZE = { width: 2000, height: 2000 }

/**
 * Scales the content of a picture's frames to the size at which it is kept. The last steps at most
 * halve it, which averages every pixel in and is sharper than the canvas's own shrinking.
 */
export class Resizer {
  /** Some frame had a plain background, which was cleared. */
  cleared = false
  readonly #picture: Size
  readonly #content: Bounds
  readonly #clearing: OffscreenContext | undefined
  readonly #steps: OffscreenContext[]

  constructor(picture: Size, content: Bounds, kept: Size, options: DecodeOptions) {
    const size = boundsSize(content)
    const ratio = Math.max(size.width / kept.width, size.height / kept.height)
    const halvings = options.crisp ? [] : [4, 2].filter((times) => times < ratio)
    const sizes = [
      ratio > MAX_OVERSAMPLING ? scaled(kept, MAX_OVERSAMPLING) : size,
      ...halvings.map((times) => scaled(kept, times)),
      kept,
    ]
    function contextOf(canvasSize: Size): OffscreenContext {
      const context = createContext2d(canvasSize)
      context.imageSmoothingEnabled = !options.crisp
      context.imageSmoothingQuality = ratio < 1 ? 'high' : 'low'
      return context
    }
    const clearedAt = Math.min(1, MAX_OVERSAMPLING / ratio, scaleToFit(picture, MAX_CLEARING_SIZE))
    this.#picture = picture
    this.#content = content
    this.#clearing = options.clearBackground ? contextOf(scaled(picture, clearedAt)) : undefined
    this.#steps = sizes.map(contextOf)
  }

  resize(frame: ImageBitmap): Promise<ImageBitmap> {
    // Before shrinking, so that the outline comes out smooth.
    let source = this.#clearing ? this.#withoutBackground(frame, this.#clearing) : frame
    const scaleX = source.width / this.#picture.width
    const scaleY = source.height / this.#picture.height
    const { left, top } = this.#content
    const size = boundsSize(this.#content)
    let part = [left * scaleX, top * scaleY, size.width * scaleX, size.height * scaleY] as const
    for (const context of this.#steps) {
      const { width, height } = context.canvas
      context.clearRect(0, 0, width, height)
      context.drawImage(source, ...part, 0, 0, width, height)
      source = context.canvas
      part = [0, 0, width, height]
    }
    return createImageBitmap(source)
  }

  #withoutBackground(frame: ImageBitmap, context: OffscreenContext): ImageBitmap | OffscreenCanvas {
    const pixels = samplePixels(context, frame)
    if (clearBackground(pixels)) this.cleared = true
    context.putImageData(pixels, 0, 0)
    return context.canvas
  }
}
