// Operations on integers. An inexact integer is allowed, and makes the result inexact.
import { ProgramError } from '../errors'
import { bitLength, fractionOf, greatestCommonDivisor, isInexact, makeInteger } from './tower'
import { toExact, toFlonum, type Real } from './tower'

type IntegerOperation = (a: Real, b: Real) => Real

export function toBigInt(integer: Real): bigint {
  return fractionOf(toExact(integer))[0]
}

function onIntegers(operate: (a: bigint, b: bigint) => bigint): IntegerOperation {
  return (a, b) => {
    const result = makeInteger(operate(toBigInt(a), toBigInt(b)))
    return isInexact(a) || isInexact(b) ? toFlonum(result) : result
  }
}

function division(name: string, operate: (a: bigint, b: bigint) => bigint): IntegerOperation {
  const operation = onIntegers((a, b) => {
    if (b === 0n) throw new ProgramError(`${name}: division by zero`)
    return operate(a, b)
  })
  return (a, b) => (a === 0 && toBigInt(b) !== 0n ? 0 : operation(a, b))
}

export const quotient = division('quotient', (a, b) => a / b)
export const remainder = division('remainder', (a, b) => a % b)
/** The result has the divisor's sign. */
export const modulo = division('modulo', (a, b) => ((a % b) + b) % b)
export const gcd = onIntegers(greatestCommonDivisor)

export const lcm = onIntegers((a, b) => {
  const product = a * b
  return product && (product < 0n ? -product : product) / greatestCommonDivisor(a, b)
})

/** The largest integer whose square is at most `square`, by Newton's method. */
export function integerRoot(square: bigint): bigint {
  if (square === 0n) return 0n
  let root = 1n << BigInt(bitLength(square) / 2)
  for (;;) {
    const better = (root + square / root) / 2n
    if (better >= root) return root
    root = better
  }
}
