// Which variables surely have a value after an expression. Java lets no other one be read.
import { fail } from '../errors'
import { TYPES } from '../messages'
import type { LocalVariable, TypedExpression } from './typed'

/** One bit for each variable. Where no path leads, all are set. */
export type AssignedSet = bigint
export const ALL_ASSIGNED: AssignedSet = -1n

export const bitOf = ({ slot }: LocalVariable): AssignedSet => 1n << BigInt(slot)

/** In the order in which they are evaluated. */
function operandsOf(expression: TypedExpression): (TypedExpression | undefined)[] {
  switch (expression.kind) {
    case 'field':
      return [expression.target]
    case 'element':
      return [expression.array, expression.index]
    case 'length':
      return [expression.array]
    case 'call':
      return [expression.target, ...expression.args]
    case 'new':
      return expression.args
    case 'newArray':
      return expression.sizes
    case 'arrayOf':
      return expression.items
    case 'unary':
      return [expression.operand]
    case 'binary':
    case 'concat':
      return [expression.left, expression.right]
    case 'convert':
    case 'instanceof':
      return [expression.value]
    case 'assign':
    case 'modify':
      return [expression.target, expression.value]
    default:
      return []
  }
}

export function afterTest(
  test: TypedExpression,
  before: AssignedSet,
): [ifTrue: AssignedSet, ifFalse: AssignedSet] {
  if (test.kind === 'constant') return test.value ? [before, ALL_ASSIGNED] : [ALL_ASSIGNED, before]
  if (test.kind === 'unary' && test.operator === '!') {
    const [ifTrue, ifFalse] = afterTest(test.operand, before)
    return [ifFalse, ifTrue]
  }
  if (test.kind === 'binary' && (test.operator === '&&' || test.operator === '||')) {
    const [leftTrue, leftFalse] = afterTest(test.left, before)
    const [ifTrue, ifFalse] = afterTest(test.right, test.operator === '&&' ? leftTrue : leftFalse)
    return test.operator === '&&' ? [ifTrue, leftFalse & ifFalse] : [leftTrue & ifTrue, ifFalse]
  }
  const assigned = after(test, before)
  return [assigned, assigned]
}

export function after(expression: TypedExpression | undefined, before: AssignedSet): AssignedSet {
  if (!expression) return before
  if (expression.kind === 'local') {
    const { variable, at } = expression
    return variable.name && !(before & bitOf(variable))
      ? fail(TYPES.unassigned(variable.name), at)
      : before
  }
  if (expression.kind === 'assign' && expression.target.kind === 'local')
    return after(expression.value, before) | bitOf(expression.target.variable)
  if (expression.kind === 'conditional') {
    const [ifTrue, ifFalse] = afterTest(expression.test, before)
    return after(expression.ifTrue, ifTrue) & after(expression.ifFalse, ifFalse)
  }
  if (
    expression.kind === 'binary' &&
    (expression.operator === '&&' || expression.operator === '||')
  )
    return afterTest(expression, before).reduce((a, b) => a & b)
  return operandsOf(expression).reduce((assigned, operand) => after(operand, assigned), before)
}
