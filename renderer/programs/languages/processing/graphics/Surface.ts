import { createGrid, type PixelGrid } from './Bitmap'
import { rasterize, type PaintedShape } from './raster'

const MOST_WAITING = 5000

/**
 * A canvas's pixels, for a sketch that reads them. The shapes wait until then, and are drawn by our
 * own code, since a browser's canvas would give other pixels in each browser.
 */
export class Surface {
  /** Text is never drawn here. This says whether any is missing. */
  lacksText = false
  #grid: PixelGrid | undefined
  #waiting: PaintedShape[] = []

  constructor(
    readonly width: number,
    readonly height: number,
  ) {}

  add(shape: PaintedShape): void {
    if (shape.kind === 'background') {
      this.#waiting = []
      this.lacksText = false
    }
    if (shape.kind === 'text') this.lacksText = true
    else if (this.#waiting.push(shape) > MOST_WAITING) this.read()
  }

  read(): PixelGrid {
    const grid = (this.#grid ??= createGrid(this.width, this.height))
    for (const shape of this.#waiting.splice(0)) rasterize(shape, grid)
    return grid
  }

  replace(grid: PixelGrid): void {
    this.#grid = grid
    this.#waiting = []
  }
}
