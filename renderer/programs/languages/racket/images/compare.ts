// Racket compares images by their pixels, and its own are not quite ours. So each answer also says
// whether Racket is sure to give it too.
import { flatten, type PlacedFigure } from './flatten'
import { transformPoint } from './geometry'
import {
  wholePixels,
  withoutNoise,
  type FigureStyle,
  type RacketBitmap,
  type RacketImage,
} from './image'
import { rasterise } from './raster'

export interface ImageComparison {
  readonly areEqual: boolean
  readonly isSure: boolean
}

/** Out of 255. Smoothing an upright shape in another way changes a pixel by less. */
const CLEAR_DIFFERENCE = 192
const ROUNDING_DIFFERENCE = 2

function numbersOf({ figure, transform, clip = [] }: PlacedFigure): number[] {
  const placed = figure.points.map((point) => transformPoint(transform, point))
  return [...placed.flat(), ...clip.flat(), ...transform.slice(0, 4)]
}

function describeFigure(one: PlacedFigure): string {
  const { kind, style, points } = one.figure
  return JSON.stringify([kind, points.length, numbersOf(one).map(withoutNoise), style])
}

function haveSameFigures(a: readonly PlacedFigure[], b: readonly PlacedFigure[]): boolean {
  const isSame = (one: PlacedFigure, other: PlacedFigure | undefined): boolean =>
    other !== undefined &&
    one.figure.bitmap === other.figure.bitmap &&
    describeFigure(one) === describeFigure(other)
  return a.length === b.length && a.every((one, at) => isSame(one, b[at]))
}

/** Then Racket's rounding errors are the same in both. The figures themselves are not compared. */
function areBuiltAlike(first: RacketImage, second: RacketImage): boolean {
  const pending: [RacketImage, RacketImage | undefined][] = [[first, second]]
  const placesOf = ({ content }: RacketImage): string =>
    content.kind === 'layers' ? content.layers.map(({ transform }) => transform).join(' ') : ''
  for (let next = pending.pop(); next; next = pending.pop()) {
    const [a, b] = next
    if (a === b) continue
    if (!b || placesOf(a) !== placesOf(b)) return false
    if (a.content.kind !== 'layers' || b.content.kind !== 'layers') continue
    for (const [at, { image }] of a.content.layers.entries())
      pending.push([image, b.content.layers[at]?.image])
  }
  return true
}

function isUpright({ transform: [a, b, c, d] }: PlacedFigure): boolean {
  return a === 1 && b === 0 && c === 0 && d === 1
}

function hasNoRoundingError(one: PlacedFigure): boolean {
  // A bitmap between two pixels is smoothed or not, depending on what was drawn before it.
  const stepsPerPixel = one.figure.bitmap ? 1 : 1024
  return (
    isUpright(one) && numbersOf(one).every((number) => Number.isInteger(number * stepsPerPixel))
  )
}

function figuresOnlyIn(a: readonly PlacedFigure[], b: readonly PlacedFigure[]): PlacedFigure[] {
  const shared = new Set(b.map(describeFigure))
  return a.filter((one) => !shared.has(describeFigure(one)))
}

function textsIn(figures: readonly PlacedFigure[]): FigureStyle[] {
  return figures.flatMap(({ figure: { style } }) => (style.text ? style : []))
}

/** Each with its colour and its size, in any order. */
function lettersOf(texts: readonly FigureStyle[]): string {
  const letters = texts.flatMap(({ text = '', fill, size }) =>
    Array.from(text, (letter) => `${letter} ${fill} ${size}`),
  )
  return letters.sort().join()
}

/** A colour counts only as far as it is opaque. Outside the bitmap there is none. */
function channelAt({ pixels }: RacketBitmap, at: number): number {
  const value = pixels[at] ?? 0
  return at % 4 === 3 ? value : (value * (pixels[at | 3] ?? 0)) / 255
}

/** Whether this channel would still differ if either image were smoothed, or moved by a pixel. */
function differsAllAround(one: RacketBitmap, other: RacketBitmap, at: number): boolean {
  const [a = [], b = []] = [one, other].map((bitmap) =>
    [-1, 0, 1].flatMap((down) =>
      [-1, 0, 1].map((across) => channelAt(bitmap, at + 4 * (down * bitmap.width + across))),
    ),
  )
  const gap = Math.max(Math.min(...a) - Math.max(...b), Math.min(...b) - Math.max(...a))
  return gap > ROUNDING_DIFFERENCE
}

function comparePixels(
  [first, second]: readonly [PlacedFigure[], PlacedFigure[]],
  width: number,
  height: number,
): ImageComparison {
  const [one, other] = [rasterise(first, width, height), rasterise(second, width, height)]
  if (one.pixels.every((value, at) => value === other.pixels[at]))
    return { areEqual: true, isSure: [...first, ...second].every(hasNoRoundingError) }
  const [texts, otherTexts] = [textsIn(first), textsIn(second)]
  // A pasted text is saved letter by letter, in the places that its author's fonts gave them.
  if (JSON.stringify(texts) !== JSON.stringify(otherTexts))
    return { areEqual: false, isSure: lettersOf(texts) !== lettersOf(otherTexts) }
  const areUpright = [...figuresOnlyIn(first, second), ...figuresOnlyIn(second, first)].every(
    isUpright,
  )
  const isClear = (_value: number, at: number): boolean => {
    const difference = Math.abs(channelAt(one, at) - channelAt(other, at))
    if (difference === 0) return false
    return (areUpright && difference >= CLEAR_DIFFERENCE) || differsAllAround(one, other, at)
  }
  return { areEqual: false, isSure: one.pixels.some(isClear) }
}

/** Two images are equal if they look the same. Most equal ones are also built in the same way. */
export function compareImages(a: RacketImage, b: RacketImage): ImageComparison {
  if (a === b) return { areEqual: true, isSure: true }
  const [width, height] = [wholePixels(a.width), wholePixels(a.height)]
  if (
    width !== wholePixels(b.width) ||
    height !== wholePixels(b.height) ||
    String(a.pinhole?.map(withoutNoise)) !== String(b.pinhole?.map(withoutNoise))
  )
    return { areEqual: false, isSure: true }
  const [first, second] = [flatten(a), flatten(b)]
  if (haveSameFigures(first, second))
    return { areEqual: true, isSure: areBuiltAlike(a, b) || first.every(hasNoRoundingError) }
  // An outline is drawn one pixel beyond the box.
  return comparePixels([first, second], width + 1, height + 1)
}
