// The types of operators. An operation on constants is a constant.
import type { SourceLocation } from '../../../core/messages'
import { fail } from '../errors'
import { binaryOperation, unaryOperation } from '../java/arithmetic'
import { textOf } from '../java/numbers-as-text'
import { boxOf, isSubtype, primitiveOf } from '../java/subtypes'
import { isPrimitive, isString, OBJECT, STRING, symbolOf, typeName } from '../java/types'
import type { JavaType, Primitive } from '../java/types'
import { TYPES } from '../messages'
import { convert, fitsAsConstant, isCastable } from './conversions'
import type { TypedExpression } from './typed'

const COMPARISON = /^([<>]=?|[=!]=)$/
const SHIFT = /^(<<|>>>?)$/

/** The one type that operands are converted to. Nothing is computed in less than an `int`. */
function promote(...types: JavaType[]): Primitive | undefined {
  const primitives = types.map(primitiveOf)
  if (primitives.every((type) => type === 'boolean')) return 'boolean'
  if (primitives.some((type) => !type || type === 'boolean')) return undefined
  return (['double', 'float', 'long'] as const).find((type) => primitives.includes(type)) ?? 'int'
}

function reject(operator: string, at: SourceLocation, ...operands: TypedExpression[]): never {
  return fail(TYPES.badOperands(operator, ...operands.map(({ type }) => typeName(type))), at)
}

export function unary(
  operator: string,
  given: TypedExpression,
  at: SourceLocation,
): TypedExpression {
  const type = promote(given.type) ?? reject(operator, at, given)
  const operand = convert(given, type)
  if (operator === '+' && type !== 'boolean') return operand
  const apply = unaryOperation(operator, type) ?? reject(operator, at, given)
  return operand.kind === 'constant'
    ? { at, type, kind: 'constant', value: apply(operand.value) }
    : { at, type, kind: 'unary', operator, apply, operand }
}

function concat(
  left: TypedExpression,
  right: TypedExpression,
  at: SourceLocation,
): TypedExpression {
  if (
    left.kind !== 'constant' ||
    right.kind !== 'constant' ||
    left.value === null ||
    right.value === null
  )
    return { at, type: STRING, kind: 'concat', left, right }
  const value = textOf(left.value, left.type) + textOf(right.value, right.type)
  return { at, type: STRING, kind: 'constant', value }
}

export function binary(
  operator: string,
  a: TypedExpression,
  b: TypedExpression,
  at: SourceLocation,
): TypedExpression {
  if (operator === '+' && (isString(a.type) || isString(b.type))) return concat(a, b, at)
  if (/^[=!]=$/.test(operator) && !isPrimitive(a.type) && !isPrimitive(b.type)) {
    if (!isCastable(a.type, b.type) && !isCastable(b.type, a.type)) reject(operator, at, a, b)
    const apply = (x: unknown, y: unknown): boolean => (x === y) === (operator === '==')
    return { at, type: 'boolean', kind: 'binary', operator, apply, left: a, right: b }
  }
  const common = promote(a.type, b.type)
  if (!common || !binaryOperation(operator, common)) reject(operator, at, a, b)
  const operands = SHIFT.test(operator) ? (promote(a.type) ?? common) : common
  const apply = binaryOperation(operator, operands) ?? reject(operator, at, a, b)
  const [left, right] = [convert(a, operands), convert(b, operands)]
  const type = COMPARISON.test(operator) ? 'boolean' : operands
  // A division by zero is left for the run, which may never reach it.
  const mayFail = /[/%]/.test(operator) && right.kind === 'constant' && !right.value
  return left.kind === 'constant' && right.kind === 'constant' && !mayFail
    ? { at, type, kind: 'constant', value: apply(left.value, right.value) }
    : { at, type, kind: 'binary', operator, apply, left, right }
}

function commonType(a: TypedExpression, b: TypedExpression): JavaType {
  if (a.type === b.type) return a.type
  const [first, second] = [primitiveOf(a.type), primitiveOf(b.type)]
  if (first && second) {
    if (first === second) return isPrimitive(a.type) || isPrimitive(b.type) ? first : a.type
    if (b.type === 'int' && fitsAsConstant(b, first)) return first
    if (a.type === 'int' && fitsAsConstant(a, second)) return second
    if (isSubtype(first, 'short') && isSubtype(second, 'short')) return 'short'
    return promote(first, second) ?? OBJECT
  }
  const [x = OBJECT, y = OBJECT] = [a.type, b.type].map((type) =>
    isPrimitive(type) ? boxOf(type) : type,
  )
  const ancestors = symbolOf(x)?.ancestors.filter((one) => one !== OBJECT.symbol) ?? []
  const candidates = [x, y, ...ancestors.map(({ type }) => ({ ...type, args: [] }))]
  return candidates.find((type) => isSubtype(x, type) && isSubtype(y, type)) ?? OBJECT
}

export function conditional(
  test: TypedExpression,
  a: TypedExpression,
  b: TypedExpression,
): TypedExpression {
  const type = commonType(a, b)
  const [ifTrue, ifFalse] = [convert(a, type), convert(b, type)]
  if (test.kind === 'constant' && ifTrue.kind === 'constant' && ifFalse.kind === 'constant')
    return test.value ? ifTrue : ifFalse
  return { at: test.at, type, kind: 'conditional', test, ifTrue, ifFalse }
}
