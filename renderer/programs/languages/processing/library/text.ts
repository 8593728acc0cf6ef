// Text on the canvas, and fonts.
import { fail } from '../errors'
import { toHex } from '../graphics/colours'
import { MODES } from '../graphics/constants'
import { SketchFont } from '../graphics/fonts'
import type { DrawingStyle, Graphics } from '../graphics/Graphics'
import type { JavaArray } from '../java/values'
import { EXCEPTIONS, NOTES } from '../messages'
import { doNothing, type LibraryClass, type LibraryMembers } from './declarations'
import { formatFloat } from './number-formats'
import { cornersIn } from './shapes'
import type { Sketch } from './Sketch'

const POINTS_PER_PIXEL = 0.75
const LONGEST_LINE = 5000

const ascentOf = ({ font, textSize }: DrawingStyle): number => font.heights.ascent * textSize
const descentOf = ({ font, textSize }: DrawingStyle): number => font.heights.descent * textSize
const leadingOf = (style: DrawingStyle): number =>
  style.leading ?? (ascentOf(style) + descentOf(style)) * 1.275
const widthOf = ({ font, textSize }: DrawingStyle, line: string): number =>
  font.widthOf(line) * textSize

/** `y` is the first line's baseline. */
function drawLines(graphics: Graphics, lines: readonly string[], x: number, y: number): void {
  const { style } = graphics
  const { font, alignX, textSize, textFill } = style
  const align = alignX === MODES.CENTER ? 'center' : alignX === MODES.RIGHT ? 'right' : 'left'
  for (const [index, line] of lines.entries()) {
    const text = line.slice(0, LONGEST_LINE).replace(/\p{Cc}/gu, '')
    if (text.trim() === '' || !Number.isFinite(textSize)) continue
    graphics.place({
      kind: 'text',
      points: [x, y + index * leadingOf(style)],
      text,
      fill: toHex(textFill),
      face: font.face,
      style: font.style,
      size: textSize * POINTS_PER_PIXEL,
      align,
      baseline: 'alphabetic',
      textWidth: font.face === 'serif' || font.style ? undefined : widthOf(style, text),
    })
  }
}

function text(graphics: Graphics, string: string, x: number, y: number): void {
  const { style } = graphics
  const lines = string.split('\n')
  const below = (lines.length - 1) * leadingOf(style)
  const shifts: Record<number, number> = {
    [MODES.TOP]: ascentOf(style),
    [MODES.CENTER]: (ascentOf(style) - below) / 2,
    [MODES.BOTTOM]: -descentOf(style) - below,
  }
  drawLines(graphics, lines, x, y + (shifts[style.alignY] ?? 0))
}

/** A line breaks at a space, or inside a word that is wider than the box. */
function wrap(style: DrawingStyle, paragraph: string, width: number): string[] {
  const lines = []
  let line = ''
  for (const character of paragraph) {
    if (character !== ' ' && line !== '' && widthOf(style, line + character) > width) {
      const end = line.lastIndexOf(' ') + 1 || line.length
      lines.push(line.slice(0, end).trimEnd())
      line = line.slice(end)
    }
    line += character
  }
  return [...lines, line]
}

function textInBox(
  graphics: Graphics,
  string: string,
  a: number,
  b: number,
  c: number,
  d: number,
): void {
  const { style } = graphics
  const [left, top, right, bottom] = cornersIn(style.rectMode, a, b, c, d)
  const [ascent, descent, leading] = [ascentOf(style), descentOf(style), leadingOf(style)]
  const fitting = Math.max(0, 1 + Math.floor((bottom - top - ascent - descent) / leading))
  const lines = string
    .split('\n')
    .flatMap((paragraph) => wrap(style, paragraph, right - left))
    .slice(0, fitting)
  const below = (lines.length - 1) * leading
  const xs: Record<number, number> = { [MODES.CENTER]: (left + right) / 2, [MODES.RIGHT]: right }
  const ys: Record<number, number> = {
    [MODES.CENTER]: (top + bottom + ascent - below) / 2,
    [MODES.BOTTOM]: bottom - descent - below,
  }
  drawLines(graphics, lines, xs[style.alignX] ?? left, ys[style.alignY] ?? top + ascent)
}

function textSize({ style }: Graphics, size: number): void {
  if (size <= 0) fail(EXCEPTIONS.textSize(size))
  Object.assign(style, { textSize: size, leading: undefined })
}

/** Declares `text` for one type of value. A z coordinate is ignored. */
function showing<Value>(type: string, toText: (value: Value) => string): LibraryMembers {
  return {
    [`void text(${type}, float*2) | (${type}, float*3)`]: (
      graphics: Graphics,
      value: Value,
      x: number,
      y: number,
    ) => text(graphics, toText(value), x, y),
  }
}

function measure(this: Sketch, { style }: Graphics, string: string): number {
  this.notes.add(NOTES.measuredText)
  return string.split('\n').reduce((widest, line) => Math.max(widest, widthOf(style, line)), 0)
}

export const TEXT: LibraryMembers = {
  ...showing('String', String),
  ...showing('int', String),
  ...showing('char', String.fromCharCode),
  ...showing('float', (value: number) => formatFloat(value, { decimals: 3 })),
  'void text(String, float*4)': textInBox,
  'void text(char[], int, int, float*2)': (
    graphics: Graphics,
    characters: JavaArray<number>,
    from: number,
    to: number,
    x: number,
    y: number,
  ) =>
    text(
      graphics,
      [...characters]
        .slice(from, to)
        .map((code) => String.fromCharCode(code))
        .join(''),
      x,
      y,
    ),
  'void textSize(float)': textSize,
  'void textFont(PFont) | (PFont, float)': (
    graphics: Graphics,
    font: SketchFont,
    size = font.points,
  ) => {
    graphics.style.font = font
    textSize(graphics, size)
  },
  'void textLeading(float)': ({ style }: Graphics, leading: number) => (style.leading = leading),
  'void textAlign(int) | (int, int)': (
    { style }: Graphics,
    alignX: number,
    alignY = MODES.BASELINE,
  ) => Object.assign(style, { alignX, alignY }),
  'void textMode(int)': doNothing,
  'float textWidth(String)': measure,
  'float textWidth(char)'(this: Sketch, graphics: Graphics, code: number): number {
    return measure.call(this, graphics, String.fromCharCode(code))
  },
  'float textAscent()': ({ style }: Graphics) => ascentOf(style),
  'float textDescent()': ({ style }: Graphics) => descentOf(style),
}

function createFont(sketch: Sketch, name: string, size: number): SketchFont {
  sketch.notes.add(NOTES.font(name))
  return new SketchFont(size, name)
}

export const FONTS: LibraryMembers = {
  'PFont createFont(String, float) | (String, float, boolean) | (String, float, boolean, char[])':
    createFont,
  // Processing names such a file after its font and size, as in `Arial-48.vlw`.
  'PFont loadFont(String)': (sketch: Sketch, name: string) =>
    createFont(sketch, name, Number(/(\d+)\.vlw$/i.exec(name)?.[1] ?? 12)),
}

export const P_FONT: LibraryClass = {
  header: 'class PFont',
  members: {
    'static String[] list()': () => ['Monospaced', 'SansSerif', 'Serif'],
    'String getName()': String,
    'int getSize()': (font: SketchFont) => font.points,
  },
  missing:
    'ascent descent width getGlyph getShape getPostScriptName getDefaultSize getNative CHARSET',
}
