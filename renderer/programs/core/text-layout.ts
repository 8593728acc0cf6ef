// Where a text lies. The drawing and the checks share this, so that they agree.
import type { Box } from '../../domain/geometry'
import type { SceneShape } from './scene'

const PIXELS_PER_POINT = 4 / 3
const LINE_HEIGHT = 1.15
/** From the middle of a line down to its baseline, in Helvetica, as a share of the font's size. */
export const BASELINE_DROP = 0.35
/** The width of an average character, and of a digit, as a share of the font's size. */
const CHARACTER_WIDTH = 0.5
const DIGIT_WIDTH = 0.56
export const ENTRY_PADDING = 3

export interface TextLayout {
  readonly lines: readonly string[]
  readonly fontPixels: number
  readonly leading: number
  /** The y of the middle of the first line. */
  readonly firstMiddle: number
  /** Its width is an estimate, unless the runtime gave one. */
  readonly box: Box
}

export function fontPixelsOf({ size = 12 }: SceneShape): number {
  return size * PIXELS_PER_POINT
}

export function layOutText(shape: SceneShape): TextLayout {
  const { align = 'center', baseline = 'middle' } = shape
  const [x = 0, y = 0] = shape.points
  const lines = (shape.text ?? '').split('\n')
  const fontPixels = fontPixelsOf(shape)
  const lineHeight = fontPixels * LINE_HEIGHT
  const leading = shape.leading ?? lineHeight
  const height = lineHeight + (lines.length - 1) * leading
  const longest = Math.max(...lines.map((line) => line.length))
  const width = shape.textWidth ?? longest * fontPixels * CHARACTER_WIDTH
  const alphabetic = lineHeight / 2 + fontPixels * BASELINE_DROP
  const top = y - { top: 0, middle: height / 2, bottom: height, alphabetic }[baseline]
  const centre = x + { left: width / 2, center: 0, right: -width / 2 }[align]
  const box = { x: centre, y: top + height / 2, width, height }
  return { lines, fontPixels, leading, firstMiddle: top + lineHeight / 2, box }
}

/** A column of a text field is as wide as a digit. */
export function entryBox(shape: SceneShape): Box {
  const [x = 0, y = 0] = shape.points
  const fontPixels = fontPixelsOf(shape)
  const width = (shape.columns ?? 1) * fontPixels * DIGIT_WIDTH + 2 * ENTRY_PADDING
  return { x, y, width, height: fontPixels * LINE_HEIGHT + 2 * ENTRY_PADDING }
}
