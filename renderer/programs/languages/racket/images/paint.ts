// Colours, pens and drawing modes, as a program gives them.
import { ProgramError } from '../errors'
import type { BuiltIn } from '../evaluator/procedures'
import { isReal, toDouble } from '../numbers/tower'
import { double, oneOf, WORD } from '../primitives/contracts'
import { optional, predicate, primitive, type Contract } from '../primitives/define'
import { instanceOf, structureReaders } from '../primitives/structures'
import { Structure, type StructureType, type Value } from '../values'
import { colourNamed } from './colour-names'
import type { FigureStyle } from './image'

export const COLOUR_TYPE: StructureType = {
  name: 'color',
  fieldNames: ['red', 'green', 'blue', 'alpha'],
}
export const PEN_TYPE: StructureType = {
  name: 'pen',
  fieldNames: ['color', 'width', 'style', 'cap', 'join'],
}

/** In widths of the pen. */
const DASHES = {
  solid: undefined,
  dot: [1, 2],
  'long-dash': [4, 2],
  'short-dash': [2, 2],
  'dot-dash': [1, 2, 4, 2],
}
const CAPS = { round: 'round', projecting: 'square', butt: 'butt' } as const
const PEN_STYLE = oneOf('a pen-style', ['solid', 'dot', 'long-dash', 'short-dash', 'dot-dash'])
const PEN_CAP = oneOf('a pen-cap', ['round', 'projecting', 'butt'])
const PEN_JOIN = oneOf('a pen-join', ['round', 'bevel', 'miter'])
const BYTE = double(
  'an integer between 0 and 255',
  (value) => Number.isInteger(value) && value >= 0 && value <= 255,
)
const PEN_WIDTH = double('a real between 0 and 255', (value) => value >= 0 && value <= 255)
const [COLOUR_STRUCTURE, PEN] = [instanceOf(COLOUR_TYPE), instanceOf(PEN_TYPE)]

function hexadecimal(byte: Value): string {
  return (isReal(byte) ? Math.round(toDouble(byte)) : 0).toString(16).padStart(2, '0')
}

/** As the scene writes a colour. */
export const COLOUR: Contract<string> = {
  expected: 'an image-color',
  accept: (value) => {
    const digits = COLOUR_STRUCTURE.accept(value)?.fields.map(hexadecimal).join('')
    return digits ? `#${digits.replace(/ff$/, '')}` : colourNamed(WORD.accept(value) ?? '')
  },
}

function penStyle(pen: Structure): FigureStyle {
  const width = PEN_WIDTH.accept(pen.field(1))
  return {
    outline: COLOUR.accept(pen.field(0)),
    width,
    dash: DASHES[PEN_STYLE.accept(pen.field(2)) ?? 'solid']?.map((length) => length * (width || 1)),
    cap: CAPS[PEN_CAP.accept(pen.field(3)) ?? 'round'],
    join: PEN_JOIN.accept(pen.field(4)),
  }
}

/** A colour or a pen, as the style of a line. Only a pen has a `width`. */
export const STROKE: Contract<FigureStyle> = {
  expected: 'an image-color-or-pen',
  accept: (value) => {
    const [pen, outline] = [PEN.accept(value), COLOUR.accept(value)]
    return pen ? penStyle(pen) : outline === undefined ? undefined : { outline }
  },
}

/** `outline`, or how opaque a solid figure is. */
export const MODE: Contract<'outline' | number> = {
  expected: 'a mode',
  accept: (value) => {
    const word = WORD.accept(value)
    return word === 'outline' ? word : word === 'solid' ? 255 : BYTE.accept(value)
  },
}

export function styleOf(who: string, mode: 'outline' | number, stroke: FigureStyle): FigureStyle {
  if (mode === 'outline') return stroke
  if (stroke.width !== undefined)
    throw new ProgramError(`${who}: expects an image-color, and not a pen, for a solid image`)
  const colour = stroke.outline ?? ''
  const alpha = (parseInt(colour.slice(7) || 'ff', 16) * mode) / 255
  return { fill: colour.slice(0, 7) + hexadecimal(Math.round(alpha)).replace('ff', '') }
}

/** Keeps a value as it was given, once it has passed the contract. */
function asGiven({ expected, accept }: Contract<unknown>): Contract<Value> {
  return { expected, accept: (value) => (accept(value) === undefined ? undefined : value) }
}

const PEN_FIELDS = [COLOUR, PEN_WIDTH, PEN_STYLE, PEN_CAP, PEN_JOIN].map(asGiven)

export const PAINT_PRIMITIVES: readonly BuiltIn[] = [
  ...['color', 'make-color'].map((name) =>
    primitive(
      name,
      [BYTE, BYTE, BYTE, optional(BYTE)],
      (red, green, blue, alpha = 255) => new Structure(COLOUR_TYPE, [red, green, blue, alpha]),
    ),
  ),
  ...['pen', 'make-pen'].map((name) =>
    primitive(name, PEN_FIELDS, (...fields) => new Structure(PEN_TYPE, fields)),
  ),
  ...structureReaders(COLOUR_TYPE),
  ...structureReaders(PEN_TYPE),
  predicate('image-color?', COLOUR),
  predicate('mode?', MODE),
  predicate('pen-style?', PEN_STYLE),
  predicate('pen-cap?', PEN_CAP),
  predicate('pen-join?', PEN_JOIN),
]
