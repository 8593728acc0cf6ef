// The primitives that work with pixels.
import { MissingFeature, ProgramError } from '../errors'
import type { BuiltIn } from '../evaluator/procedures'
import { requireListLength } from '../limits'
import { ANY, listOf, NATURAL, STRING } from '../primitives/contracts'
import { demand, many, primitive } from '../primitives/define'
import { readFile } from '../primitives/files'
import type { RacketHost } from '../program/host'
import { EMPTY, Structure, toList, type Value } from '../values'
import { crop } from './combine'
import { COORDINATE, IMAGE } from './contracts'
import { decodeBitmap } from './decode'
import { bitmapImage, boxImage } from './figures'
import { flatten, type PlacedFigure } from './flatten'
import { wholePixels, type RacketImage } from './image'
import { COLOUR, COLOUR_TYPE } from './paint'
import { rgbaOf, rasterise } from './raster'

const SMOOTHING_NOTE =
  'image->color-list gives other colours than Racket does in text, and at the edges of shapes.'

function fitsThePixels({ figure: { kind, style, points }, transform }: PlacedFigure): boolean {
  const [a, b, c, d] = transform
  const isUpright = a === 1 && b === 0 && c === 0 && d === 1
  const isBlock = kind === 'image' || (kind === 'rectangle' && !style.outline)
  return isBlock && isUpright && [...transform, ...points.flat()].every(Number.isInteger)
}

function toColours(image: RacketImage, host: RacketHost): Value {
  const figures = flatten(image)
  if (!figures.every(fitsThePixels)) host.note(SMOOTHING_NOTE)
  const { width, height, pixels } = rasterise(
    figures,
    wholePixels(image.width),
    wholePixels(image.height),
  )
  requireListLength(width * height)
  const colourAt = (at: number): Structure => {
    const channels = Array.from(pixels.subarray(at * 4, at * 4 + 4))
    return new Structure(COLOUR_TYPE, channels[3] === 0 ? [255, 255, 255, 0] : channels)
  }
  return toList(Array.from({ length: width * height }, (_, at) => colourAt(at)))
}

function fromColours(colours: string[], width: number, height: number): RacketImage {
  if (colours.length !== width * height)
    throw new ProgramError(
      `color-list->bitmap: expects ${width * height} colors, given ${colours.length}`,
    )
  if (colours.length === 0) return boxImage('rectangle', width, height, {})
  return bitmapImage({ width, height, pixels: Uint8Array.from(colours.flatMap(rgbaOf)) })
}

/** Racket turns the image into pixels, which look the same as the image cut to that size. */
function freeze(values: Value[]): RacketImage {
  const image = demand('freeze', IMAGE, values.at(-1) ?? EMPTY)
  const numbers = values.slice(0, -1).map((value) => demand('freeze', COORDINATE, value))
  if (numbers.length % 2 === 1 || numbers.length > 4)
    throw new ProgramError('freeze: expects 1, 3 or 5 arguments')
  const [height = wholePixels(image.height), width = wholePixels(image.width), y = 0, x = 0] =
    numbers.reverse()
  return crop(image, [x, y], width, height)
}

export function bitmapPrimitives(host: RacketHost): BuiltIn[] {
  const decoded = new Map<Uint8Array, RacketImage>()
  const loader = (name: string): BuiltIn =>
    primitive(name, [STRING], (path) => {
      const file = readFile(name, path, host)
      const image = decoded.get(file) ?? bitmapImage(decodeBitmap(file, path))
      decoded.set(file, image)
      return image
    })
  return [
    loader('bitmap'),
    loader('bitmap/file'),
    primitive('bitmap/url', [STRING], () => {
      throw new MissingFeature(
        'Tickworld does not use the network. Save the picture beside the program, and use bitmap/file.',
      )
    }),
    primitive('image->color-list', [IMAGE], (image) => toColours(image, host)),
    primitive(
      'color-list->bitmap',
      [listOf('a list of colors', COLOUR), NATURAL, NATURAL],
      fromColours,
    ),
    primitive('freeze', [many(ANY, 1)], freeze),
  ]
}
