// Calls of the sketch's own methods and constructors.
import type { TypedExpression } from '../check/typed'
import { SketchObject, type JavaValue, type LoadedClass } from '../java/values'
import { compileNotNull, type CompileContext } from './context'
import type { CompiledMethod } from './Linker'
import type { Evaluate } from './Machine'

type Typed<Kind> = TypedExpression & { readonly kind: Kind }

/** It also marks the call's own line, which may lie below the start of its statement. */
function compileArguments(
  { args, at }: Typed<'call' | 'new'>,
  context: CompileContext,
): Evaluate<JavaValue[]> {
  const operands = args.map((arg) => context.compile(arg))
  const place = { at, locals: context.locals }
  return (call) => {
    const values = operands.map((operand) => operand(call))
    call.place = place
    return values
  }
}

export function compileCall(expression: Typed<'call'>, context: CompileContext): Evaluate {
  const { method, target, isVirtual } = expression
  const { linker } = context
  const args = compileArguments(expression, context)
  const compiled = linker.method(method)
  if (method.owner.origin === 'sketch') return (call) => linker.invoke(compiled, null, args(call))
  if (!target)
    return (call) => {
      const values = args(call)
      linker.initialize(method.owner)
      return linker.invoke(compiled, null, values)
    }
  const object = compileNotNull<SketchObject>(target, context)
  if (!isVirtual) return (call) => linker.invoke(compiled, object(call), args(call))
  const overrides = new Map<LoadedClass, CompiledMethod>()
  return (call) => {
    const self = object(call)
    let override = overrides.get(self.loaded)
    if (!override)
      overrides.set(self.loaded, (override = linker.override(self.loaded.symbol, method)))
    return linker.invoke(override, self, args(call))
  }
}

export function compileNew(expression: Typed<'new'>, context: CompileContext): Evaluate {
  const { method, outer, constant } = expression
  const { linker } = context
  const { machine } = linker
  const args = compileArguments(expression, context)
  const around = outer?.kind === 'self' ? context.compile<SketchObject>(outer) : () => null
  const [loaded, constructor] = [linker.load(method.owner), linker.method(method)]
  return (call) => {
    linker.initialize(method.owner)
    const object = new SketchObject(loaded, machine.nextObjectId(), around(call), constant)
    machine.allocate(object.bytes)
    linker.invoke(constructor, object, args(call))
    return object
  }
}
