// Reads and writes local variables, fields and the items of arrays.
import type { TypedExpression, TypedVariable } from '../check/typed'
import type { JavaArray, JavaValue, SketchObject } from '../java/values'
import { compileNotNull, type CompileContext } from './context'
import { isGlobal } from './Linker'
import type { Evaluate } from './Machine'

type Holder = Record<string | number, JavaValue>
type Typed<Kind> = TypedExpression & { readonly kind: Kind }

/** A local variable or a field is `holder[key]`. A field of the library is a JavaScript property. */
function locate(
  variable: Typed<'local' | 'field'>,
  context: CompileContext,
): { holder: Evaluate<Holder>; key: string | number } {
  const located = (holder: Evaluate<unknown>, key: string | number): ReturnType<typeof locate> => ({
    holder: holder as Evaluate<Holder>,
    key,
  })
  if (variable.kind === 'local') return located((call) => call.locals, variable.variable.slot)
  const { field, target } = variable
  const { linker } = context
  if (field.owner.origin === 'library')
    return located(target ? compileNotNull(target, context) : () => linker.sketch, field.name)
  const { statics } = linker.machine
  const slot = linker.slotOf(field)
  if (field.owner.origin === 'sketch') return located(() => statics, slot)
  if (!target || isGlobal(field))
    return located(() => {
      linker.initialize(field.owner)
      return statics
    }, slot)
  const object = compileNotNull<SketchObject>(target, context)
  return located((call) => object(call).fields, slot)
}

export function compileRead(variable: TypedVariable, context: CompileContext): Evaluate<unknown> {
  if (variable.kind === 'element') {
    const array = compileNotNull<JavaArray>(variable.array, context)
    const index = context.compile<number>(variable.index)
    return (call) => array(call).at(index(call))
  }
  const { holder, key } = locate(variable, context)
  const slot = Number(key)
  // Most reads are of these three kinds, and much quicker without `holder`.
  if (variable.kind === 'local') return (call) => call.locals[slot]
  const { statics } = context.linker.machine
  if (variable.field.owner.origin === 'sketch') return () => statics[slot]
  if (variable.target?.kind === 'self' && variable.target.levels === 0)
    return (call) => call.self?.fields[slot]
  return (call) => holder(call)[key]
}

export function compileAssign(
  { target, value }: Typed<'assign'>,
  context: CompileContext,
): Evaluate {
  const evaluate = context.compile(value)
  if (target.kind === 'local') {
    const { slot } = target.variable
    return (call) => (call.locals[slot] = evaluate(call))
  }
  if (target.kind === 'field') {
    const { holder, key } = locate(target, context)
    return (call) => (holder(call)[key] = evaluate(call))
  }
  const array = compileNotNull<JavaArray>(target.array, context)
  const index = context.compile<number>(target.index)
  return (call) => array(call).put(index(call), evaluate(call))
}

export function compileModify(
  { target, old, value, isPostfix }: Typed<'modify'>,
  context: CompileContext,
): Evaluate<unknown> {
  const evaluate = context.compile(value)
  const { slot } = old
  if (target.kind === 'element') {
    const array = compileNotNull<JavaArray>(target.array, context)
    const index = context.compile<number>(target.index)
    return (call) => {
      const [items, at] = [array(call), index(call)]
      const before = (call.locals[slot] = items.at(at))
      const after = items.put(at, evaluate(call))
      return isPostfix ? before : after
    }
  }
  const { holder, key } = locate(target, context)
  return (call) => {
    const values = holder(call)
    const before = (call.locals[slot] = values[key])
    const after = (values[key] = evaluate(call))
    return isPostfix ? before : after
  }
}
