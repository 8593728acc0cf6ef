// How types relate to each other.
import { BOX_NAMES, isPrimitive, libraryType, OBJECT, symbolOf } from './types'
import type { ClassSymbol, ClassType, JavaType, MethodSymbol, Primitive } from './types'

/** Each can be used where a later one is needed. A `char` joins at `int`. */
const WIDENING = ['byte', 'short', 'int', 'long', 'float', 'double']

export const boxOf = (type: Primitive): ClassType => libraryType(BOX_NAMES[type])

/** `int` for both `int` and `Integer`. */
export function primitiveOf(type: JavaType): Primitive | undefined {
  if (isPrimitive(type)) return type
  const names = Object.keys(BOX_NAMES) as Primitive[]
  return names.find((name) => boxOf(name).symbol === symbolOf(type))
}

export function isSameType(a: JavaType, b: JavaType): boolean {
  if (typeof a === 'string' || typeof b === 'string') return a === b
  if (a.kind === 'array') return b.kind === 'array' && isSameType(a.item, b.item)
  if (a.kind === 'variable') return b.kind === 'variable' && a.name === b.name
  if (b.kind !== 'class' || a.symbol !== b.symbol) return false
  return a.args.every((arg, index) => isSameType(arg, b.args[index] ?? arg))
}

/** Replaces the type parameters of `owner`'s class with its arguments. */
export function substitute(type: JavaType, owner: ClassType): JavaType {
  if (typeof type === 'string') return type
  if (type.kind === 'array') return { ...type, item: substitute(type.item, owner) }
  if (type.kind === 'class') {
    const isRaw = owner.args.length < owner.symbol.typeParameters.length
    return { ...type, args: isRaw ? [] : type.args.map((arg) => substitute(arg, owner)) }
  }
  const index = owner.symbol.typeParameters.indexOf(type.name)
  return index < 0 ? type : (owner.args[index] ?? OBJECT)
}

/** An `ArrayList<Dog>`, seen as a `List`, is a `List<Dog>`. */
export function viewAs(type: JavaType, ancestor: ClassSymbol): ClassType | undefined {
  if (typeof type === 'string') return undefined
  if (ancestor === OBJECT.symbol) return OBJECT
  if (type.kind !== 'class') return undefined
  if (type.symbol === ancestor) return type
  return type.symbol.supertypes
    .map((supertype) => viewAs(substitute(supertype, type), ancestor))
    .find(Boolean)
}

/** A member's type, for an object of the type `receiver`. */
export function memberType(type: JavaType, owner: ClassSymbol, receiver: JavaType): JavaType {
  const view = viewAs(receiver, owner)
  return view ? substitute(type, view) : type
}

export function isSubtype(from: JavaType, to: JavaType): boolean {
  if (isPrimitive(from) || isPrimitive(to)) {
    if (from === to || typeof from !== 'string' || typeof to !== 'string') return from === to
    const rank = WIDENING.indexOf(from === 'char' ? 'short' : from)
    return rank >= 0 && WIDENING.indexOf(to) > rank
  }
  if (typeof to === 'string' || typeof from === 'string') return from === 'null' && to !== 'void'
  if (to.kind === 'variable') return isSameType(from, to)
  if (to.kind === 'array')
    return (
      from.kind === 'array' &&
      (isPrimitive(to.item) ? from.item === to.item : isSubtype(from.item, to.item))
    )
  const fits = to.hasWildcard ? isSubtype : isSameType
  return viewAs(from, to.symbol)?.args.every((arg, at) => fits(arg, to.args[at] ?? arg)) ?? false
}

/** Whether two methods of `type` or its ancestors have the same name and parameters. */
export function haveSameSignature(a: MethodSymbol, b: MethodSymbol, type: JavaType): boolean {
  if (a.name !== b.name || a.parameters.length !== b.parameters.length) return false
  return a.parameters.every((parameter, index) =>
    isSameType(
      memberType(parameter, a.owner, type),
      memberType(b.parameters[index] ?? 'void', b.owner, type),
    ),
  )
}

/** The methods of that name, without those that are overridden. */
export function methodsOf(symbol: ClassSymbol, name: string): MethodSymbol[] {
  const all = symbol.ancestors.flatMap(({ methods }) => methods.filter((one) => one.name === name))
  const overrides = (a: MethodSymbol, b: MethodSymbol): boolean =>
    a.owner !== b.owner && haveSameSignature(a, b, symbol.type)
  return all.filter((method, at) => !all.slice(0, at).some((earlier) => overrides(earlier, method)))
}

/** The method that runs when `method` is called on an object of this class. */
export function implementationOf(
  symbol: ClassSymbol,
  method: MethodSymbol,
): MethodSymbol | undefined {
  return symbol.ancestors
    .flatMap(({ methods }) => methods)
    .find((one) => !one.modifiers.has('abstract') && haveSameSignature(one, method, symbol.type))
}
