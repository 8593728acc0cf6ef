import type { BuiltIn } from '../evaluator/procedures'
import { requireNumberBits } from '../limits'
import { absolute, add, areEqualNumbers, ceiling, compare, conjugate } from '../numbers/arithmetic'
import { divide, floor, multiply, negate, round, subtract } from '../numbers/arithmetic'
import * as doubles from '../numbers/doubles'
import { direction, exponential, fromPolar, logarithm, magnitude } from '../numbers/functions'
import { power, realFunction, squareRoot } from '../numbers/functions'
import { gcd, integerRoot, lcm, modulo, quotient, remainder, toBigInt } from '../numbers/integers'
import { formatDecimal, formatNumber } from '../numbers/notation'
import {
  Flonum,
  fractionOf,
  isInexact,
  isRational,
  makeComplex,
  makeInteger,
} from '../numbers/tower'
import {
  partsOf,
  toDouble,
  toExact,
  toFlonum,
  type RacketNumber,
  type Real,
} from '../numbers/tower'
import { comparisons, isChain } from './comparisons'
import { double, INTEGER, NUMBER, REAL } from './contracts'
import { contract, demand, many, optional, predicate, primitive, refined } from './define'

const RATIONAL = contract('a rational', isRational)
const PLACES = double('a positive integer', (value) => Number.isInteger(value) && value > 0)
export const TOLERANCE = refined('a non-negative real', REAL, (real) =>
  compare(real, 0) >= 0 ? real : undefined,
)

export function areClose(a: RacketNumber, b: RacketNumber, tolerance: Real): boolean {
  return compare(magnitude(subtract(a, b)), tolerance) <= 0
}

/** The result is inexact if any of the arguments is. */
function likeArguments(result: Real, ...given: Real[]): Real {
  return given.some(isInexact) ? toFlonum(result) : result
}

function extreme(name: string, sign: number): BuiltIn {
  const better = (a: Real, b: Real): Real => {
    const order = compare(a, b) * sign
    return Number.isNaN(order) ? new Flonum(NaN) : likeArguments(order > 0 ? a : b, a, b)
  }
  return primitive(name, [many(REAL, 1)], (reals) => reals.reduce(better))
}

function onParts(convert: (part: Real) => Real): (number: RacketNumber) => RacketNumber {
  return (number) => {
    const [real, imaginary] = partsOf(number)
    return imaginary === 0 ? convert(real) : makeComplex(convert(real), convert(imaginary))
  }
}

function partOfFraction(name: string, which: 0 | 1): BuiltIn {
  return primitive(name, [RATIONAL], (real) =>
    likeArguments(makeInteger(fractionOf(toExact(real))[which]), real),
  )
}

function wave(name: string, compute: (x: number) => number, exactly: [number, number]): BuiltIn {
  return primitive(name, [NUMBER], realFunction(name, compute, exactly))
}

const arctangent = realFunction('atan', doubles.atan, [0, 0])

/** The beginners' levels want at least two arguments, since fewer are probably a mistake. */
export function arithmeticPrimitives(isBeginner: boolean): BuiltIn[] {
  const atLeast = (count: number): number => (isBeginner ? 2 : count)
  return [
    primitive('+', [many(NUMBER, atLeast(0))], (numbers) => numbers.reduce(add, 0)),
    primitive('*', [many(NUMBER, atLeast(0))], (numbers) => numbers.reduce(multiply, 1)),
    primitive('-', [NUMBER, many(NUMBER)], (first, others) =>
      others.length === 0 ? negate(first) : others.reduce(subtract, first),
    ),
    primitive('/', [NUMBER, many(NUMBER, atLeast(1) - 1)], (first, others) =>
      others.length === 0 ? divide(1, first) : others.reduce(divide, first),
    ),
    ...comparisons('#', REAL, compare, { min: 2, max: Infinity }).filter(
      ({ name }) => name !== '=',
    ),
    primitive('=', [many(NUMBER, atLeast(1))], (numbers) => isChain(numbers, areEqualNumbers)),
  ]
}

export const NUMBER_PRIMITIVES: readonly BuiltIn[] = [
  predicate('number?', NUMBER),
  predicate('complex?', NUMBER),
  predicate('real?', REAL),
  predicate('rational?', RATIONAL),
  predicate('integer?', INTEGER),
  primitive('exact?', [NUMBER], (number) => !isInexact(number)),
  primitive('inexact?', [NUMBER], isInexact),
  primitive('zero?', [NUMBER], (number) => areEqualNumbers(number, 0)),
  primitive('positive?', [REAL], (real) => compare(real, 0) > 0),
  primitive('negative?', [REAL], (real) => compare(real, 0) < 0),
  primitive('even?', [INTEGER], (integer) => toBigInt(integer) % 2n === 0n),
  primitive('odd?', [INTEGER], (integer) => toBigInt(integer) % 2n !== 0n),
  primitive('=~', [NUMBER, NUMBER, TOLERANCE], areClose),

  primitive('add1', [NUMBER], (number) => add(number, 1)),
  primitive('sub1', [NUMBER], (number) => subtract(number, 1)),
  primitive('abs', [REAL], absolute),
  primitive('sgn', [REAL], (real) => likeArguments(Math.sign(compare(real, 0)), real)),
  extreme('max', 1),
  extreme('min', -1),
  primitive('floor', [REAL], floor),
  primitive('ceiling', [REAL], ceiling),
  primitive('round', [REAL], round),
  partOfFraction('numerator', 0),
  partOfFraction('denominator', 1),
  primitive('exact->inexact', [NUMBER], onParts(toFlonum)),
  primitive('inexact->exact', [NUMBER], onParts(toExact)),

  primitive('quotient', [INTEGER, INTEGER], quotient),
  primitive('remainder', [INTEGER, INTEGER], remainder),
  primitive('modulo', [INTEGER, INTEGER], modulo),
  primitive('gcd', [many(INTEGER)], (integers) => integers.reduce<Real>(gcd, 0)),
  primitive('lcm', [many(INTEGER)], (integers) => integers.reduce<Real>(lcm, 1)),
  primitive('integer-sqrt', [INTEGER], (integer) => {
    const root = likeArguments(makeInteger(integerRoot(toBigInt(absolute(integer)))), integer)
    return compare(integer, 0) < 0 ? makeComplex(0, root) : root
  }),

  primitive('sqr', [NUMBER], (number) => multiply(number, number)),
  primitive('sqrt', [NUMBER], squareRoot),
  primitive('expt', [NUMBER, NUMBER], power),
  primitive('exp', [NUMBER], exponential),
  primitive('log', [NUMBER, optional(NUMBER)], (number, base) =>
    base === undefined ? logarithm(number) : divide(logarithm(number), logarithm(base)),
  ),
  wave('sin', doubles.sin, [0, 0]),
  wave('cos', doubles.cos, [0, 1]),
  wave('tan', doubles.tan, [0, 0]),
  wave('asin', doubles.asin, [0, 0]),
  wave('acos', doubles.acos, [1, 0]),
  wave('sinh', (x) => (doubles.exp(x) - doubles.exp(-x)) / 2, [0, 0]),
  primitive(
    'cosh',
    [REAL],
    (x) => new Flonum((doubles.exp(toDouble(x)) + doubles.exp(-toDouble(x))) / 2),
  ),
  primitive('atan', [NUMBER, optional(REAL)], (y, x) =>
    x === undefined ? arctangent(y) : direction(demand('atan', REAL, y, 0), x),
  ),

  primitive('make-rectangular', [REAL, REAL], makeComplex),
  primitive('make-polar', [REAL, REAL], fromPolar),
  primitive('real-part', [NUMBER], (number) => partsOf(number)[0]),
  primitive('imag-part', [NUMBER], (number) => partsOf(number)[1]),
  primitive('magnitude', [NUMBER], magnitude),
  primitive('angle', [NUMBER], (number) => direction(partsOf(number)[1], partsOf(number)[0])),
  primitive('conjugate', [NUMBER], conjugate),

  primitive('number->string', [NUMBER], formatNumber),
  primitive('number->string-digits', [RATIONAL, PLACES], (real, places) => {
    requireNumberBits(places * 4)
    const scaled = multiply(absolute(toExact(real)), makeInteger(10n ** BigInt(places)))
    const digits = formatDecimal(toBigInt(floor(add(scaled, divide(1, 2)))), places)
    return compare(real, 0) < 0 ? `-${digits}` : digits
  }),
]
