// The four operations, comparison and rounding. Each starts with the common case of small integers.
import { ProgramError } from '../errors'
import { Complex, Flonum, fractionOf, makeComplex, makeFraction, makeInteger } from './tower'
import { partsOf, Ratio, toDouble, toExact } from './tower'
import type { RacketNumber, Real } from './tower'

export function add(a: Real, b: Real): Real
export function add(a: RacketNumber, b: RacketNumber): RacketNumber
export function add(a: RacketNumber, b: RacketNumber): RacketNumber {
  if (typeof a === 'number' && typeof b === 'number' && Number.isSafeInteger(a + b)) return a + b
  if (a === 0 || b === 0) return a === 0 ? b : a
  if (a instanceof Complex || b instanceof Complex) {
    const [[p, q], [r, s]] = [partsOf(a), partsOf(b)]
    return makeComplex(add(p, r), add(q, s))
  }
  if (a instanceof Flonum || b instanceof Flonum) return new Flonum(toDouble(a) + toDouble(b))
  const [[p, q], [r, s]] = [fractionOf(a), fractionOf(b)]
  return makeFraction(p * s + r * q, q * s)
}

export function negate(a: Real): Real
export function negate(a: RacketNumber): RacketNumber
export function negate(a: RacketNumber): RacketNumber {
  if (typeof a === 'number') return 0 - a
  if (typeof a === 'bigint') return -a
  if (a instanceof Flonum) return new Flonum(-a.value)
  if (a instanceof Ratio) return new Ratio(-a.numerator, a.denominator)
  return new Complex(negate(a.real), negate(a.imaginary))
}

export function subtract(a: Real, b: Real): Real
export function subtract(a: RacketNumber, b: RacketNumber): RacketNumber
export function subtract(a: RacketNumber, b: RacketNumber): RacketNumber {
  return add(a, negate(b))
}

/** An exact zero times anything is an exact zero. */
export function multiply(a: Real, b: Real): Real
export function multiply(a: RacketNumber, b: RacketNumber): RacketNumber
export function multiply(a: RacketNumber, b: RacketNumber): RacketNumber {
  if (a === 0 || b === 0) return 0
  if (typeof a === 'number' && typeof b === 'number' && Number.isSafeInteger(a * b)) return a * b
  if (a instanceof Complex || b instanceof Complex) {
    const [[p, q], [r, s]] = [partsOf(a), partsOf(b)]
    const real = subtract(multiply(p, r), multiply(q, s))
    return makeComplex(real, add(multiply(p, s), multiply(q, r)))
  }
  if (a instanceof Flonum || b instanceof Flonum) return new Flonum(toDouble(a) * toDouble(b))
  const [[p, q], [r, s]] = [fractionOf(a), fractionOf(b)]
  return makeFraction(p * r, q * s)
}

export function divide(a: Real, b: Real): Real
export function divide(a: RacketNumber, b: RacketNumber): RacketNumber
export function divide(a: RacketNumber, b: RacketNumber): RacketNumber {
  if (b === 0) throw new ProgramError('/: division by zero')
  if (a === 0) return 0
  if (typeof a === 'number' && typeof b === 'number' && a % b === 0) return a / b
  if (b instanceof Complex) {
    const square = add(multiply(b.real, b.real), multiply(b.imaginary, b.imaginary))
    return divide(multiply(a, conjugate(b)), square)
  }
  if (a instanceof Complex) return makeComplex(divide(a.real, b), divide(a.imaginary, b))
  if (a instanceof Flonum || b instanceof Flonum) return new Flonum(toDouble(a) / toDouble(b))
  const [[p, q], [r, s]] = [fractionOf(a), fractionOf(b)]
  return makeFraction(p * s, q * r)
}

export function conjugate(a: RacketNumber): RacketNumber {
  return a instanceof Complex ? new Complex(a.real, negate(a.imaginary)) : a
}

/** Negative, zero or positive, or NaN if either is not a number. */
export function compare(a: Real, b: Real): number {
  if (typeof a === 'number' && typeof b === 'number') return a - b
  const [x, y] = [toDouble(a), toDouble(b)]
  if (x !== y) return x - y
  if (a instanceof Flonum && b instanceof Flonum) return 0
  // Different numbers can have the same nearest double.
  if (a instanceof Flonum && !Number.isFinite(x)) return x
  if (b instanceof Flonum && !Number.isFinite(y)) return -y
  const [[p, q], [r, s]] = [fractionOf(toExact(a)), fractionOf(toExact(b))]
  return Number(p * s - r * q)
}

export function areEqualNumbers(a: RacketNumber, b: RacketNumber): boolean {
  if (!(a instanceof Complex || b instanceof Complex)) return compare(a, b) === 0
  const [[p, q], [r, s]] = [partsOf(a), partsOf(b)]
  return compare(p, r) === 0 && compare(q, s) === 0
}

export function absolute(a: Real): Real {
  if (a instanceof Flonum) return new Flonum(Math.abs(a.value))
  return compare(a, 0) < 0 ? negate(a) : a
}

export function floor(a: Real): Real {
  if (a instanceof Flonum) return new Flonum(Math.floor(a.value))
  if (!(a instanceof Ratio)) return a
  return makeInteger(a.numerator / a.denominator - (a.numerator < 0n ? 1n : 0n))
}

export function ceiling(a: Real): Real {
  return negate(floor(negate(a)))
}

/** A half goes to the even neighbour. */
export function roundToEven(value: number): number {
  const nearest = Math.round(value)
  return nearest - value === 0.5 && nearest % 2 !== 0 ? nearest - 1 : nearest
}

export function round(a: Real): Real {
  if (a instanceof Flonum) return new Flonum(roundToEven(a.value))
  if (!(a instanceof Ratio)) return a
  const nearest = floor(add(a, new Ratio(1n, 2n)))
  const isOddHalf = a.denominator === 2n && fractionOf(toExact(nearest))[0] % 2n !== 0n
  return isOddHalf ? subtract(nearest, 1) : nearest
}
