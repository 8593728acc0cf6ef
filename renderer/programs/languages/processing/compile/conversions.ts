// Casts, boxing and unboxing.
import type { TypedExpression } from '../check/typed'
import { fail } from '../errors'
import { castOperation } from '../java/arithmetic'
import { box, Boxed } from '../java/objects'
import { isSubtype, primitiveOf } from '../java/subtypes'
import { isPrimitive, typeName, type JavaType } from '../java/types'
import { isInstance, typeOfValue, type JavaValue } from '../java/values'
import { EXCEPTIONS } from '../messages'
import { compileNotNull, type CompileContext } from './context'
import type { Evaluate } from './Machine'

function reject(value: JavaValue, type: JavaType): never {
  return fail(EXCEPTIONS.cast(typeName(typeOfValue(value)), typeName(type)))
}

export function compileConversion(
  value: TypedExpression,
  to: JavaType,
  context: CompileContext,
): Evaluate {
  const from = value.type
  const { machine } = context.linker
  if (isPrimitive(from)) {
    const evaluate = context.compile<number | bigint | boolean>(value)
    if (!isPrimitive(to))
      return (call) => {
        const boxed = box(from, evaluate(call))
        machine.allocate(boxed.bytes)
        return boxed
      }
    if (from === 'int' && to === 'float') return (call) => Math.fround(evaluate(call) as number)
    const cast = castOperation(from, to)
    return cast ? (call) => cast(evaluate(call)) : evaluate
  }
  if (isPrimitive(to)) {
    const evaluate = compileNotNull(value, context)
    const inside = primitiveOf(from) ?? to
    const cast = castOperation(inside, to)
    return (call) => {
      const boxed = evaluate(call)
      if (!(boxed instanceof Boxed) || boxed.primitive !== inside) return reject(boxed, to)
      return cast ? cast(boxed.value) : boxed.value
    }
  }
  const evaluate = context.compile(value)
  if (isSubtype(from, to)) return evaluate
  return (call) => {
    const object = evaluate(call)
    return object === null || isInstance(object, to) ? object : reject(object, to)
  }
}
