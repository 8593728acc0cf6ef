// Calls of functions, methods and constructors, whose arguments have been checked.
import type { SourceLocation } from '../../../core/messages'
import { fail, unsupported } from '../errors'
import { memberType, methodsOf } from '../java/subtypes'
import { arrayOf, isArray, OBJECT, symbolOf, typeName } from '../java/types'
import type { ClassSymbol, JavaType } from '../java/types'
import { FEATURES, NAMES, TYPES } from '../messages'
import { convert } from './conversions'
import { enclosingClasses, fieldOf, rejectIfMissing, selfOf } from './names'
import { chooseOverload } from './overloads'
import type { Scope } from './Scope'
import { suggest } from './suggestions'
import type { TypedExpression } from './typed'

/** `int(x)` is short for `parseInt(x)`. */
// prettier-ignore
const CONVERSIONS = new Map(Object.entries({
  int: 'parseInt', float: 'parseFloat', boolean: 'parseBoolean', byte: 'parseByte', char: 'parseChar',
}))

interface CheckedCall {
  readonly name: string
  readonly args: readonly TypedExpression[]
  readonly at: SourceLocation
}

const methodNames = (classes: readonly ClassSymbol[]): string[] =>
  classes
    .flatMap(({ ancestors }) => ancestors)
    .flatMap(({ methods }) => methods.map(({ name }) => name))

function call(
  { name, args, at }: CheckedCall,
  receiver: JavaType,
  target: () => TypedExpression,
  isSuper = false,
): TypedExpression {
  const symbol = typeof receiver === 'string' ? undefined : (symbolOf(receiver) ?? OBJECT.symbol)
  const methods = symbol ? methodsOf(symbol, name) : []
  const classes = symbol ? [symbol] : []
  // The library may have some forms of a function, and lack others.
  if (
    !methods.some(({ parameters, isVariadic }) => isVariadic || parameters.length === args.length)
  )
    rejectIfMissing(classes, name, at)
  if (methods.length === 0)
    fail(NAMES.unknownMethod(typeName(receiver), name) + suggest(name, methodNames(classes)), at)
  const chosen = chooseOverload(methods, receiver, args, at)
  const { modifiers, owner, returns } = chosen.method
  if (isSuper && owner === OBJECT.symbol) unsupported(FEATURES.construct(`super.${name}()`), at)
  if (isSuper && modifiers.has('abstract')) fail(NAMES.hasBody(name), at)
  return {
    at,
    type: memberType(returns, owner, receiver),
    kind: 'call',
    ...chosen,
    target: modifiers.has('static') ? undefined : target(),
    isVirtual: !isSuper && !modifiers.has('private') && owner.origin === 'nested',
  }
}

/** As in Java, the innermost class that has a method of this name hides all others. */
export function callFunction(given: CheckedCall, scope: Scope): TypedExpression {
  const { at } = given
  const name = CONVERSIONS.get(given.name) ?? given.name
  const classes = enclosingClasses(scope)
  const symbol = classes.find((one) => methodsOf(one, name).length > 0)
  if (symbol) return call({ ...given, name }, symbol.type, () => selfOf(symbol, name, scope, at))
  rejectIfMissing(classes, name, at)
  return fail(NAMES.unknownFunction(name) + suggest(name, methodNames(classes)), at)
}

export function callMethod(
  given: CheckedCall,
  target: TypedExpression,
  isSuper: boolean,
): TypedExpression {
  const result = call(given, target.type, () => target, isSuper)
  return isArray(target.type) && given.name === 'clone' ? convert(result, target.type) : result
}

export function callStatic(given: CheckedCall, symbol: ClassSymbol): TypedExpression {
  const { name, args, at } = given
  if (symbol.kind !== 'enum' || name !== 'values' || args.length > 0)
    return call(given, symbol.type, () => fail(NAMES.needsObject(name), at))
  const constants = [...symbol.fields.values()].filter(({ modifiers }) => modifiers.has('enum'))
  const items = constants.map((constant) => fieldOf(symbol, constant.name, at))
  return { at, type: arrayOf(symbol.type), kind: 'arrayOf', items }
}

export function callConstructor(
  type: JavaType,
  args: readonly TypedExpression[],
  scope: Scope,
  at: SourceLocation,
): TypedExpression {
  const symbol = symbolOf(type)
  if (symbol?.origin === 'library' && symbol.kind === 'class' && symbol.constructors.length === 0)
    unsupported(FEATURES.construct(`new ${symbol.name}()`), at)
  if (symbol?.kind !== 'class' || symbol.modifiers.has('abstract'))
    fail(TYPES.isAbstract(typeName(type)), at)
  const around = symbol.isInner ? symbol.outer : undefined
  const holder =
    around &&
    (enclosingClasses(scope).find(({ ancestors }) => ancestors.includes(around)) ?? around)
  const outer = holder && selfOf(holder, symbol.name, scope, at)
  return { at, type, kind: 'new', outer, ...chooseOverload(symbol.constructors, type, args, at) }
}
