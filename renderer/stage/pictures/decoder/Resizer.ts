import type { Size } from '../../../domain/geometry'
import { clearBackground } from '../../../domain/pictures/background'
import { scaled } from '../../../domain/pictures/limits'
import type { Recipe } from './messages'

type Sheet = OffscreenCanvasRenderingContext2D

/** A larger picture is first sampled at this many times the size that is kept. */
const FINEST = 8

/**
 * Brings a picture's frames to the size at which they are kept. The last steps at most halve it,
 * which averages every pixel in and is sharper than the canvas's own shrinking.
 */
export class Resizer {
  /** Some frame had a plain background, which was cleared. */
  cleared = false
  readonly #recipe: Recipe
  readonly #sheets: Sheet[]

  constructor(picture: Size, kept: Size, recipe: Recipe) {
    const ratio = Math.max(picture.width / kept.width, picture.height / kept.height)
    const halvings = recipe.crisp ? [] : [4, 2].filter((times) => times < ratio)
    const sizes = [
      ratio > FINEST ? scaled(kept, FINEST) : picture,
      ...halvings.map((times) => scaled(kept, times)),
      kept,
    ]
    this.#recipe = recipe
    this.#sheets = sizes.map((size) => {
      const sheet = newSheet(size)
      sheet.imageSmoothingEnabled = !recipe.crisp
      sheet.imageSmoothingQuality = ratio < 1 ? 'high' : 'low'
      return sheet
    })
  }

  async resize(frame: VideoFrame): Promise<ImageBitmap> {
    // Drawing the frame itself would leave a full-size copy in a cache that grows to 500 MB.
    const whole = await createImageBitmap(frame)
    let source: ImageBitmap | OffscreenCanvas = whole
    for (const sheet of this.#sheets) {
      const { width, height } = sheet.canvas
      sheet.clearRect(0, 0, width, height)
      sheet.drawImage(source, 0, 0, width, height)
      // Before shrinking, so that the outline comes out smooth.
      if (source === whole && this.#recipe.clearBackground) {
        const pixels = sheet.getImageData(0, 0, width, height)
        if (clearBackground(pixels)) this.cleared = true
        sheet.putImageData(pixels, 0, 0)
      }
      source = sheet.canvas
    }
    whole.close()
    return createImageBitmap(source)
  }
}

function newSheet({ width, height }: Size): Sheet {
  // In plain memory, not the graphics card's, so that the frames outlive this worker.
  const sheet = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true })
  if (!sheet) throw new Error('there is not enough memory')
  return sheet
}
