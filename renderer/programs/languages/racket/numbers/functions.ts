// Roots, powers and trigonometry. A result is exact where Racket's is.
import { MissingFeature, ProgramError } from '../errors'
import { requireNumberBits } from '../limits'
import { absolute, add, compare, divide, multiply, negate, subtract } from './arithmetic'
import * as doubles from './doubles'
import { integerRoot } from './integers'
import { Complex, Flonum, fractionOf, isExactInteger, isInexact, isInteger } from './tower'
import { bitLength, makeComplex, makeFraction, partsOf, Ratio, toDouble } from './tower'
import type { ExactInteger, RacketNumber, Real } from './tower'

function rootOfPositive(number: Real): Real {
  if (number instanceof Flonum) return new Flonum(Math.sqrt(number.value))
  const [numerator, denominator] = fractionOf(number)
  const [top, bottom] = [integerRoot(numerator), integerRoot(denominator)]
  if (top * top === numerator && bottom * bottom === denominator) return makeFraction(top, bottom)
  const root = Math.sqrt(toDouble(number))
  return new Flonum(root === Infinity ? toDouble(makeFraction(top, bottom)) : root)
}

export function squareRoot(number: RacketNumber): RacketNumber {
  if (number instanceof Complex) {
    const half = (sum: Real): Real => rootOfPositive(divide(sum, 2))
    const length = magnitude(number)
    const up = half(subtract(length, number.real))
    const isBelow = compare(number.imaginary, 0) < 0
    return makeComplex(half(add(length, number.real)), isBelow ? negate(up) : up)
  }
  const isNegative = compare(number, 0) < 0
  return isNegative ? makeComplex(0, rootOfPositive(negate(number))) : rootOfPositive(number)
}

export function magnitude(number: RacketNumber): Real {
  if (!(number instanceof Complex)) return absolute(number)
  const { real, imaginary } = number
  return rootOfPositive(add(multiply(real, real), multiply(imaginary, imaginary)))
}

/** The direction of the point (x, y). */
export function direction(y: Real, x: Real): Real {
  if (y === 0 && x === 0) throw new ProgramError('atan2: undefined for values 0 and 0')
  if (y === 0 && compare(x, 0) > 0) return 0
  return new Flonum(doubles.atan2(toDouble(y), toDouble(x)))
}

export function fromPolar(length: Real, angle: Real): RacketNumber {
  if (angle === 0) return length
  const along = (wave: (x: number) => number): Real =>
    multiply(length, new Flonum(wave(toDouble(angle))))
  return makeComplex(along(doubles.cos), along(doubles.sin))
}

export function exponential(number: RacketNumber): RacketNumber {
  if (number === 0) return 1
  const [real, imaginary] = partsOf(number)
  return fromPolar(new Flonum(doubles.exp(toDouble(real))), imaginary)
}

export function logarithm(number: RacketNumber): RacketNumber {
  if (number === 0) throw new ProgramError('log: division by zero')
  if (number === 1) return 0
  const [real, imaginary] = partsOf(number)
  const size = magnitude(number)
  // An integer can be too large for a double, although its logarithm is not.
  const excess = typeof size === 'bigint' ? Math.max(0, bitLength(size) - 1020) : 0
  const scaled = typeof size === 'bigint' ? size >> BigInt(excess) : size
  const length = new Flonum(doubles.ln(toDouble(scaled)) + excess * Math.LN2)
  const isOnAxis = imaginary === 0 && !(compare(real, 0) < 0)
  return isOnAxis ? length : makeComplex(length, direction(imaginary, real))
}

/** By repeated squaring. */
function integerPower(base: RacketNumber, exponent: ExactInteger): RacketNumber {
  if (exponent < 0) return divide(1, integerPower(base, -exponent))
  requireNumberBits(bitLength(BigInt(exponent)) * 100)
  let result: RacketNumber = 1
  for (const bit of exponent.toString(2)) {
    result = multiply(result, result)
    if (bit === '1') result = multiply(result, base)
  }
  return result
}

export function power(base: RacketNumber, exponent: RacketNumber): RacketNumber {
  if (exponent === 0 || base === 1) return 1
  if (isExactInteger(exponent) && !(base instanceof Flonum)) return integerPower(base, exponent)
  if (exponent instanceof Ratio && exponent.numerator === 1n && exponent.denominator === 2n)
    return squareRoot(base)
  if (base === 0) {
    const sign = compare(partsOf(exponent)[0], 0)
    if (sign < 0) throw new ProgramError('expt: division by zero')
    return sign === 0 && isInexact(exponent) ? new Flonum(1) : 0
  }
  const isOnLine = !(base instanceof Complex || exponent instanceof Complex)
  if (isOnLine && (!(compare(base, 0) < 0) || isInteger(exponent)))
    return new Flonum(doubles.pow(toDouble(base), toDouble(exponent)))
  return exponential(multiply(exponent, logarithm(base)))
}

/** A function of a real number that has an exact result for one exact argument. */
export function realFunction(
  name: string,
  compute: (x: number) => number,
  [argument, result]: readonly [number, number],
): (number: RacketNumber) => RacketNumber {
  return (number) => {
    if (number === argument) return result
    const x = number instanceof Complex ? undefined : toDouble(number)
    const y = x === undefined ? NaN : compute(x)
    if (x === undefined || (Number.isNaN(y) && Number.isFinite(x)))
      throw new MissingFeature(`Tickworld’s ${name} does not work with complex numbers.`)
    return new Flonum(y)
  }
}
