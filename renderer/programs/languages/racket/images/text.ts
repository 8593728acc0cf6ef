// Text is measured from a table, and never by the browser, so it has the same size everywhere.
import { join } from './combine'
import { cornersOf } from './geometry'
import { RacketImage, type FigureStyle } from './image'

/** Helvetica's, in thousandths of the size, for the characters from the space to the tilde. */
// prettier-ignore
const WIDTHS = [
  278, 278, 355, 556, 556, 889, 667, 191, 333, 333, 389, 584, 278, 333, 278, 278, 556, 556, 556,
  556, 556, 556, 556, 556, 556, 556, 278, 278, 584, 584, 584, 556, 1015, 667, 667, 722, 722, 667,
  611, 778, 722, 278, 500, 667, 556, 833, 722, 778, 667, 778, 722, 667, 611, 722, 667, 944, 667,
  667, 611, 278, 278, 278, 469, 556, 333, 556, 556, 500, 556, 556, 278, 556, 556, 222, 222, 500,
  222, 833, 556, 556, 556, 556, 333, 500, 278, 556, 500, 722, 500, 500, 500, 334, 260, 334, 584,
]
const OTHER_WIDTH = 600
/** From here on, characters such as Chinese and emoji are as wide as they are high. */
const FIRST_WIDE = 0x2600
const BOLD_STRETCH = 1.07
const [ASCENT, DESCENT] = [0.905, 0.212]
const POINTS_PER_PIXEL = 0.75
/** A shape in a scene can hold no more. */
const MAX_LETTERS = 10_000

/** In whole pixels, so that a text is exactly as wide as its letters side by side. */
export function letterWidth(letter: string, { size = 0, face, style }: FigureStyle): number {
  const code = letter.codePointAt(0) ?? 0
  const own = face === 'monospace' ? undefined : WIDTHS[code - 32]
  const share = (own ?? (code < FIRST_WIDE ? OTHER_WIDTH : 1000)) / 1000
  return Math.round(
    (share * (style?.includes('bold') ? BOLD_STRETCH : 1) * size) / POINTS_PER_PIXEL,
  )
}

function lineImage(text: string, pixels: number, look: FigureStyle): RacketImage {
  const sized = { ...look, size: pixels * POINTS_PER_PIXEL }
  const width = Array.from(text).reduce((sum, letter) => sum + letterWidth(letter, sized), 0)
  const baseline = Math.ceil(pixels * ASCENT)
  const height = baseline + Math.ceil(pixels * DESCENT)
  const style = { ...sized, text: text.slice(0, MAX_LETTERS), textWidth: width }
  return new RacketImage(
    { width, height, baseline },
    { kind: 'text', points: cornersOf(width, height), style },
  )
}

export function textImage(text: string, pixels: number, look: FigureStyle): RacketImage {
  return text
    .replace(/^\n|\n$/g, '')
    .split('\n')
    .map((line) => lineImage(line, pixels, look))
    .reduce((above, below) => join(above, [0, above.height], below, 'over'))
}

/** How far below the top of a line of this style its letters stand. */
export function baselineOf({ size = 0 }: FigureStyle): number {
  return Math.ceil((size / POINTS_PER_PIXEL) * ASCENT)
}
