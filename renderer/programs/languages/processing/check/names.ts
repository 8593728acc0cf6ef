// Finds the variable, the field or the object that a name refers to.
import type { SourceLocation } from '../../../core/messages'
import { fail, unsupported } from '../errors'
import { memberType } from '../java/subtypes'
import { isArray, symbolOf, typeName } from '../java/types'
import type { ClassSymbol, FieldSymbol, JavaType } from '../java/types'
import { describeMissing } from '../library/missing'
import { NAMES } from '../messages'
import { variablesUpTo, type Scope } from './Scope'
import { suggest } from './suggestions'
import type { TypedExpression } from './typed'

/** The class whose code is being checked, and then each class around it. */
export function enclosingClasses({ owner }: Scope): ClassSymbol[] {
  const classes = []
  for (let one: ClassSymbol | undefined = owner; one; one = one.outer) classes.push(one)
  return classes
}

/** The object of one of the enclosing classes. It is needed to reach the member `name`. */
export function selfOf(
  symbol: ClassSymbol,
  name: string,
  scope: Scope,
  at: SourceLocation,
): TypedExpression {
  const classes = enclosingClasses(scope)
  const levels = classes.indexOf(symbol)
  const isReachable =
    !scope.method.modifiers.has('static') && classes.slice(0, levels).every((one) => one.isInner)
  if (levels < 0 || !isReachable) fail(NAMES.needsObject(name), at)
  const { type } = symbol
  return symbol.origin === 'sketch'
    ? { at, type, kind: 'sketch' }
    : { at, type, kind: 'self', levels }
}

export function findField(symbol: ClassSymbol, name: string): FieldSymbol | undefined {
  const field = symbol.ancestors.find(({ fields }) => fields.has(name))?.fields.get(name)
  return field?.modifiers.has('private') && field.owner !== symbol ? undefined : field
}

export function rejectIfMissing(
  classes: readonly ClassSymbol[],
  name: string,
  at: SourceLocation,
): void {
  if (classes.flatMap(({ ancestors }) => ancestors).some(({ missing }) => missing.has(name)))
    unsupported(describeMissing(name), at)
}

const fieldNames = (classes: readonly ClassSymbol[]): string[] =>
  classes.flatMap(({ ancestors }) => ancestors).flatMap(({ fields }) => [...fields.keys()])

function accessField(
  field: FieldSymbol,
  receiver: JavaType,
  target: () => TypedExpression,
  at: SourceLocation,
): TypedExpression {
  const type = memberType(field.type, field.owner, receiver)
  return {
    at,
    type,
    kind: 'field',
    field,
    target: field.modifiers.has('static') ? undefined : target(),
  }
}

export function findVariable(
  name: string,
  scope: Scope,
  at: SourceLocation,
): TypedExpression | undefined {
  const variable = scope.find(name)
  if (variable) return { at, type: variable.type, kind: 'local', variable }
  for (const symbol of enclosingClasses(scope)) {
    const field = findField(symbol, name)
    if (field) return accessField(field, symbol.type, () => selfOf(symbol, name, scope, at), at)
  }
  return undefined
}

export function rejectVariable(name: string, scope: Scope, at: SourceLocation): never {
  const classes = enclosingClasses(scope)
  rejectIfMissing(classes, name, at)
  const known = [...variablesUpTo(scope.locals).map((one) => one.name), ...fieldNames(classes)]
  return fail(NAMES.unknownVariable(name) + suggest(name, known), at)
}

/** `target.name`, where the target is an object or a class. */
export function fieldOf(
  target: TypedExpression | ClassSymbol,
  name: string,
  at: SourceLocation,
): TypedExpression {
  const object = 'at' in target ? target : undefined
  if (object && isArray(object.type) && name === 'length')
    return { at, type: 'int', kind: 'length', array: object }
  const symbol = symbolOf(target.type)
  const field = symbol && findField(symbol, name)
  if (field)
    return accessField(field, target.type, () => object ?? fail(NAMES.needsObject(name), at), at)
  const classes = symbol ? [symbol] : []
  rejectIfMissing(classes, name, at)
  return fail(
    NAMES.unknownField(typeName(target.type), name) + suggest(name, fieldNames(classes)),
    at,
  )
}
