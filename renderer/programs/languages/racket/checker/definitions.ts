// Checks `define` and `define-struct`, at the top level or in a `local`. A definition may use a
// later one, so all names are declared before any right-hand side is checked.
import { counted } from '../../../../domain/words'
import { structureFunctions } from '../primitives/structures'
import { headOf, partsOfForm, type NameSyntax, type Syntax } from '../reader/syntax'
import type { RacketExpression } from './expression'
import { checkExpression, checkFunction } from './expressions'
import { expectDistinctNames, expectList, expectName, expectOneExpression } from './refusals'
import { refuse, refusePart } from './refusals'
import type { NameScope } from './scope'

export interface DeclaredVariable {
  readonly slot: number
  checkValue(): RacketExpression
}

interface FunctionParts {
  readonly parameters: string[]
  readonly body: Syntax
}

export function isDefinition(syntax: Syntax): boolean {
  return headOf(syntax) === 'define' || headOf(syntax) === 'define-struct'
}

/** Adds a definition's names to the scope. A structure's functions need no variables. */
export function declare(form: Syntax, scope: NameScope): DeclaredVariable | undefined {
  if (headOf(form) === 'define') return declareVariable(form, scope)
  declareStructure(form, scope)
  return undefined
}

export function splitLambda(form: Syntax): FunctionParts {
  const [, list, ...rest] = partsOfForm(form)
  const wanted = '(lambda (variable more-variable ...) expression)'
  const parameters = expectDistinctNames(
    'lambda',
    'variable',
    expectList('lambda', wanted, list, form),
  )
  if (parameters.length === 0) refuse('lambda', `expected ${wanted}, but found no variables`, form)
  return { parameters, body: expectOneExpression('lambda', 'for the function body', rest, form) }
}

/** Only a `local` may hide a name. The scope around the top level holds the language's names. */
function requireUnused(name: string, where: Syntax, scope: NameScope): void {
  const isTopLevel = !scope.parent?.parent
  if (scope.has(name))
    refuse(name, 'this name was defined previously and cannot be re-defined', where)
  if (isTopLevel && scope.find(name))
    refuse(
      name,
      'this name was defined in the language or a required library and cannot be re-defined',
      where,
    )
}

function declareVariable(form: Syntax, scope: NameScope): DeclaredVariable {
  const [, target, ...rest] = partsOfForm(form)
  if (target?.kind === 'list') {
    const [head, ...names] = target.items
    const name = expectName('define', 'the name of the function', head, target)
    const parameters = expectDistinctNames('define', 'variable', names)
    if (parameters.length === 0)
      refuse(
        'define',
        'expected at least one variable after the function name, but found none',
        target,
      )
    const body = expectOneExpression('define', 'for the function body', rest, form)
    return declareFunction(name, { parameters, body }, scope)
  }
  const wanted = 'a variable name, or a function name and its variables (in parentheses)'
  const name = expectName('define', wanted, target, form)
  const value = expectOneExpression('define', `after the variable name ${name.name}`, rest, form)
  if (headOf(value) === 'lambda' || headOf(value) === 'λ')
    return declareFunction(name, splitLambda(value), scope)
  requireUnused(name.name, name, scope)
  return { slot: scope.addVariable(name.name), checkValue: () => checkExpression(value, scope) }
}

function declareFunction(
  syntax: NameSyntax,
  { parameters, body }: FunctionParts,
  scope: NameScope,
): DeclaredVariable {
  const { name, line } = syntax
  requireUnused(name, syntax, scope)
  return {
    slot: scope.addVariable(name, parameters.length),
    checkValue: () => checkFunction({ name, parameters, line }, body, scope),
  }
}

function declareStructure(form: Syntax, scope: NameScope): void {
  const who = 'define-struct'
  const [, head, list, ...extra] = partsOfForm(form)
  const { name } = expectName(who, 'the structure name after define-struct', head, form)
  const wanted = 'at least one field name (in parentheses) after the structure name'
  const fields = list?.kind === 'list' ? list.items : refusePart(who, wanted, list, form)
  const fieldNames = expectDistinctNames(who, 'field name', fields)
  if (extra[0]) {
    const found = counted(extra.length, 'extra part')
    refuse(who, `expected nothing after the field names, but found ${found}`, extra[0])
  }
  requireUnused(name, form, scope)
  scope.bind(name, { kind: 'structure' })
  // Racket also defines two signatures, such as `GameState` and `GameStateOf` for `game-state`.
  const signature = name.toLowerCase().replace(/(?<![a-z])[a-z]/g, (first) => first.toUpperCase())
  for (const ending of ['', 'Of']) {
    const taken = signature.replaceAll('-', '') + ending
    if (taken !== name && scope.has(taken)) requireUnused(taken, form, scope)
    if (taken !== name) scope.bind(taken, { kind: 'missing' })
  }
  for (const value of structureFunctions({ name, fieldNames })) {
    requireUnused(value.name, form, scope)
    scope.bind(value.name, { kind: 'constant', value, parameterCount: value.arity.min })
  }
}
