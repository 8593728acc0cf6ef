// The images that a student pasted into a program. One that `2htdp/image` drew is saved as a tree
// of vectors, such as `#(struct:translate 10 10 #(struct:ellipse 20 20 0 255 "red"))`.
import { MissingFeature, ProgramError } from '../errors'
import { isReal, toDouble } from '../numbers/tower'
import { SyntaxReader } from '../reader/reader'
import { headOf, literalOf, nameOf, partsOfForm, type Syntax } from '../reader/syntax'
import { toBytes, type PastedItem } from '../reader/wxme'
import { Structure, type Value } from '../values'
import { pulledCorner } from './contracts'
import { decodeBitmap } from './decode'
import { bitmapImage, boxImage, curveFigure, looseImage, polygonFigure } from './figures'
import {
  combined,
  rotation,
  scaling,
  translation,
  UNCHANGED,
  type Affine,
  type XY,
} from './geometry'
import { RacketImage, type FigureStyle, type RacketBitmap } from './image'
import { COLOUR_TYPE, MODE, PEN_TYPE, STROKE, styleOf } from './paint'
import { textImage } from './text'

type Part = Syntax | undefined

const BLACK: FigureStyle = { outline: '#000000' }

function unreadable(): never {
  throw new MissingFeature('Tickworld cannot read a picture that is pasted into this program.')
}

function fieldsOf(part: Part): readonly Syntax[] {
  return partsOfForm(part).slice(1)
}

function numberOf(part: Part): number {
  const value = literalOf(part)
  return isReal(value) ? toDouble(value) : unreadable()
}

function pointOf(part: Part): XY {
  const [x, y] = fieldsOf(part)
  return [numberOf(x), numberOf(y)]
}

/** A colour, a pen or a mode. */
function valueOf(part: Part): Value {
  if (part?.kind !== 'vector') return nameOf(part) ?? literalOf(part) ?? unreadable()
  return new Structure(
    headOf(part) === 'struct:pen' ? PEN_TYPE : COLOUR_TYPE,
    fieldsOf(part).map(valueOf),
  )
}

function strokeOf(colour: Part): FigureStyle {
  return STROKE.accept(valueOf(colour)) ?? BLACK
}

function paintOf(mode: Part, colour: Part): FigureStyle {
  return styleOf('image', MODE.accept(valueOf(mode)) ?? unreadable(), strokeOf(colour))
}

function group(images: RacketImage[], transform: Affine, clip?: XY[]): RacketImage {
  const layers = images.map((image) => ({ image, transform }))
  return new RacketImage({ width: 0, height: 0 }, { kind: 'layers', layers, clip })
}

/** An ellipse, a letter or a bitmap is saved with its centre at the origin. */
function centred(image: RacketImage, angle: Part, stretch = UNCHANGED): RacketImage {
  const centring = translation(-image.width / 2, -image.height / 2)
  return group([image], combined(rotation(numberOf(angle)), combined(stretch, centring)))
}

/** The bytes of a PNG and its scale, or in older files ARGB bytes with a width and a height. */
function savedBitmap(part: Part): RacketImage {
  const [data, ...numbers] = partsOfForm(part)
  const text = literalOf(data)
  const bytes = toBytes(typeof text === 'string' ? text : unreadable())
  const [width = 1, height] = numbers.map(numberOf)
  if (height === undefined) return bitmapImage(decodeBitmap(bytes, 'a pasted picture'), width)
  if (bytes.length !== width * height * 4) unreadable()
  const pixels = bytes.map((_, at) => bytes[at % 4 === 3 ? at - 3 : at + 1] ?? 0)
  return bitmapImage({ width, height, pixels } satisfies RacketBitmap)
}

function buildShape(part: Syntax, shapeOf: (part: Part) => RacketImage): RacketImage {
  const fields = fieldsOf(part)
  const [first, second, third, fourth, fifth] = fields
  switch (headOf(part)?.replace('struct:', '')) {
    case 'overlay':
      return group([shapeOf(second), shapeOf(first)], UNCHANGED)
    case 'translate':
      return group([shapeOf(third)], translation(numberOf(first), numberOf(second)))
    case 'scale':
      return group([shapeOf(third)], scaling(numberOf(first), numberOf(second)))
    case 'crop':
      return group(
        [shapeOf(second)],
        UNCHANGED,
        partsOfForm(first)
          .map(cornerOf)
          .map(({ at }) => at),
      )
    case 'flip':
      return group([shapeOf(second)], scaling(1, literalOf(first) ? -1 : 1))
    case 'ellipse':
      if (literalOf(fields[5])) unreadable()
      return centred(
        boxImage('oval', numberOf(first), numberOf(second), paintOf(fourth, fifth)),
        third,
      )
    case 'polygon':
      return looseImage(polygonFigure(partsOfForm(first).map(cornerOf), paintOf(second, third)))
    case 'line-segment':
      return looseImage({
        kind: 'line',
        points: [pointOf(first), pointOf(second)],
        style: strokeOf(third),
      })
    case 'curve-segment': {
      const from = { at: pointOf(first), angle: numberOf(second), pull: numberOf(third) }
      const to = { at: pointOf(fourth), angle: numberOf(fifth), pull: numberOf(fields[5]) }
      const style = fields.length > 7 ? paintOf(fields[6], fields[7]) : strokeOf(fields[6])
      return looseImage(curveFigure(from, to, style))
    }
    case 'text': {
      const text = literalOf(first)
      const look = { fill: strokeOf(fourth).outline }
      return centred(
        textImage(typeof text === 'string' ? text : '', numberOf(fifth), look),
        second,
        scaling(1, numberOf(third)),
      )
    }
    case 'bitmap':
    case 'ibitmap': {
      // Older files have a mask after the pixels.
      const [angle, x, y] = fields.slice(fields.length > 5 ? 2 : 1)
      return centred(savedBitmap(first), angle, scaling(numberOf(x), numberOf(y)))
    }
    default:
      return unreadable()
  }
}

function cornerOf(part: Syntax): ReturnType<typeof pulledCorner> {
  return headOf(part) === 'struct:point'
    ? { at: pointOf(part) }
    : pulledCorner(fieldsOf(part).map(numberOf))
}

function savedDrawing(text: string): RacketImage {
  // A part can be shared, and is then built only once.
  const built = new Map<Part, RacketImage>()
  const shapeOf = (part: Part): RacketImage => {
    const image = built.get(part) ?? buildShape(part ?? unreadable(), shapeOf)
    built.set(part, image)
    return image
  }
  const [shape, box, pinhole] = partsOfForm(new SyntaxReader(text, { isData: true }).read())
  const [width = 0, height = 0, baseline] = fieldsOf(box).map(numberOf)
  const sized = {
    width,
    height,
    baseline,
    pinhole: pinhole?.kind === 'vector' ? pointOf(pinhole) : undefined,
  }
  return new RacketImage(sized, group([shapeOf(shape)], UNCHANGED).content)
}

export function pastedImage(item: PastedItem | undefined): RacketImage {
  if (item?.kind === 'bitmap')
    return bitmapImage(decodeBitmap(item.file, 'a pasted picture'), item.scale)
  if (item?.kind !== 'drawing')
    throw new MissingFeature(
      `Tickworld cannot read what is pasted here (${item?.name.slice(0, 100) ?? 'it is missing'}).`,
    )
  try {
    return savedDrawing(item.text)
  } catch (error) {
    if (error instanceof ProgramError) unreadable()
    throw error
  }
}
