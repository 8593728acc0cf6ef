// Racket's kinds of number, and the conversions between them. Each number has one representation.
import { ProgramError } from '../errors'
import { RACKET_LIMITS, requireNumberBits } from '../limits'

/** A fraction in lowest terms, whose denominator is at least 2. */
export class Ratio {
  constructor(
    readonly numerator: bigint,
    readonly denominator: bigint,
  ) {}
}

/** An inexact number. It is boxed because a plain `number` is an exact integer. */
export class Flonum {
  constructor(readonly value: number) {}
}

/** Its imaginary part is not an exact zero, and both parts are exact or both are inexact. */
export class Complex {
  constructor(
    readonly real: Real,
    readonly imaginary: Real,
  ) {}
}

/** A `bigint` is used only beyond the safe range of `number`. */
export type ExactInteger = number | bigint
export type Exact = ExactInteger | Ratio
export type Real = Exact | Flonum
export type RacketNumber = Real | Complex

const MAX_SAFE = BigInt(Number.MAX_SAFE_INTEGER)
const TOO_LARGE = 1n << BigInt(RACKET_LIMITS.numberBits)
const TOO_SMALL = -TOO_LARGE

export function isExactInteger(value: unknown): value is ExactInteger {
  return typeof value === 'number' || typeof value === 'bigint'
}

export function isReal(value: unknown): value is Real {
  return isExactInteger(value) || value instanceof Flonum || value instanceof Ratio
}

export function isNumber(value: unknown): value is RacketNumber {
  return isReal(value) || value instanceof Complex
}

export function isInteger(value: unknown): value is ExactInteger | Flonum {
  return isExactInteger(value) || (value instanceof Flonum && Number.isInteger(value.value))
}

export function isRational(value: unknown): value is Real {
  return value instanceof Flonum ? Number.isFinite(value.value) : isReal(value)
}

export function isInexact(number: RacketNumber): boolean {
  return (number instanceof Complex ? number.real : number) instanceof Flonum
}

export function makeInteger(value: bigint): ExactInteger {
  if (value <= MAX_SAFE && value >= -MAX_SAFE) return Number(value)
  if (value >= TOO_LARGE || value <= TOO_SMALL) requireNumberBits(Infinity)
  return value
}

export function greatestCommonDivisor(a: bigint, b: bigint): bigint {
  while (b !== 0n) [a, b] = [b, a % b]
  return a < 0n ? -a : a
}

export function makeFraction(numerator: bigint, denominator: bigint): Exact {
  const divisor = greatestCommonDivisor(numerator, denominator) * (denominator < 0n ? -1n : 1n)
  const [top, bottom] = [makeInteger(numerator / divisor), makeInteger(denominator / divisor)]
  return bottom === 1 ? top : new Ratio(BigInt(top), BigInt(bottom))
}

export function makeComplex(real: Real, imaginary: Real): RacketNumber {
  if (imaginary === 0) return real
  const isMixed = isInexact(real) || isInexact(imaginary)
  return isMixed ? new Complex(toFlonum(real), toFlonum(imaginary)) : new Complex(real, imaginary)
}

/** The numerator and the denominator. */
export function fractionOf(number: Exact): [bigint, bigint] {
  return number instanceof Ratio ? [number.numerator, number.denominator] : [BigInt(number), 1n]
}

/** The real and the imaginary part. */
export function partsOf(number: RacketNumber): [Real, Real] {
  return number instanceof Complex ? [number.real, number.imaginary] : [number, 0]
}

/** Rounded up to a multiple of four. */
export function bitLength(value: bigint): number {
  return (value < 0n ? -value : value).toString(16).length * 4
}

/** The nearest double. */
export function toDouble(number: Real): number {
  if (number instanceof Flonum) return number.value
  if (!(number instanceof Ratio)) return Number(number)
  const { numerator, denominator } = number
  if (numerator < 0n) return -toDouble(new Ratio(-numerator, denominator))
  if (numerator <= MAX_SAFE && denominator <= MAX_SAFE)
    return Number(numerator) / Number(denominator)
  // The quotient gets more bits than a double has, and the last one records any remainder.
  const shift = 64 + bitLength(denominator) - bitLength(numerator)
  const top = shift > 0 ? numerator << BigInt(shift) : numerator
  const bottom = shift > 0 ? denominator : denominator << BigInt(-shift)
  const quotient = Number((top / bottom) | (top % bottom === 0n ? 0n : 1n))
  const half = Math.trunc(shift / 2)
  return quotient * 2 ** -half * 2 ** (half - shift)
}

export function toFlonum(number: Real): Flonum {
  return number instanceof Flonum ? number : new Flonum(toDouble(number))
}

export function toExact(number: Real): Exact {
  if (!(number instanceof Flonum)) return number
  let { value } = number
  if (!Number.isFinite(value))
    throw new ProgramError('exact: no exact representation for an infinite or undefined number')
  let denominator = 1n
  for (; !Number.isInteger(value); value *= 2) denominator *= 2n
  return makeFraction(BigInt(value), denominator)
}
