// Checks each statement, and keeps track of the variables that are in scope.
import { fail } from '../errors'
import { isSubtype, primitiveOf, viewAs } from '../java/subtypes'
import { isArray, isString, libraryType, OBJECT, symbolOf, typeName } from '../java/types'
import type { ConstantValue, JavaType } from '../java/types'
import { NAMES, TYPES } from '../messages'
import type { JavaExpression, JavaStatement, VariableSyntax } from '../parse/syntax'
import { assignTo, convert } from './conversions'
import { checkAs, checkExpression, checkInitializer, checkValue } from './expressions'
import type { Scope } from './Scope'
import type { LocalVariable, TypedExpression, TypedStatement } from './typed'

type Syntax<Kind> = JavaStatement & { readonly kind: Kind }

/** `inferred` is the type that `var` stands for. */
export function declareVariable(
  syntax: VariableSyntax,
  scope: Scope,
  inferred?: JavaType,
): LocalVariable {
  const type = syntax.type.name === 'var' && inferred ? inferred : scope.resolve(syntax.type)
  if (type === 'void') fail(TYPES.voidVariable, syntax.at)
  // A final variable without a value may still be given its first one.
  return scope.declare(
    syntax.name,
    type,
    syntax.modifiers.has('final') && !!syntax.value,
    syntax.at,
  )
}

function checkDeclaration(
  syntax: VariableSyntax,
  scope: Scope,
): { variable: LocalVariable; value?: TypedExpression } {
  const inferred =
    syntax.type.name === 'var' ? syntax.value && checkValue(syntax.value, scope) : undefined
  const variable = declareVariable(syntax, scope, inferred?.type)
  const value = inferred ?? (syntax.value && checkInitializer(variable.type, syntax.value, scope))
  if (variable.isFinal && value?.kind === 'constant') variable.constant = value.value ?? undefined
  return { variable, value }
}

function checkLoop(syntax: Syntax<'loop'>, scope: Scope, label?: string): TypedStatement {
  const { at, testsLast } = syntax
  return scope.target('loop', label, (target) => {
    const start = syntax.start.map((one) => checkStatement(one, scope))
    const { locals } = scope
    const test: TypedExpression = syntax.test
      ? checkAs('boolean', syntax.test, scope)
      : { at, type: 'boolean', kind: 'constant', value: true }
    const updates = syntax.updates.map((one) => checkExpression(one, scope))
    const body = checkStatement(syntax.body, scope)
    return { at, locals, kind: 'loop', target, start, test, testsLast, updates, body }
  })
}

function itemTypeOf({ type, at }: TypedExpression): JavaType {
  if (isArray(type)) return type.item
  const iterable =
    viewAs(type, libraryType('Iterable').symbol) ?? fail(TYPES.notIterable(typeName(type)), at)
  return iterable.args[0] ?? OBJECT
}

function checkForEach(syntax: Syntax<'forEach'>, scope: Scope, label?: string): TypedStatement {
  const { at } = syntax
  const { locals } = scope
  return scope.target('loop', label, (target) => {
    const items = checkValue(syntax.items, scope)
    const item = scope.temporary(itemTypeOf(items))
    const variable = declareVariable(syntax.variable, scope, item.type)
    const value = assignTo(variable.type, { at, type: item.type, kind: 'local', variable: item })
    const body = checkStatement(syntax.body, scope)
    return { at, locals, kind: 'forEach', target, items, item, variable, value, body }
  })
}

function checkLabel(type: JavaType, syntax: JavaExpression, scope: Scope): ConstantValue {
  const symbol = symbolOf(type)
  if (symbol?.kind === 'enum' && syntax.kind === 'name')
    return symbol.fields.has(syntax.name)
      ? syntax.name
      : fail(NAMES.unknownField(symbol.name, syntax.name), syntax.at)
  const label = checkAs(type, syntax, scope)
  return (label.kind === 'constant' ? label.value : null) ?? fail(TYPES.caseNotConstant, syntax.at)
}

function checkSwitch(syntax: Syntax<'switch'>, scope: Scope): TypedStatement {
  const { at } = syntax
  const { locals } = scope
  const given = checkValue(syntax.value, scope)
  const type = primitiveOf(given.type) ?? given.type
  if (!isSubtype(type, 'int') && !isString(type) && symbolOf(type)?.kind !== 'enum')
    fail(TYPES.badSwitch(typeName(type)), at)
  const labels = new Set<ConstantValue | undefined>()
  return scope.target('switch', undefined, (target) => {
    const cases = syntax.cases.map((one) => {
      const label = one.label && checkLabel(type, one.label, scope)
      if (labels.has(label)) fail(TYPES.duplicateCase, one.at)
      labels.add(label)
      return { label, body: one.body.map((statement) => checkStatement(statement, scope)) }
    })
    return { at, locals, kind: 'switch', target, value: convert(given, type), cases }
  })
}

function checkReturn({ value, at }: Syntax<'return'>, scope: Scope): TypedExpression | undefined {
  const { returns } = scope.method
  if (returns === 'void') return value && fail(TYPES.returnHasValue, at)
  return checkAs(returns, value ?? fail(TYPES.returnNeedsValue(typeName(returns)), at), scope)
}

export function checkStatement(syntax: JavaStatement, scope: Scope): TypedStatement {
  const place = { at: syntax.at, locals: scope.locals }
  const check = (inner: JavaStatement): TypedStatement => checkStatement(inner, scope)
  switch (syntax.kind) {
    case 'block':
      return { ...place, kind: 'block', body: scope.block(() => syntax.body.map(check)) }
    case 'variables':
      return {
        ...place,
        kind: 'declare',
        variables: syntax.variables.map((one) => checkDeclaration(one, scope)),
      }
    case 'expression':
      return { ...place, kind: 'expression', expression: checkExpression(syntax.expression, scope) }
    case 'if': {
      const test = checkAs('boolean', syntax.test, scope)
      return {
        ...place,
        kind: 'if',
        test,
        ifTrue: check(syntax.ifTrue),
        ifFalse: syntax.ifFalse && check(syntax.ifFalse),
      }
    }
    case 'loop':
      return checkLoop(syntax, scope)
    case 'forEach':
      return checkForEach(syntax, scope)
    case 'switch':
      return checkSwitch(syntax, scope)
    case 'labelled': {
      const { body, label } = syntax
      if (body.kind === 'loop') return checkLoop(body, scope, label)
      if (body.kind === 'forEach') return checkForEach(body, scope, label)
      return scope.target('block', label, (target) => ({
        ...place,
        kind: 'block',
        target,
        body: [check(body)],
      }))
    }
    case 'break':
    case 'continue':
      return {
        ...place,
        kind: syntax.kind,
        target: scope.findTarget(syntax.kind, syntax.label, syntax.at),
      }
    case 'return':
      return { ...place, kind: 'return', value: checkReturn(syntax, scope) }
    case 'construct':
      return fail(NAMES.misplacedConstruct, syntax.at)
  }
}
