// An image is a tree. Its leaves are figures, and each other node places or crops smaller images.
import type { SceneShape } from '../../../core/scene'
import { roundToEven } from '../numbers/arithmetic'
import type { Affine, XY } from './geometry'

export interface RacketBitmap {
  readonly width: number
  readonly height: number
  /** Red, green, blue and alpha for each pixel. */
  readonly pixels: Uint8Array
}

/** How a figure is coloured, or how its letters look. */
export type FigureStyle = Omit<SceneShape, 'kind' | 'points' | 'verbs' | 'transform' | 'clips'>

/**
 * The `points` of a `rectangle`, `oval`, `text` or `image` are the corners of its box. Those of a
 * `curve` (open) or a `loop` (closed) are a start, and then two controls and an end for each piece.
 */
export interface ImageFigure {
  readonly kind: 'rectangle' | 'oval' | 'text' | 'image' | 'polygon' | 'line' | 'curve' | 'loop'
  readonly points: readonly XY[]
  readonly style: FigureStyle
  readonly bitmap?: RacketBitmap
}

export interface PlacedImage {
  readonly image: RacketImage
  readonly transform: Affine
}

export interface ImageLayers {
  readonly kind: 'layers'
  /** From the bottom up. */
  readonly layers: readonly PlacedImage[]
  /** Nothing shows outside this convex polygon. */
  readonly clip?: readonly XY[]
}

/** Its lengths need not be whole. */
export interface ImageBox {
  readonly width: number
  readonly height: number
  /** From the top. The default is the height. */
  readonly baseline?: number
  readonly pinhole?: XY
}

export class RacketImage implements ImageBox {
  readonly width: number
  readonly height: number
  readonly baseline: number
  readonly pinhole: XY | undefined
  /** It is kept, because a small tree that shares its parts can stand for very many. */
  readonly figureCount: number
  /** The program's line that made it. The evaluator fills it in. */
  line: number | undefined

  constructor(
    { width, height, baseline = height, pinhole }: ImageBox,
    readonly content: ImageFigure | ImageLayers,
  ) {
    this.width = width
    this.height = height
    this.baseline = baseline
    this.pinhole = pinhole
    this.figureCount =
      content.kind === 'layers'
        ? content.layers.reduce((sum, { image }) => sum + image.figureCount, 0)
        : 1
  }
}

/** Racket keeps most lengths as exact fractions, so an error in the last digits must not count. */
export function withoutNoise(length: number): number {
  return Math.round(length * 1e9) / 1e9 + 0
}

export function wholePixels(length: number): number {
  return roundToEven(withoutNoise(length)) + 0
}
