// The kinds of argument that the image primitives take.
import { contract, refined, type Contract } from '../primitives/define'
import { double, listOf, oneOf } from '../primitives/contracts'
import { instanceOf, POSN } from '../primitives/structures'
import type { StructureType, Value } from '../values'
import type { PulledCorner } from './figures'
import type { XY } from './geometry'
import { RacketImage } from './image'

export const PULLED_POINT: StructureType = {
  name: 'pulled-point',
  fieldNames: ['lpull', 'langle', 'x', 'y', 'rpull', 'rangle'],
}

export const IMAGE = contract('an image', (value) => value instanceof RacketImage)
export const COORDINATE = double('a real number', () => true)
export const LENGTH = double('a non negative real number', (value) => !(value < 0))
export const FACTOR = double('a positive real number', (value) => value > 0)
/** From 0 up to 360. */
export const ANGLE = refined(
  'an angle in degrees',
  double('', Number.isFinite),
  (degrees) => ((degrees % 360) + 360) % 360,
)
export const X_PLACE = oneOf('an x-place', ['left', 'right', 'middle', 'center', 'pinhole'])
export const Y_PLACE = oneOf('a y-place', [
  'top',
  'bottom',
  'middle',
  'center',
  'baseline',
  'pinhole',
])

export function countFrom(least: number, expected: string): Contract<number> {
  return double(expected, (value) => Number.isInteger(value) && value >= least)
}

function coordinatesOf(values: readonly Value[]): number[] {
  return values.flatMap((value) => COORDINATE.accept(value) ?? [])
}

export const POINT = refined(
  'a posn with real coordinates',
  instanceOf(POSN),
  ({ fields }): XY | undefined => {
    const [x, y] = coordinatesOf(fields)
    return x === undefined || y === undefined ? undefined : [x, y]
  },
)

export function pulledCorner([
  leftPull = 0,
  leftAngle = 0,
  x = 0,
  y = 0,
  rightPull = 0,
  rightAngle = 0,
]: readonly number[]): PulledCorner {
  return { at: [x, y], before: [leftPull, leftAngle], after: [rightPull, rightAngle] }
}

const PULLED = refined('', instanceOf(PULLED_POINT), ({ fields }) =>
  pulledCorner(coordinatesOf(fields)),
)
const PLAIN = refined('', POINT, (at): PulledCorner => ({ at }))

export const CORNERS = listOf(
  'a list of at least three posns or pulled-points',
  { expected: '', accept: (value) => PLAIN.accept(value) ?? PULLED.accept(value) },
  3,
)
