// The primitives that make one shape from its measures.
import { ProgramError } from '../errors'
import type { BuiltIn } from '../evaluator/procedures'
import { acos, sin } from '../numbers/doubles'
import { greatestCommonDivisor } from '../numbers/tower'
import { double } from '../primitives/contracts'
import { predicate, primitive, type Contract } from '../primitives/define'
import { ANGLE, COORDINATE, CORNERS, countFrom, FACTOR, LENGTH } from './contracts'
import { boxImage, polygonImage, requireCornerCount, type PulledCorner } from './figures'
import { distanceBetween, polar, type XY } from './geometry'
import type { FigureStyle, RacketImage } from './image'
import { MODE, STROKE, styleOf } from './paint'

const SIDE_COUNT = countFrom(3, 'a side-count')
const STEP_COUNT = countFrom(1, 'a step-count')
const POINT_COUNT = countFrom(2, 'an integer greater than or equal to 2')
const OPENING = double('an angle between 0 and 360', (degrees) => degrees > 0 && degrees < 360)
const ORIGIN: XY = [0, 0]

type Measures = readonly Contract<number>[]
type NumbersFor<List extends Measures> = { [At in keyof List]: number }

/** Its measures are followed by a mode, and by a colour or a pen. */
function shape<const List extends Measures>(
  name: string,
  measures: List,
  make: (style: FigureStyle, ...numbers: NumbersFor<List>) => RacketImage,
): BuiltIn {
  const contracts: readonly Contract<unknown>[] = [...measures, MODE, STROKE]
  return primitive(name, contracts, (...accepted) => {
    const [mode, stroke] = accepted.slice(-2) as ['outline' | number, FigureStyle]
    return make(styleOf(name, mode, stroke), ...(accepted.slice(0, -2) as NumbersFor<List>))
  })
}

function polygonShape<const List extends Measures>(
  name: string,
  measures: List,
  cornersFor: (...numbers: NumbersFor<List>) => XY[],
): BuiltIn {
  return shape(name, measures, (style, ...numbers) =>
    polygonImage(
      cornersFor(...numbers).map((at) => ({ at })),
      style,
    ),
  )
}

function regularCorners(side: number, count: number): XY[] {
  requireCornerCount(count)
  let [x, y] = ORIGIN
  return Array.from({ length: count }, (_, at) => {
    const corner: XY = [x, y]
    const [dx, dy] = polar(side, (-360 * at) / count)
    ;[x, y] = [x + dx, y + dy]
    return corner
  })
}

function starCorners(side: number, count: number, step: number): XY[] {
  if (step >= count || greatestCommonDivisor(BigInt(count), BigInt(step)) !== 1n)
    throw new ProgramError(
      'star-polygon: expects a step-count that is smaller than the side-count, and relatively prime to it',
    )
  const corners = regularCorners(side, count)
  return corners.map((corner, at) => corners[(at * step) % count] ?? corner)
}

function radialCorners(count: number, inner: number, outer: number): XY[] {
  requireCornerCount(2 * count)
  return Array.from({ length: 2 * count }, (_, at) =>
    polar((at % 2 ? outer : inner) - 1, (-180 * at) / count),
  )
}

/** An arc of one corner for each degree looks round at any size that fits a window. */
function wedgeCorners(radius: number, opening: number): XY[] {
  const arc = Array.from({ length: Math.ceil(opening) }, (_, degrees) => polar(radius, -degrees))
  return [ORIGIN, ...arc, polar(radius, -opening)]
}

/** Two sides of one length, which hang from the origin and open by this angle. */
function legs(side: number, angle: number): [XY, XY] {
  return [polar(side, 90 - angle / 2), polar(side, 90 + angle / 2)]
}

// In a triangle, the sides a, b and c lie opposite the angles A, B and C.

function fromAngleA(A: number, b: number, c: number): XY[] {
  if (!Number.isFinite(A + b + c))
    throw new ProgramError('the given sides and angles will not form a triangle')
  return [ORIGIN, [c, 0], polar(b, A)]
}

function fromSides(a: number, b: number, c: number): XY[] {
  return fromAngleA((acos((b * b + c * c - a * a) / (2 * b * c)) * 180) / Math.PI, b, c)
}

function thirdSide(one: number, other: number, angle: number): number {
  return distanceBetween([one, 0], polar(other, angle))
}

/** By the law of sines, from one side and the angle opposite to it. */
function fromAngles(A: number, B: number, side: number, opposite: number): XY[] {
  const sine = (degrees: number): number => sin((degrees / 180) * Math.PI)
  return fromAngleA(
    A,
    (side * sine(B)) / sine(opposite),
    (side * sine(180 - A - B)) / sine(opposite),
  )
}

export const SHAPE_PRIMITIVES: readonly BuiltIn[] = [
  shape('circle', [LENGTH], (style, radius) => boxImage('oval', 2 * radius, 2 * radius, style)),
  shape('ellipse', [LENGTH, LENGTH], (style, width, height) =>
    boxImage('oval', width, height, style),
  ),
  shape('square', [LENGTH], (style, side) => boxImage('rectangle', side, side, style)),
  shape('rectangle', [LENGTH, LENGTH], (style, width, height) =>
    boxImage('rectangle', width, height, style),
  ),
  polygonShape('wedge', [FACTOR, OPENING], wedgeCorners),
  polygonShape('rhombus', [LENGTH, ANGLE], (side, angle) => {
    const [right, left] = legs(side, angle)
    return [ORIGIN, right, [right[0] + left[0], right[1] + left[1]], left]
  }),

  polygonShape('triangle', [LENGTH], (side) => regularCorners(side, 3)),
  polygonShape('right-triangle', [LENGTH, LENGTH], (width, height) => [
    [0, -height],
    ORIGIN,
    [width, 0],
  ]),
  polygonShape('isosceles-triangle', [LENGTH, ANGLE], (side, angle) => [
    ORIGIN,
    ...legs(side, angle),
  ]),
  polygonShape('triangle/sss', [LENGTH, LENGTH, LENGTH], fromSides),
  polygonShape('triangle/ass', [ANGLE, LENGTH, LENGTH], fromAngleA),
  polygonShape('triangle/sas', [LENGTH, ANGLE, LENGTH], (a, B, c) =>
    fromSides(a, thirdSide(a, c, B), c),
  ),
  polygonShape('triangle/ssa', [LENGTH, LENGTH, ANGLE], (a, b, C) =>
    fromSides(a, b, thirdSide(a, b, C)),
  ),
  polygonShape('triangle/aas', [ANGLE, ANGLE, LENGTH], (A, B, c) =>
    fromAngles(A, B, c, 180 - A - B),
  ),
  polygonShape('triangle/asa', [ANGLE, LENGTH, ANGLE], (A, b, C) =>
    fromAngles(A, 180 - A - C, b, 180 - A - C),
  ),
  polygonShape('triangle/saa', [LENGTH, ANGLE, ANGLE], (a, B, C) =>
    fromAngles(180 - B - C, B, a, 180 - B - C),
  ),

  polygonShape('regular-polygon', [LENGTH, SIDE_COUNT], regularCorners),
  polygonShape('star', [LENGTH], (side) => starCorners(side, 5, 2)),
  polygonShape('star-polygon', [LENGTH, SIDE_COUNT, STEP_COUNT], starCorners),
  polygonShape('radial-star', [POINT_COUNT, LENGTH, LENGTH], radialCorners),
  shape(
    'pulled-regular-polygon',
    [LENGTH, SIDE_COUNT, COORDINATE, ANGLE],
    (style, side, count, pull, angle) => {
      const bend = (at: XY): PulledCorner => ({ at, before: [pull, angle], after: [pull, -angle] })
      return polygonImage(regularCorners(side, count).map(bend), style)
    },
  ),
  primitive('polygon', [CORNERS, MODE, STROKE], (corners, mode, stroke) =>
    polygonImage(corners, styleOf('polygon', mode, stroke)),
  ),

  predicate('angle?', ANGLE),
  predicate('side-count?', SIDE_COUNT),
  predicate('step-count?', STEP_COUNT),
]
