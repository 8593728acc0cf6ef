import type { LocalVariable, TypedExpression } from '../check/typed'
import { fail } from '../errors'
import type { JavaValue } from '../java/values'
import { EXCEPTIONS } from '../messages'
import type { Linker } from './Linker'
import type { Evaluate } from './Machine'

/** What is known while one statement is compiled. */
export interface CompileContext {
  readonly linker: Linker
  readonly locals: LocalVariable | undefined
  /** The checker has made sure of the value's type. */
  compile<Result = JavaValue>(expression: TypedExpression): Evaluate<Result>
}

function describe(expression: TypedExpression): string {
  if (expression.kind === 'local') return expression.variable.name || 'an item'
  if (expression.kind === 'field') return expression.field.name
  if (expression.kind === 'element') return `an item of ${describe(expression.array)}`
  if (expression.kind === 'call') return `the result of ${expression.method.name}()`
  return expression.kind === 'convert' ? describe(expression.value) : 'a value'
}

/** For a value that the code is about to look into. */
export function compileNotNull<Result = JavaValue>(
  expression: TypedExpression,
  context: CompileContext,
): Evaluate<NonNullable<Result>> {
  const evaluate = context.compile<Result>(expression)
  if (expression.kind === 'self' || expression.kind === 'sketch')
    return evaluate as Evaluate<NonNullable<Result>>
  return (call) => evaluate(call) ?? fail(EXCEPTIONS.nullPointer(describe(expression)))
}
