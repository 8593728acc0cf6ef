// Checks the forms that make local names: `lambda`, `local`, `let`, `let*`, `letrec` and `recur`.
import { headOf, partsOfForm, type ListSyntax, type Syntax } from '../reader/syntax'
import { declare, isDefinition, splitLambda } from './definitions'
import type { LocalBlock, RacketExpression } from './expression'
import { checkExpression, checkFunction } from './expressions'
import { expectDistinctNames, expectList, expectName, expectOneExpression } from './refusals'
import { refusePart } from './refusals'
import type { FormChecker, NameScope } from './scope'

export function checkLambda(form: ListSyntax, scope: NameScope): RacketExpression {
  const { parameters, body } = splitLambda(form)
  return checkFunction({ name: 'lambda', parameters, line: form.line }, body, scope)
}

function block(
  definitions: RacketExpression[],
  body: Syntax,
  inner: NameScope,
  line: number,
): LocalBlock {
  return {
    kind: 'block',
    names: inner.variables,
    definitions,
    body: checkExpression(body, inner),
    line,
  }
}

export function checkLocal(form: ListSyntax, scope: NameScope): RacketExpression {
  const [, list, ...rest] = form.items
  const wanted = 'at least one definition (in square brackets) after local'
  const inner = scope.inner()
  const declared = expectList('local', wanted, list, form).flatMap((part) =>
    isDefinition(part)
      ? (declare(part, inner) ?? [])
      : refusePart('local', 'a definition', part, form),
  )
  const body = expectOneExpression('local', 'after the local definitions', rest, form)
  return block(
    declared.map((one) => one.checkValue()),
    body,
    inner,
    form.line,
  )
}

/** Splits `([name value] …) body`. Only `let*` may repeat a name. */
function splitBindings(
  form: ListSyntax,
  [list, ...rest]: readonly Syntax[],
): {
  bindings: { name: string; value: Syntax }[]
  body: Syntax
} {
  const who = headOf(form) ?? ''
  const pairs = expectList(who, `at least one binding (in parentheses) after ${who}`, list, form)
  const bindings = pairs.map((pair) => {
    const [first, ...values] = expectList(
      who,
      'a binding with a variable and an expression',
      pair,
      form,
    )
    const { name } = expectName(who, 'a variable for the binding', first, pair)
    return { name, value: expectOneExpression(who, `after the name ${name}`, values, pair) }
  })
  if (who !== 'let*')
    expectDistinctNames(
      who,
      'variable',
      pairs.flatMap((pair) => partsOfForm(pair).slice(0, 1)),
    )
  return { bindings, body: expectOneExpression(who, 'after the bindings', rest, form) }
}

/** `sees` says which of the new names each right-hand side can use. */
export function letForm(sees: 'none' | 'earlier' | 'all'): FormChecker {
  return (form, scope) => {
    const { bindings, body } = splitBindings(form, form.items.slice(1))
    const inner = scope.inner()
    if (sees === 'all') for (const { name } of bindings) inner.addVariable(name)
    const definitions = bindings.map(({ name, value }) => {
      const definition = checkExpression(value, inner)
      if (sees === 'earlier') inner.addVariable(name)
      return definition
    })
    if (sees === 'none') for (const { name } of bindings) inner.addVariable(name)
    return block(definitions, body, inner, form.line)
  }
}

/** `(recur f ([x a]) body)` is `((letrec ([f (lambda (x) body)]) f) a)`. */
export function checkRecur(form: ListSyntax, scope: NameScope): RacketExpression {
  const { items, line } = form
  const head = expectName('recur', 'a function name after recur', items[1], form)
  const { bindings, body } = splitBindings(form, items.slice(2))
  const inner = scope.inner()
  inner.addVariable(head.name)
  const parameters = bindings.map(({ name }) => name)
  const loop = checkFunction({ name: head.name, parameters, line }, body, inner)
  const operands = bindings.map(({ value }) => checkExpression(value, scope))
  return { kind: 'application', operator: block([loop], head, inner, line), operands, line }
}
