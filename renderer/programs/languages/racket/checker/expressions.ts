// Checks literals, names and function calls. A special form is checked by what its name is bound to.
import { ProgramError } from '../errors'
import { Routine } from '../evaluator/procedures'
import { LEVEL } from '../reader/header'
import { headOf, type ListSyntax, type NameSyntax, type Syntax } from '../reader/syntax'
import { Procedure } from '../values'
import { wrongArgumentCount } from '../wording'
import { constant, type Lambda, type RacketExpression } from './expression'
import { describe, refuse } from './refusals'
import type { NameBinding, NameScope } from './scope'

export const TEMPLATES = ['..', '...', '....', '.....', '......']

export function checkExpression(syntax: Syntax, scope: NameScope): RacketExpression {
  if (syntax.kind === 'literal') return constant(syntax.value, syntax.line)
  if (syntax.kind !== 'name') return checkParenthesised(syntax, scope)
  const reference = checkName(syntax, scope, 'variable')
  if (scope.level < LEVEL.intermediate && isFunction(scope.find(syntax.name)?.binding)) {
    const problem =
      'expected a function call, but there is no open parenthesis before this function'
    refuse(syntax.name, problem, syntax)
  }
  return reference
}

/** For the few places where even a beginner may name a function without calling it. */
export function checkFunctionOperand(syntax: Syntax, scope: NameScope): RacketExpression {
  return syntax.kind === 'name'
    ? checkName(syntax, scope, 'variable')
    : checkExpression(syntax, scope)
}

export function checkFunction(
  { name, parameters, line }: Pick<Lambda, 'name' | 'parameters' | 'line'>,
  body: Syntax,
  scope: NameScope,
): Lambda {
  const inner = scope.inner()
  for (const parameter of parameters) inner.addVariable(parameter)
  return { kind: 'lambda', name, parameters, body: checkExpression(body, inner), line }
}

function isFunction(binding: NameBinding | undefined): boolean {
  if (binding?.kind === 'constant') return binding.value instanceof Procedure
  return binding?.kind === 'variable' && binding.parameterCount !== undefined
}

function checkName(
  syntax: NameSyntax,
  scope: NameScope,
  role: 'variable' | 'function',
): RacketExpression {
  const { name, line } = syntax
  const { binding, depth } = scope.find(name) ?? refuse(name, `this ${role} is not defined`, syntax)
  switch (binding.kind) {
    case 'variable':
      return { kind: 'variable', name, depth, slot: binding.slot, line }
    case 'constant':
      return constant(binding.value, line)
    case 'structure':
      return refuse(name, `this is a structure type; do you mean make-${name}?`, syntax)
    case 'missing':
      return { kind: 'error', message: `Tickworld does not have ${name}.`, isOurLimit: true, line }
    case 'form':
      if (TEMPLATES.includes(name) || name === 'else')
        return binding.check({ kind: 'list', items: [syntax], line }, scope)
      return refuse(name, `expected an open parenthesis before ${name}, but found none`, syntax)
  }
}

function checkParenthesised(form: ListSyntax, scope: NameScope): RacketExpression {
  const [head, ...parts] = form.items
  const binding = head?.kind === 'name' ? scope.find(head.name)?.binding : undefined
  if (binding?.kind === 'form') return binding.check(form, scope)
  const operator = checkOperator(form, binding, scope)
  // It may be a special form, whose parts are not expressions.
  if (binding?.kind === 'missing') return operator
  if (scope.level < LEVEL.intermediate && binding && 'parameterCount' in binding)
    checkArgumentCount(headOf(form) ?? '', binding.parameterCount, form)
  const takesFunctions = operator.kind === 'constant' && operator.value instanceof Routine
  const check = takesFunctions ? checkFunctionOperand : checkExpression
  const operands = parts.map((part) => check(part, scope))
  return { kind: 'application', operator, operands, line: form.line }
}

function checkOperator(
  form: ListSyntax,
  binding: NameBinding | undefined,
  scope: NameScope,
): RacketExpression {
  const [head] = form.items
  const refuseHead = (instead: string): never =>
    refuse(
      'function call',
      `expected a function after the open parenthesis, but ${instead}`,
      head ?? form,
    )
  if (!head) return refuseHead("nothing's there")
  if (head.kind !== 'name')
    return scope.level === LEVEL.lambda
      ? checkExpression(head, scope)
      : refuseHead(`found ${describe(head)}`)
  if (scope.level < LEVEL.intermediate && binding?.kind === 'variable' && !isFunction(binding))
    refuseHead('found a variable')
  return checkName(head, scope, 'function')
}

/** The beginners' levels count the arguments of the program's own functions before it runs. */
function checkArgumentCount(name: string, expected: number | undefined, form: ListSyntax): void {
  const found = form.items.length - 1
  if (expected === undefined || found === expected) return
  const message = wrongArgumentCount(name, { min: expected, max: expected }, found)
  throw new ProgramError(message, form.line)
}
