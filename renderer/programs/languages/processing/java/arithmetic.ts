// Java's operators and casts on primitives. The checker folds constants with them too.
import { fail } from '../errors'
import { EXCEPTIONS } from '../messages'
import type { Primitive } from './types'

type Operators<Operand> = Readonly<Record<string, (a: Operand, b: Operand) => Operand | boolean>>
type Scalar = number | bigint | boolean

const { fround } = Math
const long = (value: bigint): bigint => BigInt.asIntN(64, value)
const divisor = <Whole>(value: Whole): Whole => value || fail(EXCEPTIONS.divisionByZero)

const COMPARISONS = {
  '<': (a: Scalar, b: Scalar) => a < b,
  '>': (a: Scalar, b: Scalar) => a > b,
  '<=': (a: Scalar, b: Scalar) => a <= b,
  '>=': (a: Scalar, b: Scalar) => a >= b,
  '==': (a: Scalar, b: Scalar) => a === b,
  '!=': (a: Scalar, b: Scalar) => a !== b,
}

const INT: Operators<number> = {
  ...COMPARISONS,
  '+': (a, b) => (a + b) | 0,
  '-': (a, b) => (a - b) | 0,
  '*': (a, b) => Math.imul(a, b),
  '/': (a, b) => (a / divisor(b)) | 0,
  '%': (a, b) => (a % divisor(b)) | 0,
  '&': (a, b) => a & b,
  '|': (a, b) => a | b,
  '^': (a, b) => a ^ b,
  '<<': (a, b) => a << b,
  '>>': (a, b) => a >> b,
  '>>>': (a, b) => (a >>> b) | 0,
}

const LONG: Operators<bigint> = {
  ...COMPARISONS,
  '+': (a, b) => long(a + b),
  '-': (a, b) => long(a - b),
  '*': (a, b) => long(a * b),
  '/': (a, b) => long(a / divisor(b)),
  '%': (a, b) => a % divisor(b),
  '&': (a, b) => a & b,
  '|': (a, b) => a | b,
  '^': (a, b) => a ^ b,
  '<<': (a, b) => long(a << (b & 63n)),
  '>>': (a, b) => a >> (b & 63n),
  '>>>': (a, b) => long(BigInt.asUintN(64, a) >> (b & 63n)),
}

const FLOAT: Operators<number> = {
  ...COMPARISONS,
  '+': (a, b) => fround(a + b),
  '-': (a, b) => fround(a - b),
  '*': (a, b) => fround(a * b),
  '/': (a, b) => fround(a / b),
  '%': (a, b) => a % b,
}

const DOUBLE: Operators<number> = {
  ...COMPARISONS,
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  '/': (a, b) => a / b,
  '%': (a, b) => a % b,
}

const BOOLEAN: Operators<boolean> = {
  '==': (a, b) => a === b,
  '!=': (a, b) => a !== b,
  '^': (a, b) => a !== b,
  '&': (a, b) => a && b,
  '|': (a, b) => a || b,
  '&&': (a, b) => a && b,
  '||': (a, b) => a || b,
}

const BINARY: Partial<Record<Primitive, Readonly<Record<string, unknown>>>> = {
  int: INT,
  long: LONG,
  float: FLOAT,
  double: DOUBLE,
  boolean: BOOLEAN,
}

const UNARY: Partial<Record<Primitive, Readonly<Record<string, unknown>>>> = {
  int: { '-': (a: number) => -a | 0, '~': (a: number) => ~a },
  long: { '-': (a: bigint) => long(-a), '~': (a: bigint) => ~a },
  float: { '-': (a: number) => -a },
  double: { '-': (a: number) => -a },
  boolean: { '!': (a: boolean) => !a },
}

export type PrimitiveOperation = (a: unknown, b?: unknown) => Scalar

/** Both operands have this type. There is none if the type lacks the operator. */
export function binaryOperation(operator: string, type: Primitive): PrimitiveOperation | undefined {
  return BINARY[type]?.[operator] as PrimitiveOperation | undefined
}

export function unaryOperation(operator: string, type: Primitive): PrimitiveOperation | undefined {
  return UNARY[type]?.[operator] as PrimitiveOperation | undefined
}

/** A decimal that is too large becomes the largest int, and NaN becomes 0. */
export function toInt(value: number): number {
  return value >= 0x7fffffff ? 0x7fffffff : value <= -0x80000000 ? -0x80000000 : value | 0
}

export function toLong(value: number): bigint {
  if (Math.abs(value) >= 2 ** 63) return value > 0 ? 2n ** 63n - 1n : -(2n ** 63n)
  return BigInt(Math.trunc(value) || 0)
}

/** Going through a double would round twice. A set lowest bit stands for the bits that are cut. */
function longToFloat(value: bigint): number {
  const isExact = Number.isSafeInteger(Number(value)) || (value & 0xfffn) === 0n
  return fround(Number(isExact ? value : (value & ~0xfffn) | 0x800n))
}

const FROM_INT: Partial<Record<Primitive, (value: number) => Scalar>> = {
  byte: (value) => (value << 24) >> 24,
  short: (value) => (value << 16) >> 16,
  char: (value) => value & 0xffff,
}

/** There is none if the value stays as it is. */
export function castOperation(from: Primitive, to: Primitive): PrimitiveOperation | undefined {
  if (from === to) return undefined
  const narrow = FROM_INT[to] ?? ((value: number) => value)
  const cast = (): ((value: never) => Scalar) | undefined => {
    if (to === 'long') return toLong
    if (to === 'float') return from === 'long' ? longToFloat : fround
    if (to === 'double') return from === 'long' ? Number : undefined
    if (from === 'long') return (value: bigint) => narrow(Number(BigInt.asIntN(32, value)))
    if (from !== 'float' && from !== 'double') return FROM_INT[to]
    return to === 'int' ? toInt : (value: number) => narrow(toInt(value))
  }
  return cast() as PrimitiveOperation | undefined
}
