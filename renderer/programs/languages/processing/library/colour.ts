// Colours, and the settings that use them.
import { clamp } from '../../../../domain/geometry'
import type { Bitmap } from '../graphics/Bitmap'
import { alphaOf, blueOf, ColourMode, greenOf, hsbOf, pack, redOf } from '../graphics/colours'
import { MODES } from '../graphics/constants'
import type { Graphics } from '../graphics/Graphics'
import { fail } from '../errors'
import { EXCEPTIONS } from '../messages'
import { doNothing, type LibraryMembers } from './declarations'
import type { Sketch } from './Sketch'

const { fround } = Math

/** Declares a function for each way of giving a colour. */
function takingColour(
  head: string,
  use: (graphics: Graphics, colour: number) => unknown,
): LibraryMembers {
  return {
    [`${head}(int) | (int, float)`]: (graphics: Graphics, value: number, alpha?: number) =>
      use(graphics, graphics.style.colourMode.fromInt(value, alpha)),
    [`${head}(float) | (float*2)`]: (graphics: Graphics, grey: number, alpha?: number) =>
      use(graphics, graphics.style.colourMode.fromGrey(grey, alpha)),
    [`${head}(float*3) | (float*4)`]: (
      graphics: Graphics,
      a: number,
      b: number,
      c: number,
      alpha?: number,
    ) => use(graphics, graphics.style.colourMode.fromChannels(a, b, c, alpha)),
  }
}

function setColourMode(graphics: Graphics, model: number, ...given: number[]): void {
  const { ranges } = graphics.style.colourMode
  const [first = ranges[0], second = ranges[1], third = ranges[2], alpha = ranges[3]] =
    given.length === 1 ? [...given, ...given, ...given, ...given] : given
  graphics.style.colourMode = new ColourMode(model, [first, second, third, alpha])
}

const channel =
  (read: (colour: number) => number, index: number) => (graphics: Graphics, colour: number) => {
    const range = graphics.style.colourMode.ranges[index] ?? 255
    return range === 255 ? read(colour) : fround(read(colour) / 255) * range
  }

const hsbChannel = (index: 0 | 1 | 2) => (graphics: Graphics, colour: number) =>
  hsbOf(colour)[index] * graphics.style.colourMode.ranges[index]

function backgroundImage(graphics: Graphics, image: Bitmap): void {
  const { width, height } = graphics
  if (image.width !== width || image.height !== height) fail(EXCEPTIONS.backgroundSize)
  graphics.background(0)
  graphics.paint({ kind: 'image', points: [0, 0, width, height], grid: image.snapshot() })
}

const CAPS = { [MODES.ROUND]: 'round', [MODES.PROJECT]: 'square' } as const
const JOINS = { [MODES.ROUND]: 'round', [MODES.MITER]: 'miter' } as const

export const COLOUR: LibraryMembers = {
  ...takingColour('void background', (graphics, colour) => graphics.background(colour)),
  ...takingColour('void fill', ({ style }, colour) => (style.fill = style.textFill = colour)),
  ...takingColour('void stroke', ({ style }, colour) => (style.stroke = colour)),
  ...takingColour('void tint', ({ style }, colour) => (style.tint = colour)),
  ...takingColour('final int color', (_graphics, colour) => colour),
  'void background(PImage)': backgroundImage,
  'void clear()': (graphics: Graphics) => graphics.background(0),
  'void noFill()': ({ style }: Graphics) => (style.fill = undefined),
  'void noStroke()': ({ style }: Graphics) => (style.stroke = undefined),
  'void noTint()': ({ style }: Graphics) => (style.tint = undefined),
  'void colorMode(int) | (int, float) | (int, float*3) | (int, float*4)': setColourMode,
  'int lerpColor(int, int, float)': (
    { style }: Graphics,
    from: number,
    to: number,
    amount: number,
  ) => style.colourMode.between(from, to, amount),
  'final float red(int)': channel(redOf, 0),
  'final float green(int)': channel(greenOf, 1),
  'final float blue(int)': channel(blueOf, 2),
  'final float alpha(int)': channel(alphaOf, 3),
  'final float hue(int)': hsbChannel(0),
  'final float saturation(int)': hsbChannel(1),
  'final float brightness(int)': hsbChannel(2),

  'void strokeWeight(float)': ({ style }: Graphics, weight: number) => {
    if (weight < 0) fail(EXCEPTIONS.illegal('negative width'))
    style.weight = weight
  },
  'void strokeCap(int)': ({ style }: Graphics, cap: keyof typeof CAPS) =>
    (style.cap = CAPS[cap] ?? 'butt'),
  'void strokeJoin(int)': ({ style }: Graphics, join: keyof typeof JOINS) =>
    (style.join = JOINS[join] ?? 'bevel'),
  'void smooth() | (int)': doNothing,
  'void noSmooth()': doNothing,
}

/** Before the window opens, Processing takes any single int for a grey, even `#FF0000`. */
export const EARLY_COLOUR: LibraryMembers = {
  'final int color(int)': (sketch: Sketch, value: number) => {
    const grey = clamp(value, 0, 255)
    return sketch.stage === 'open' ? sketch.style.colourMode.fromInt(value) : pack(grey, grey, grey)
  },
}
