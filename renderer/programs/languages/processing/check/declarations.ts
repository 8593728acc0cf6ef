// Declares every class, field and method, so that code can use those that stand below it.
import { fail, unsupported } from '../errors'
import { haveSameSignature } from '../java/subtypes'
import { ClassSymbol, libraryType, OBJECT, signatureOf, symbolOf, typeName } from '../java/types'
import type { ClassType, MethodSymbol } from '../java/types'
import { FEATURES, NAMES, TYPES } from '../messages'
import type { ClassSyntax, MethodSyntax, TypeSyntax, VariableSyntax } from '../parse/syntax'
import type { ClassFinder } from './ClassFinder'
import type { TypedClass } from './typed'

/** The library's types that a sketch's class may inherit from. */
const INHERITABLE = ['Object', 'Comparable', 'Comparator']
const CONSTANT = ['static', 'final']

export interface DeclaredClass extends TypedClass {
  readonly syntax: ClassSyntax
  /** With its constructors. */
  readonly methods: Map<MethodSyntax, MethodSymbol>
}

function createClasses(syntax: ClassSyntax, outer?: ClassSymbol): DeclaredClass[] {
  const { name, at } = syntax
  const symbol = new ClassSymbol(name, outer ? 'nested' : 'sketch', outer)
  symbol.kind = syntax.kind
  symbol.modifiers = syntax.modifiers
  symbol.typeParameters = syntax.typeParameters
  if (outer?.classes.has(name)) fail(NAMES.duplicate(name), at)
  outer?.classes.set(name, symbol)
  const initializer = (...modifiers: string[]): MethodSymbol => ({
    name: outer ? 'fields' : 'globals',
    owner: symbol,
    modifiers: new Set(modifiers),
    parameters: [],
    returns: 'void',
    isVariadic: false,
    at,
  })
  const nested = syntax.members.flatMap((member) =>
    'members' in member ? createClasses(member, symbol) : [],
  )
  const initializers = { initializer: initializer(), staticInitializer: initializer('static') }
  return [{ symbol, syntax, methods: new Map(), ...initializers }, ...nested]
}

function declareSupertypes({ symbol, syntax }: DeclaredClass, classes: ClassFinder): void {
  const resolve = (name: TypeSyntax, kind: ClassSymbol['kind']): ClassType => {
    const type = symbol.outer ? classes.resolve(name, symbol) : libraryType(name.name)
    const parent = symbolOf(type)
    if (parent?.kind !== kind || parent.modifiers.has('final'))
      fail(TYPES.badSupertype(typeName(type)), name.at)
    if (parent.ancestors.includes(symbol)) fail(TYPES.cyclic(symbol.name), name.at)
    // An object keeps only one outer object, for all its classes.
    const sharesOuter =
      !parent.isInner || parent.outer === symbol.outer || parent.outer?.origin === 'sketch'
    if (
      symbol.outer &&
      !(parent.origin === 'library' ? INHERITABLE.includes(parent.name) : sharesOuter)
    )
      unsupported(FEATURES.extending(parent.name), name.at)
    return type as ClassType
  }
  const implicit = syntax.kind === 'enum' ? libraryType('Enum') : OBJECT
  symbol.supertypes = [
    syntax.superclass ? resolve(syntax.superclass, 'class') : implicit,
    ...syntax.interfaces.map((name) => resolve(name, 'interface')),
  ]
}

function declareField(owner: ClassSymbol, syntax: VariableSyntax, classes: ClassFinder): void {
  const { name, at } = syntax
  const type = classes.resolve(syntax.type, owner)
  if (type === 'void') fail(TYPES.voidVariable, at)
  if (owner.fields.has(name)) fail(NAMES.duplicate(name), at)
  const modifiers = owner.kind === 'interface' ? new Set(CONSTANT) : syntax.modifiers
  owner.fields.set(name, { name, owner, modifiers, at, type, hasInitializer: !!syntax.value })
}

function declareMethod(
  owner: ClassSymbol,
  syntax: MethodSyntax,
  classes: ClassFinder,
): MethodSymbol {
  const { name, at, isVariadic, body } = syntax
  if (!syntax.returns && name !== owner.name) fail(NAMES.noReturnType(name), at)
  const isAbstract = syntax.modifiers.has('abstract') || (owner.kind === 'interface' && !body)
  if (isAbstract === !!body) fail(body ? NAMES.hasBody(name) : NAMES.noBody(name), at)
  const method: MethodSymbol = {
    name,
    owner,
    at,
    isVariadic,
    modifiers: new Set(isAbstract ? ['abstract'] : syntax.modifiers),
    parameters: syntax.parameters.map(({ type }) => classes.resolve(type, owner)),
    returns: syntax.returns ? classes.resolve(syntax.returns, owner) : 'void',
  }
  const list = syntax.returns ? owner.methods : owner.constructors
  if (list.some((other) => haveSameSignature(other, method, owner.type)))
    fail(NAMES.duplicate(signatureOf(method)), at)
  list.push(method)
  return method
}

function declareMembers({ symbol, syntax, methods }: DeclaredClass, classes: ClassFinder): void {
  for (const { name, at } of syntax.constants) {
    const type = { at, name: symbol.name, dimensions: 0 }
    declareField(symbol, { at, name, type, modifiers: new Set([...CONSTANT, 'enum']) }, classes)
  }
  for (const member of syntax.members) {
    if (member.kind === 'field') declareField(symbol, member, classes)
    if (member.kind === 'method') methods.set(member, declareMethod(symbol, member, classes))
  }
  if (symbol.constructors.length > 0 || symbol.kind === 'interface' || !symbol.outer) return
  const { name, at } = syntax
  const parts = { modifiers: new Set<string>(), parameters: [], isVariadic: false, body: [] }
  const constructor: MethodSyntax = { kind: 'method', name, at, end: at, ...parts }
  methods.set(constructor, declareMethod(symbol, constructor, classes))
}

/** The sketch's own class comes first. */
export function declareClasses(main: ClassSyntax, classes: ClassFinder): DeclaredClass[] {
  const declared = createClasses(main)
  for (const one of declared) declareSupertypes(one, classes)
  for (const one of declared) declareMembers(one, classes)
  return declared
}
