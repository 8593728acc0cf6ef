// Checks the code of a class: its methods, its constructors and the first values of its fields.
import type { SourceLocation } from '../../../core/messages'
import { fail, SketchError } from '../errors'
import { OBJECT, typeName, type FieldSymbol, type MethodSymbol } from '../java/types'
import { TYPES } from '../messages'
import type { MethodSyntax } from '../parse/syntax'
import type { ClassFinder } from './ClassFinder'
import type { DeclaredClass } from './declarations'
import { checkInitializer, checkValue } from './expressions'
import { checkFlow } from './flow'
import { selfOf } from './names'
import { chooseOverload } from './overloads'
import { Scope } from './Scope'
import { checkStatement, declareVariable } from './statements'
import type { TypedBody, TypedExpression, TypedStatement } from './typed'

function asStatement(expression: TypedExpression, { locals }: Scope): TypedStatement {
  return { at: expression.at, locals, kind: 'expression', expression }
}

/** A constructor first calls another one, and then gives the fields their first values. */
function beginConstructor(
  declared: DeclaredClass,
  syntax: MethodSyntax,
  scope: Scope,
): TypedStatement[] {
  const first = syntax.body?.[0]
  const { which, args, at } =
    first?.kind === 'construct' ? first : { which: 'super', args: [], at: syntax.at }
  const { symbol, initializer } = declared
  const type = which === 'this' ? symbol.type : (symbol.supertypes[0] ?? OBJECT)
  const { constructors } = type.symbol.origin === 'library' ? OBJECT.symbol : type.symbol
  const other = chooseOverload(
    constructors,
    type,
    args.map((arg) => checkValue(arg, scope)),
    at,
  )
  const calls = other.method.native ? [] : [other]
  const hasFirstValues = declared.syntax.members.some(
    (one) => one.kind === 'initializer' || (one.kind === 'field' && one.value),
  )
  if (which === 'super' && hasFirstValues) calls.push({ method: initializer, args: [] })
  const target = selfOf(symbol, which, scope, at)
  return calls.map((call) =>
    asStatement({ at, type: 'void', kind: 'call', ...call, target, isVirtual: false }, scope),
  )
}

function checkMethod(declared: DeclaredClass, syntax: MethodSyntax, scope: Scope): TypedBody {
  for (const parameter of syntax.parameters) declareVariable(parameter, scope)
  const statements = syntax.returns ? [] : beginConstructor(declared, syntax, scope)
  for (const [index, statement] of syntax.body?.entries() ?? [])
    if (syntax.returns || index > 0 || statement.kind !== 'construct')
      statements.push(checkStatement(statement, scope))
  const { returns } = scope.method
  if (checkFlow(statements, syntax.parameters.length) && returns !== 'void' && syntax.body)
    fail(TYPES.returnNeedsValue(typeName(returns)), syntax.at)
  return { statements, slots: scope.slots, end: { at: syntax.end, locals: scope.locals } }
}

function assignField(
  field: FieldSymbol,
  value: TypedExpression,
  scope: Scope,
  at: SourceLocation,
): TypedStatement {
  const { type, owner, name, modifiers } = field
  const target = modifiers.has('static') ? undefined : selfOf(owner, name, scope, at)
  const variable = { at, type, kind: 'field', field, target } as const
  return asStatement({ at, type, kind: 'assign', target: variable, value }, scope)
}

function createEnumConstants({ symbol, syntax }: DeclaredClass, scope: Scope): TypedStatement[] {
  return syntax.constants.flatMap(({ name, args, at }, ordinal) => {
    const chosen = chooseOverload(
      symbol.constructors,
      symbol.type,
      args.map((arg) => checkValue(arg, scope)),
      at,
    )
    const value: TypedExpression = {
      at,
      type: symbol.type,
      kind: 'new',
      ...chosen,
      constant: { name, ordinal },
    }
    const field = symbol.fields.get(name)
    return field ? [assignField(field, value, scope, at)] : []
  })
}

/** The code that gives the fields their first values: the static ones, or the others. */
function checkFields(declared: DeclaredClass, scope: Scope): TypedBody {
  const { symbol, syntax } = declared
  const isStatic = scope.method.modifiers.has('static')
  const statements = isStatic ? createEnumConstants(declared, scope) : []
  const undeclared = new Set(
    [...symbol.fields.values()].filter(
      ({ modifiers }) => modifiers.has('static') === isStatic && !modifiers.has('enum'),
    ),
  )
  scope.undeclared = undeclared
  for (const member of syntax.members) {
    if (member.kind === 'initializer' && member.isStatic === isStatic)
      statements.push(checkStatement(member.body, scope))
    const field = member.kind === 'field' && symbol.fields.get(member.name)
    if (!field || !undeclared.has(field)) continue
    const value = member.value && checkInitializer(field.type, member.value, scope)
    if (value) statements.push(assignField(field, value, scope, member.at))
    undeclared.delete(field)
  }
  checkFlow(statements, 0)
  const end = { at: statements.at(-1)?.at ?? syntax.at, locals: undefined }
  return { statements, slots: scope.slots, end }
}

/** Finds the final fields that are constants, which a `case` above them may need. */
export function findConstants(
  { symbol, syntax, initializer }: DeclaredClass,
  classes: ClassFinder,
): void {
  for (const member of syntax.members) {
    const field = member.kind === 'field' && symbol.fields.get(member.name)
    if (!field || !member.value || !field.modifiers.has('final')) continue
    try {
      const value = checkInitializer(field.type, member.value, new Scope(classes, initializer))
      if (value.kind === 'constant') field.constant = value.value ?? undefined
    } catch (error) {
      // `checkFields` reports it, in its turn.
      if (!(error instanceof SketchError)) throw error
    }
  }
}

/** For each piece of a class's code, the function that checks it. */
export function bodyChecksOf(
  declared: DeclaredClass,
): Map<MethodSymbol, (scope: Scope) => TypedBody> {
  const checks = new Map<MethodSymbol, (scope: Scope) => TypedBody>()
  for (const method of [declared.staticInitializer, declared.initializer])
    checks.set(method, (scope) => checkFields(declared, scope))
  for (const [syntax, method] of declared.methods)
    checks.set(method, (scope) => checkMethod(declared, syntax, scope))
  return checks
}
