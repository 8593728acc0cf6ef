// Java's types, and the classes, fields and methods that they refer to.
import type { SourceLocation } from '../../../core/messages'

// prettier-ignore
export const BOX_NAMES = {
  boolean: 'Boolean', byte: 'Byte', short: 'Short', char: 'Character',
  int: 'Integer', long: 'Long', float: 'Float', double: 'Double',
} as const

export type Primitive = keyof typeof BOX_NAMES

export interface ArrayType {
  readonly kind: 'array'
  readonly item: JavaType
}

export interface ClassType {
  readonly kind: 'class'
  readonly symbol: ClassSymbol
  /** Empty for a raw type, such as a plain `ArrayList`. */
  readonly args: readonly JavaType[]
  readonly hasWildcard?: boolean
}

export type JavaType =
  | Primitive
  | 'void'
  | 'null'
  | ArrayType
  | ClassType
  | { readonly kind: 'variable'; readonly name: string }

export type ConstantValue = number | bigint | boolean | string

/** A function of the library. It gets its object, if it has one, and then its arguments. */
export type NativeFunction = (this: never, ...args: never[]) => unknown

interface MemberSymbol {
  readonly name: string
  readonly owner: ClassSymbol
  readonly modifiers: ReadonlySet<string>
  /** A member of the library has none. */
  readonly at?: SourceLocation
}

export interface FieldSymbol extends MemberSymbol {
  readonly type: JavaType
  readonly hasInitializer: boolean
  constant?: ConstantValue
}

export interface MethodSymbol extends MemberSymbol {
  readonly parameters: readonly JavaType[]
  readonly returns: JavaType
  readonly isVariadic: boolean
  readonly native?: NativeFunction
  /** Other functions of the library throw a NullPointerException for a null argument. */
  readonly acceptsNull?: boolean
}

export class ClassSymbol {
  kind: 'class' | 'interface' | 'enum' = 'class'
  modifiers: ReadonlySet<string> = new Set()
  typeParameters: readonly string[] = []
  /** The superclass comes first. An interface's is `Object`. */
  supertypes: readonly ClassType[] = []
  readonly fields = new Map<string, FieldSymbol>()
  readonly methods: MethodSymbol[] = []
  readonly constructors: MethodSymbol[] = []
  readonly classes = new Map<string, ClassSymbol>()
  /** Of a library class: the members that it has in Processing, and not here. */
  missing: ReadonlySet<string> = new Set()

  constructor(
    readonly name: string,
    readonly origin: 'library' | 'sketch' | 'nested',
    readonly outer?: ClassSymbol,
  ) {}

  /** As its own code sees it. */
  get type(): ClassType {
    const args = this.typeParameters.map((name) => ({ kind: 'variable' as const, name }))
    return { kind: 'class', symbol: this, args }
  }

  /** Whether each of its objects belongs to an object of the class around it. */
  get isInner(): boolean {
    return this.origin === 'nested' && this.kind === 'class' && !this.modifiers.has('static')
  }

  /** Itself, its superclasses, and then its interfaces. */
  get ancestors(): ClassSymbol[] {
    return [...new Set([this, ...this.supertypes.flatMap(({ symbol }) => symbol.ancestors)])]
  }
}

const libraryClasses = new Map<string, ClassSymbol>()

/** Its members are filled in when the library is declared. */
export function libraryType(name: string): ClassType {
  const symbol = libraryClasses.get(name) ?? new ClassSymbol(name, 'library')
  libraryClasses.set(name, symbol)
  return { kind: 'class', symbol, args: [] }
}

export const OBJECT = libraryType('Object')
export const STRING = libraryType('String')

export const isPrimitive = (type: unknown): type is Primitive =>
  typeof type === 'string' && Object.hasOwn(BOX_NAMES, type)
export const isArray = (type: JavaType): type is ArrayType =>
  typeof type === 'object' && type.kind === 'array'
export const symbolOf = (type: JavaType): ClassSymbol | undefined =>
  typeof type === 'object' && type.kind === 'class' ? type.symbol : undefined
export const isString = (type: JavaType): boolean => symbolOf(type) === STRING.symbol

export function arrayOf(item: JavaType, dimensions = 1): JavaType {
  return dimensions === 0 ? item : { kind: 'array', item: arrayOf(item, dimensions - 1) }
}

export function typeName(type: JavaType): string {
  if (typeof type === 'string') return type
  if (type.kind === 'array') return `${typeName(type.item)}[]`
  if (type.kind === 'variable') return type.name
  return type.symbol.name + (type.args.length > 0 ? `<${type.args.map(typeName).join(', ')}>` : '')
}

export function signatureOf({ name, parameters }: MethodSymbol): string {
  return `${name}(${parameters.map(typeName).join(', ')})`
}
