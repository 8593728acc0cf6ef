import { scaleToFit, type Size } from '../../../domain/geometry'
import { clearBackground } from '../../../domain/pictures/background'
import { scaled } from '../../../domain/pictures/limits'
import { sizeWithin, type Edges } from '../../../domain/pictures/margins'
import type { Recipe } from './messages'
import { newSheet, type Sheet } from './sheet'

/** A larger picture is first sampled at this many times the size that is kept. */
const FINEST = 8
/** A background is cleared in the whole picture, since only its edge tells the colour. */
const CLEARED_IN = { width: 2000, height: 2000 }

/**
 * Brings the figure in a picture's frames to the size at which it is kept. The last steps at most
 * halve it, which averages every pixel in and is sharper than the canvas's own shrinking.
 */
export class Resizer {
  /** Some frame had a plain background, which was cleared. */
  cleared = false
  readonly #picture: Size
  readonly #figure: Edges
  readonly #clearing: Sheet | undefined
  readonly #sheets: Sheet[]

  constructor(picture: Size, figure: Edges, kept: Size, recipe: Recipe) {
    const size = sizeWithin(figure)
    const ratio = Math.max(size.width / kept.width, size.height / kept.height)
    const halvings = recipe.crisp ? [] : [4, 2].filter((times) => times < ratio)
    const sizes = [
      ratio > FINEST ? scaled(kept, FINEST) : size,
      ...halvings.map((times) => scaled(kept, times)),
      kept,
    ]
    function sheetOf(sheetSize: Size): Sheet {
      const sheet = newSheet(sheetSize)
      sheet.imageSmoothingEnabled = !recipe.crisp
      sheet.imageSmoothingQuality = ratio < 1 ? 'high' : 'low'
      return sheet
    }
    const clearedAt = Math.min(1, FINEST / ratio, scaleToFit(picture, CLEARED_IN))
    this.#picture = picture
    this.#figure = figure
    this.#clearing = recipe.clearBackground ? sheetOf(scaled(picture, clearedAt)) : undefined
    this.#sheets = sizes.map(sheetOf)
  }

  resize(frame: ImageBitmap): Promise<ImageBitmap> {
    // Before shrinking, so that the outline comes out smooth.
    let source = this.#clearing ? this.#withoutBackground(frame, this.#clearing) : frame
    const [across, down] = [
      source.width / this.#picture.width,
      source.height / this.#picture.height,
    ]
    const { left, top, right, bottom } = this.#figure
    let part = [left * across, top * down, (right - left) * across, (bottom - top) * down] as const
    for (const sheet of this.#sheets) {
      const { width, height } = sheet.canvas
      sheet.clearRect(0, 0, width, height)
      sheet.drawImage(source, ...part, 0, 0, width, height)
      source = sheet.canvas
      part = [0, 0, width, height]
    }
    return createImageBitmap(source)
  }

  #withoutBackground(frame: ImageBitmap, sheet: Sheet): ImageBitmap | OffscreenCanvas {
    const { width, height } = sheet.canvas
    sheet.clearRect(0, 0, width, height)
    sheet.drawImage(frame, 0, 0, width, height)
    const pixels = sheet.getImageData(0, 0, width, height)
    if (clearBackground(pixels)) this.cleared = true
    sheet.putImageData(pixels, 0, 0)
    return sheet.canvas
  }
}
