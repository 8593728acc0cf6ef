import { LIMITS } from '../../../core/limits'
import { exceed, fail } from '../errors'
import { libraryType } from '../java/types'
import { JavaArray, JavaObject, type ObjectPart } from '../java/values'
import { EXCEPTIONS, LIMIT_REACHED } from '../messages'
import { MODES } from './constants'

export interface PixelGrid {
  readonly width: number
  readonly height: number
  /** Colours, row by row. */
  readonly data: Int32Array
}

export function createGrid(width: number, height: number): PixelGrid {
  if (width < 0 || height < 0) fail(EXCEPTIONS.negativeSize(Math.min(width, height)))
  if (width * height > LIMITS.pixels) exceed(LIMIT_REACHED.picture(LIMITS.pixels))
  return { width, height, data: new Int32Array(width * height) }
}

/** Processing's `PImage`. */
export class Bitmap extends JavaObject {
  readonly type = libraryType('PImage')
  width = 0
  height = 0
  pixels: JavaArray<number> | null = null
  format: number = MODES.ARGB
  #shown: PixelGrid | undefined

  static from(grid: PixelGrid, format: number): Bitmap {
    const bitmap = new Bitmap()
    bitmap.format = format
    bitmap.write(grid)
    return bitmap
  }

  get pixelWidth(): number {
    return this.width
  }

  get pixelHeight(): number {
    return this.height
  }

  override get size(): number {
    return 2
  }

  override get bytes(): number {
    return 48 + 4 * this.width * this.height
  }

  override part(position: number): ObjectPart {
    const name = position === 0 ? 'width' : 'height'
    return { name, type: 'int', value: this[name] }
  }

  /** Its pixels as they are now. Call `write` after changing them. */
  read(): PixelGrid {
    const items = this.pixels?.items ?? []
    const data = items instanceof Int32Array ? items : Int32Array.from(items)
    return { width: this.width, height: this.height, data }
  }

  write({ width, height, data }: PixelGrid): void {
    this.width = width
    this.height = height
    if (this.pixels?.items !== data) this.pixels = new JavaArray('int', data)
    this.#shown = undefined
  }

  loadPixels(): void {}

  updatePixels(): void {
    this.#shown = undefined
  }

  setPixel(x: number, y: number, colour: number): void {
    this.pixels?.put(y * this.width + x, colour)
    this.#shown = undefined
  }

  /** What is drawn for it. The same object is returned until the picture changes. */
  snapshot(): PixelGrid {
    const opacity = this.format === MODES.RGB ? 0xff000000 : 0
    return (this.#shown ??= {
      ...this.read(),
      data: this.read().data.map((colour) => colour | opacity),
    })
  }

  toString(): string {
    return `${this.type.symbol.name} of ${this.width} × ${this.height}`
  }
}
