import { clamp } from '../../../../domain/geometry'
import type { SceneShape } from '../../../core/messages'
import { libraryType } from '../java/types'
import { JavaArray } from '../java/values'
import { Bitmap, type PixelGrid } from './Bitmap'
import { alphaOf, ColourMode, toHex } from './colours'
import { MODES } from './constants'
import { DEFAULT_FONT, type SketchFont } from './fonts'
import { IDENTITY, type AffineMatrix } from './matrix'
import type { PaintedShape } from './raster'
import { Surface } from './Surface'
import type { VertexShape } from './VertexShape'

/** What `pushStyle` saves. A colour that is switched off is undefined. */
export interface DrawingStyle {
  colourMode: ColourMode
  fill: number | undefined
  /** Text has the last fill, even after `noFill`. */
  textFill: number
  stroke: number | undefined
  tint: number | undefined
  weight: number
  cap: SceneShape['cap']
  join: SceneShape['join']
  rectMode: number
  ellipseMode: number
  imageMode: number
  font: SketchFont
  textSize: number
  leading: number | undefined
  alignX: number
  alignY: number
}

const WHITE = -1
const BLACK = 0xff000000 | 0
/** Further out, a browser's canvas draws nothing, or draws it wrongly. */
const FARTHEST = 1e7

/** Processing's `PGraphics`: a picture that can be drawn on. */
export class Graphics extends Bitmap {
  override readonly type = libraryType('PGraphics')
  style: DrawingStyle = {
    colourMode: new ColourMode(),
    fill: WHITE,
    textFill: WHITE,
    stroke: BLACK,
    tint: undefined,
    weight: 1,
    cap: 'round',
    join: 'miter',
    rectMode: MODES.CORNER,
    ellipseMode: MODES.CENTER,
    imageMode: MODES.CORNER,
    font: DEFAULT_FONT,
    textSize: DEFAULT_FONT.points,
    leading: undefined,
    alignX: MODES.LEFT,
    alignY: MODES.BASELINE,
  }
  readonly savedStyles: DrawingStyle[] = []
  matrix = IDENTITY
  readonly savedMatrices: AffineMatrix[] = []
  clip: number[] | undefined
  curveTightness = 0
  /** Between `beginShape` and `endShape`. */
  shape: VertexShape | undefined
  surface = new Surface(0, 0)

  resize(width: number, height: number): void {
    this.width = width
    this.height = height
    this.surface = new Surface(width, height)
  }

  /** Puts a finished shape on the canvas. */
  paint(shape: PaintedShape): void {
    this.surface.add(shape)
    super.updatePixels()
  }

  background(colour: number): void {
    this.paint({ kind: 'background', points: [], fill: toHex(colour) })
  }

  /** Paints a shape under the current transform and clip. */
  place(shape: PaintedShape, shift = 0): void {
    const { matrix, clip } = this
    if (!shape.points.every(Number.isFinite) || !matrix.every(Number.isFinite)) return
    if (shape.points.some((value) => Math.abs(value) > FARTHEST))
      shape.points = shape.points.map((value) => clamp(value, -FARTHEST, FARTHEST))
    if (matrix !== IDENTITY)
      shape.transform = [
        matrix[0],
        matrix[1],
        matrix[2],
        matrix[3],
        matrix[4] + shift,
        matrix[5] + shift,
      ]
    if (clip) shape.clips = [clip]
    this.paint(shape)
  }

  /**
   * Paints a shape with the current fill and stroke. Like Java, it moves an outline to the middle
   * of a pixel, so that a thin line is sharp.
   */
  draw(shape: SceneShape, parts: 'fill' | 'stroke' | 'both' = 'both'): void {
    const { fill, stroke, weight, cap, join } = this.style
    if (fill !== undefined && parts !== 'stroke') shape.fill = toHex(fill)
    if (stroke === undefined || parts === 'fill' || alphaOf(stroke) === 0) {
      if (shape.fill) this.place(shape)
      return
    }
    shape.outline = toHex(stroke)
    shape.width = clamp(weight || 0, 0.1, FARTHEST)
    shape.cap = cap
    shape.join = join
    if (this.matrix === IDENTITY) {
      // The scene itself moves an outline of odd width, and the smallest point.
      const isMoved = shape.kind === 'point' ? shape.width <= 1 : shape.width % 2 === 1
      const snap = shape.kind === 'path' ? Number : Math.floor
      shape.points = shape.points.map((value) => snap(value) + (isMoved ? 0 : 0.5))
    }
    this.place(shape, 0.5)
  }

  override read(): PixelGrid {
    return this.surface.read()
  }

  override write(grid: PixelGrid): void {
    this.surface.replace(grid)
    super.updatePixels()
  }

  override loadPixels(): void {
    this.pixels = new JavaArray('int', this.read().data.slice())
  }

  override updatePixels(): void {
    if (this.pixels) this.write({ ...super.read(), data: super.read().data.slice() })
  }

  override setPixel(x: number, y: number, colour: number): void {
    const shown = this.format === MODES.RGB ? colour | BLACK : colour
    this.paint({ kind: 'dots', points: [x, y], colours: [toHex(shown)] })
  }
}
