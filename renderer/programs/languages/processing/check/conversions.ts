// Where Java lets a value of one type stand for another.
import { fail } from '../errors'
import { castOperation } from '../java/arithmetic'
import { boxOf, isSameType, isSubtype, primitiveOf } from '../java/subtypes'
import { isArray, isPrimitive, isString, symbolOf, typeName, type JavaType } from '../java/types'
import { TYPES } from '../messages'
import type { TypedExpression } from './typed'

/** The conversion must be allowed. A constant is converted at once. */
export function convert(value: TypedExpression, type: JavaType): TypedExpression {
  const { at, type: from } = value
  if (from === type || (isString(from) && isString(type))) return value
  if (value.kind === 'constant' && isPrimitive(from) && isPrimitive(type))
    return { ...value, type, value: castOperation(from, type)?.(value.value) ?? value.value }
  return { at, type, kind: 'convert', value }
}

/** By widening, boxing or unboxing, as an argument may be. */
export function isConvertible(from: JavaType, to: JavaType): boolean {
  if (isSubtype(from, to)) return true
  if (isPrimitive(from)) return isSubtype(boxOf(from), to)
  const unboxed = primitiveOf(from)
  return unboxed !== undefined && isSubtype(unboxed, to)
}

/** `byte b = 10` is allowed, because the constant fits. */
export function fitsAsConstant(value: TypedExpression, type: JavaType): boolean {
  if (value.kind !== 'constant' || !isSubtype(value.type, 'int')) return false
  if (type !== 'byte' && type !== 'short' && type !== 'char') return false
  return castOperation('int', type)?.(value.value) === value.value
}

export function assignTo(type: JavaType, value: TypedExpression): TypedExpression {
  if (isConvertible(value.type, type)) return convert(value, type)
  const unboxed = primitiveOf(type)
  if (unboxed && fitsAsConstant(value, unboxed)) return convert(convert(value, unboxed), type)
  return fail(TYPES.mismatch(typeName(value.type), typeName(type)), value.at)
}

export function isCastable(from: JavaType, to: JavaType): boolean {
  if (isPrimitive(from) && isPrimitive(to)) return (from === 'boolean') === (to === 'boolean')
  if (isConvertible(from, to)) return true
  if (isPrimitive(from) || from === 'null') return false
  if (isPrimitive(to)) return isSubtype(boxOf(to), from)
  if (isSubtype(to, from) || isSameType(from, to)) return true
  if (isArray(from) || isArray(to)) return false
  const [a, b] = [symbolOf(from), symbolOf(to)]
  return !a || !b || a.kind === 'interface' || b.kind === 'interface'
}

export function castTo(type: JavaType, value: TypedExpression): TypedExpression {
  if (!isCastable(value.type, type))
    fail(TYPES.badCast(typeName(value.type), typeName(type)), value.at)
  return convert(value, type)
}
