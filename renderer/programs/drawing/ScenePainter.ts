// Draws whole frames. A canvas that piles up is painted once, and copies of it make a rewind quick.
import type { Size } from '../../domain/geometry'
import type { CanvasLayer, MergeLayers } from '../core/canvas-layers'
import type { ProgramFrame } from '../core/FrameBuffer'
import { positioned } from '../core/window-layout'
import { newContext, type PaintContext } from './context'
import { paintShapes } from './paint-shapes'

/** A rewind paints about this many shapes at most, while it stays among the copies. */
const SHAPES_PER_COPY = 20_000
const MAX_COPIED_PIXELS = 12_000_000

/** The pixels of the layers that `mergeLayers` made. */
const merged = new WeakMap<CanvasLayer, OffscreenCanvas>()

export class ScenePainter {
  readonly #density: number
  readonly #maxCopiedPixels: number
  /** The canvas as it was after some layers, oldest first. */
  readonly #copies = new Map<CanvasLayer, OffscreenCanvas>()
  #context: OffscreenCanvasRenderingContext2D | undefined
  /** What `#context` shows. */
  #top: CanvasLayer | undefined
  #shapesSinceCopy = 0

  /** `density` is how many pixels of its own it keeps for each of a program's, across. */
  constructor(density = 1, maxCopiedPixels = MAX_COPIED_PIXELS) {
    this.#density = density
    this.#maxCopiedPixels = maxCopiedPixels
  }

  /** Paints a frame's windows side by side, in the context's present coordinates. */
  paint(context: PaintContext, { windows, canvas, shapes, pictures }: ProgramFrame): void {
    for (const [index, window] of positioned(windows).entries()) {
      const { id, left, width, height, background } = window
      context.save()
      context.translate(left, 0)
      context.beginPath()
      context.rect(0, 0, width, height)
      context.clip()
      context.fillStyle = background || 'transparent'
      context.fillRect(0, 0, width, height)
      if (canvas && index === 0) {
        if (canvas.below) context.drawImage(this.pixelsOf(canvas, window), 0, 0, width, height)
        else paintShapes(context, canvas.shapes, canvas.pictures, window)
      }
      const kept = shapes.filter((shape) => shape.window === id)
      paintShapes(context, kept, pictures, window)
      context.restore()
    }
  }

  /** A layer with all below it. The canvas is reused by the next call. */
  pixelsOf(top: CanvasLayer, size: Size): OffscreenCanvas {
    const context = this.#contextFor(size)
    const missing: CanvasLayer[] = []
    let known: CanvasLayer | undefined = top
    for (; known && known !== this.#top && !this.#copyOf(known); known = known.below)
      missing.push(known)
    if (!known || known !== this.#top) {
      const copy = known && this.#copyOf(known)
      context.clearRect(0, 0, size.width, size.height)
      if (copy) context.drawImage(copy, 0, 0, size.width, size.height)
      this.#shapesSinceCopy = 0
    }
    for (const layer of missing.reverse()) {
      paintShapes(context, layer.shapes, layer.pictures, size)
      this.#shapesSinceCopy += layer.shapes.length
      if (this.#shapesSinceCopy >= SHAPES_PER_COPY) this.#keepCopy(layer, context.canvas)
    }
    this.#top = top
    return context.canvas
  }

  #copyOf(layer: CanvasLayer): OffscreenCanvas | undefined {
    return merged.get(layer) ?? this.#copies.get(layer)
  }

  #contextFor(size: Size): OffscreenCanvasRenderingContext2D {
    const width = Math.ceil(size.width * this.#density)
    const height = Math.ceil(size.height * this.#density)
    if (this.#context?.canvas.width === width && this.#context.canvas.height === height)
      return this.#context
    this.#copies.clear()
    this.#top = undefined
    this.#context = newContext(width, height)
    this.#context.scale(width / size.width, height / size.height)
    return this.#context
  }

  #keepCopy(layer: CanvasLayer, canvas: OffscreenCanvas): void {
    this.#shapesSinceCopy = 0
    const room = Math.floor(this.#maxCopiedPixels / (canvas.width * canvas.height))
    if (room === 0) return
    const [oldest] = this.#copies.keys()
    if (oldest && this.#copies.size >= room) this.#copies.delete(oldest)
    const copy = newContext(canvas.width, canvas.height)
    copy.drawImage(canvas, 0, 0)
    this.#copies.set(layer, copy.canvas)
  }
}

/** For a `FrameBuffer` whose frames are shown: the layers of dropped frames become pixels. */
export function mergeLayers(density = 1): MergeLayers {
  return (top, size) => {
    const layer = { shapes: [], pictures: new Map(), below: undefined }
    const pixels = new ScenePainter(density, 0).pixelsOf(top, size)
    // A canvas only records its calls until it is read, and would keep the one before it alive.
    pixels.getContext('2d')?.getImageData(0, 0, 1, 1)
    merged.set(layer, pixels)
    return layer
  }
}
