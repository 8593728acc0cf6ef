// The primitives that draw lines, curves, frames and text.
import type { BuiltIn } from '../evaluator/procedures'
import { ANY, double, oneOf, REAL, STRING } from '../primitives/contracts'
import { optional, predicate, primitive } from '../primitives/define'
import { structureReaders } from '../primitives/structures'
import { Structure } from '../values'
import { addFigure, crop, drawOnScene, join } from './combine'
import { ANGLE, COORDINATE, CORNERS, IMAGE, LENGTH, POINT, PULLED_POINT } from './contracts'
import { boxImage, curveFigure, polygonFigure, polygonImage } from './figures'
import { cornersOf, edgesOf, type XY } from './geometry'
import { RacketImage, type ImageFigure, type FigureStyle } from './image'
import { traceFigure } from './outlines'
import { COLOUR, MODE, STROKE, styleOf } from './paint'
import { textImage } from './text'

const XY_PAIR = [COORDINATE, COORDINATE] as const
const CURVE_END = [...XY_PAIR, ANGLE, COORDINATE] as const
const FONT_SIZE = double(
  'a font-size',
  (size) => Number.isInteger(size) && size >= 1 && size <= 255,
)
const FAMILY = oneOf('a family', [
  'default',
  'decorative',
  'roman',
  'script',
  'swiss',
  'modern',
  'symbol',
  'system',
])
const SLANT = oneOf('a style', ['normal', 'italic', 'slant'])
const WEIGHT = oneOf('a weight', ['normal', 'bold', 'light'])
const FACES: Readonly<Record<string, string>> = { roman: 'serif', modern: 'monospace' }
const BLACK = '#000000'

/** `margin` is what the pen adds on every side. */
function addTraced(image: RacketImage, figure: ImageFigure, margin: number): RacketImage {
  const { left, top, right, bottom } = edgesOf(traceFigure(figure))
  return addFigure(image, figure, [left - margin, top - margin], [right + margin, bottom + margin])
}

function lineFigure(from: XY, to: XY, style: FigureStyle): ImageFigure {
  return { kind: 'line', points: [from, to], style }
}

function curvePrimitive(
  name: string,
  add: (image: RacketImage, curve: ImageFigure) => RacketImage,
): BuiltIn {
  return primitive(
    name,
    [IMAGE, ...CURVE_END, ...CURVE_END, STROKE],
    (image, x, y, angle, pull, u, v, endAngle, endPull, stroke) => {
      const style = name === 'add-solid-curve' ? styleOf(name, 255, stroke) : stroke
      const curve = curveFigure(
        { at: [x, y], angle, pull },
        { at: [u, v], angle: endAngle, pull: endPull },
        style,
      )
      return add(image, curve)
    },
  )
}

function addCurve(image: RacketImage, curve: ImageFigure): RacketImage {
  return addTraced(image, curve, (curve.style.width ?? 0) / 2)
}

/** Only the inner half of its line shows. */
function border({ width, height }: RacketImage, outline: string): ImageFigure {
  return { kind: 'rectangle', points: cornersOf(width, height), style: { outline, width: 2 } }
}

function emptyScene(width: number, height: number, fill = '#ffffff'): RacketImage {
  const ground = boxImage('rectangle', width, height, { fill })
  return crop(drawOnScene(ground, border(ground, BLACK)), [0, 0], width, height)
}

export const DRAWING_PRIMITIVES: readonly BuiltIn[] = [
  primitive('line', [...XY_PAIR, STROKE], (x, y, stroke) => {
    const start: XY = [Math.max(0, -x), Math.max(0, -y)]
    const box = { width: Math.abs(x) + 1, height: Math.abs(y) + 1 }
    return new RacketImage(box, lineFigure(start, [start[0] + x, start[1] + y], stroke))
  }),
  primitive('add-line', [IMAGE, ...XY_PAIR, ...XY_PAIR, STROKE], (image, x, y, u, v, stroke) =>
    addTraced(image, lineFigure([x, y], [u, v], stroke), 0),
  ),
  primitive('scene+line', [IMAGE, ...XY_PAIR, ...XY_PAIR, STROKE], (scene, x, y, u, v, stroke) =>
    drawOnScene(scene, lineFigure([x, y], [u, v], stroke)),
  ),
  curvePrimitive('add-curve', addCurve),
  curvePrimitive('add-solid-curve', addCurve),
  curvePrimitive('scene+curve', drawOnScene),
  primitive('add-polygon', [IMAGE, CORNERS, MODE, STROKE], (image, corners, mode, stroke) => {
    const { left, top } = edgesOf(corners.map(({ at }) => at))
    return join(
      polygonImage(corners, styleOf('add-polygon', mode, stroke)),
      [-left, -top],
      image,
      'over',
    )
  }),
  primitive('scene+polygon', [IMAGE, CORNERS, MODE, STROKE], (scene, corners, mode, stroke) =>
    drawOnScene(scene, polygonFigure(corners, styleOf('scene+polygon', mode, stroke))),
  ),
  ...['pulled-point', 'make-pulled-point'].map((name) =>
    primitive(
      name,
      [REAL, REAL, REAL, REAL, REAL, REAL],
      (...fields) => new Structure(PULLED_POINT, fields),
    ),
  ),
  ...structureReaders(PULLED_POINT),
  predicate('real-valued-posn?', POINT),

  primitive('empty-scene', [LENGTH, LENGTH, optional(COLOUR)], emptyScene),
  primitive('frame', [IMAGE], (image) => drawOnScene(image, border(image, BLACK))),
  primitive('color-frame', [COLOUR, IMAGE], (colour, image) =>
    drawOnScene(image, border(image, colour)),
  ),

  primitive('text', [STRING, FONT_SIZE, COLOUR], (text, size, fill) =>
    textImage(text, size, { fill }),
  ),
  primitive(
    'text/font',
    [STRING, FONT_SIZE, COLOUR, ANY, FAMILY, SLANT, WEIGHT, ANY],
    (text, size, fill, face, family, slant, weight, underline) => {
      const [isBold, isItalic] = [weight === 'bold', slant !== 'normal']
      return textImage(text, size, {
        fill,
        face: STRING.accept(face)?.slice(0, 100) ?? FACES[family],
        style: isBold ? (isItalic ? 'bold italic' : 'bold') : isItalic ? 'italic' : undefined,
        isUnderlined: underline !== false || undefined,
      })
    },
  ),
]
