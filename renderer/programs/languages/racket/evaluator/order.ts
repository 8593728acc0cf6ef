// The order in which the parts of an expression are evaluated.
import type { Application, RacketExpression, VariableReference } from '../checker/expression'
import { ProgramError } from '../errors'
import { printValue } from '../printer'
import type { Value } from '../values'
import type { CompoundExpression } from './continuations'
import type { RacketEnvironment } from './environment'

export function valueOf(
  { name, depth, slot, line }: VariableReference,
  environment: RacketEnvironment,
): Value {
  const value = environment.lookUp(depth, slot)
  if (value === undefined)
    throw new ProgramError(`${name} is used here before its definition`, line)
  return value
}

/** The part to evaluate after those that gave `values`, or nothing if no more are needed. */
export function nextPart(
  expression: CompoundExpression,
  values: Value[],
  environment: RacketEnvironment,
): RacketExpression | undefined {
  switch (expression.kind) {
    case 'application':
      return nextOperand(expression, values, environment)
    case 'block':
      return expression.definitions[values.length]
    case 'cond':
    case 'if':
      return lastAnswer(expression, values)
        ? undefined
        : expression.clauses[values.length]?.question
    case 'and':
      return lastAnswer(expression, values) === false
        ? undefined
        : expression.operands[values.length]
    case 'or':
      return lastAnswer(expression, values) ? undefined : expression.operands[values.length]
  }
}

/** The operator comes first. A constant or a variable needs no step of the machine. */
function nextOperand(
  { operator, operands }: Application,
  values: Value[],
  environment: RacketEnvironment,
): RacketExpression | undefined {
  for (;;) {
    const part = values.length === 0 ? operator : operands[values.length - 1]
    if (part?.kind === 'constant') values.push(part.value)
    else if (part?.kind === 'variable') values.push(valueOf(part, environment))
    else return part
  }
}

/** The teaching languages take nothing but a boolean as the answer to a question. */
function lastAnswer({ kind, line }: CompoundExpression, values: Value[]): boolean | undefined {
  const answer = values.at(-1)
  if (answer === undefined || typeof answer === 'boolean') return answer
  throw new ProgramError(
    `${kind}: question result is not true or false: ${printValue(answer)}`,
    line,
  )
}
