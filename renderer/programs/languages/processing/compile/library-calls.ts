// Calls into the library. Its functions take and return plain JavaScript strings and arrays.
import type { TypedExpression } from '../check/typed'
import { isArray, isPrimitive, isString, OBJECT, symbolOf } from '../java/types'
import type { JavaType, MethodSymbol } from '../java/types'
import { BuiltString, JavaArray, JavaObject, type JavaItems, type JavaValue } from '../java/values'
import { compileNotNull, type CompileContext } from './context'
import type { Evaluate, Machine } from './Machine'
import { compileApplication } from './shortcuts'

/** What a list needs for one more item. */
const BYTES_PER_REFERENCE = 8

function compileArgument(
  arg: TypedExpression,
  type: JavaType,
  acceptsNull: boolean,
  context: CompileContext,
): Evaluate<unknown> {
  const isAnything =
    typeof type === 'object' && (type.kind === 'variable' || symbolOf(type) === OBJECT.symbol)
  const evaluate =
    isPrimitive(type) || isAnything || acceptsNull
      ? context.compile(arg)
      : compileNotNull(arg, context)
  return isString(type) ? (call) => evaluate(call)?.toString() ?? null : evaluate
}

function toJava(result: unknown, type: JavaType): JavaValue {
  if (typeof result === 'string' && isString(type)) return new BuiltString(result)
  if (!isArray(type) || result === null || result instanceof JavaObject) return result as JavaValue
  const items = result as JavaItems<unknown>
  return new JavaArray(
    type.item,
    Array.from(items, (item) => toJava(item, type.item)),
  )
}

function withResult(
  invoke: Evaluate<unknown>,
  { returns, parameters }: MethodSymbol,
  machine: Machine,
): Evaluate<unknown> {
  if (returns === 'float') return (call) => Math.fround(invoke(call) as number)
  if (returns === 'int') return (call) => (invoke(call) as number) | 0
  if (typeof returns === 'string' && parameters.every(isPrimitive)) return invoke
  return (call) => {
    const result = toJava(invoke(call), returns)
    machine.allocate(
      result instanceof JavaObject && !isKept(returns) ? result.bytes : BYTES_PER_REFERENCE,
    )
    return result
  }
}

/** What `get` returns from a list was there before. */
const isKept = (type: JavaType): boolean => typeof type === 'object' && type.kind === 'variable'

export function compileLibraryCall(
  expression: TypedExpression & { kind: 'call' | 'new' },
  context: CompileContext,
): Evaluate<unknown> {
  const { method, at } = expression
  const { sketch, machine } = context.linker
  context.linker.usedFunctions.add(method)
  const place = { at, locals: context.locals }
  const target = expression.kind === 'call' ? expression.target : undefined
  const operands = expression.args.map((arg, index) =>
    compileArgument(arg, method.parameters[index] ?? OBJECT, !!method.acceptsNull, context),
  )
  if (target)
    operands.unshift(
      isString(method.owner.type)
        ? compileArgument(target, target.type, false, context)
        : compileNotNull(target, context),
    )
  const native = method.native as (this: JavaObject, ...args: unknown[]) => unknown
  // The call's own line counts once its arguments are known. They may stand on other lines.
  const last = operands.pop()
  if (last)
    operands.push((call) => {
      const value = last(call)
      call.place = place
      return value
    })
  return withResult(compileApplication(native.bind(sketch), operands), method, machine)
}
