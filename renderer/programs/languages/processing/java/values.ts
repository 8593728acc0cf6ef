// Java's values at run time. A `long` is a bigint, and every other number, `char` too, is a number.
import { exceed, fail } from '../errors'
import { SKETCH_LIMITS } from '../limits'
import { EXCEPTIONS, LIMIT_REACHED } from '../messages'
import { boxOf, isSubtype } from './subtypes'
import { arrayOf, isPrimitive, OBJECT, STRING } from './types'
import type { ClassSymbol, JavaType, Primitive } from './types'

/** A plain string is a literal or a constant. */
export type JavaValue = number | bigint | boolean | string | null | JavaObject

export abstract class JavaObject {
  abstract readonly type: JavaType

  /** What it holds, for the State panel and for measuring memory. */
  get size(): number {
    return 0
  }

  part(position: number): ObjectPart {
    return { name: String(position), type: OBJECT, value: null }
  }

  /** Roughly, and without the objects that it refers to. */
  get bytes(): number {
    return 48 + 8 * this.size
  }

  equals(other: JavaValue): boolean {
    return this === other
  }

  /** Java's default differs from run to run, so any number will do. */
  hashCode(): number {
    return 0
  }

  abstract toString(): string
}

export interface ObjectPart {
  readonly name: string
  readonly type: JavaType
  readonly value: JavaValue
}

/** A string that was made while the sketch ran. As in Java, it is `==` to no other. */
export class BuiltString extends JavaObject {
  readonly type = STRING

  constructor(readonly text: string) {
    super()
    if (text.length > SKETCH_LIMITS.bytes / 2) exceed(LIMIT_REACHED.memory(SKETCH_LIMITS.bytes))
  }

  override get bytes(): number {
    return 48 + 2 * this.text.length
  }

  toString(): string {
    return this.text
  }
}

export function defaultOf(type: JavaType): JavaValue {
  if (!isPrimitive(type)) return null
  return type === 'boolean' ? false : type === 'long' ? 0n : 0
}

export interface JavaItems<Item> extends Iterable<Item> {
  readonly length: number
  [index: number]: Item
}

export class JavaArray<Item extends JavaValue = JavaValue> extends JavaObject {
  constructor(
    readonly itemType: JavaType,
    readonly items: JavaItems<Item>,
  ) {
    super()
  }

  static ofLength(itemType: JavaType, length: number): JavaArray {
    if (length < 0) fail(EXCEPTIONS.negativeSize(length))
    if (length * 4 > SKETCH_LIMITS.bytes) exceed(LIMIT_REACHED.memory(SKETCH_LIMITS.bytes))
    if (itemType === 'int') return new JavaArray(itemType, new Int32Array(length))
    if (itemType === 'float') return new JavaArray(itemType, new Float32Array(length))
    const items: JavaValue[] = []
    items.length = length
    return new JavaArray(itemType, items.fill(defaultOf(itemType)))
  }

  get type(): JavaType {
    return arrayOf(this.itemType)
  }

  override get size(): number {
    return this.items.length
  }

  override get bytes(): number {
    return 48 + 4 * this.size
  }

  override part(position: number): ObjectPart {
    return { name: `[${position}]`, type: this.itemType, value: this.at(position) }
  }

  at(index: number): Item {
    const item = this.items[index]
    return item === undefined ? fail(EXCEPTIONS.arrayIndex(index, this.items.length)) : item
  }

  put(index: number, item: Item): Item {
    this.at(index)
    return (this.items[index] = item)
  }

  [Symbol.iterator](): Iterator<Item> {
    return this.items[Symbol.iterator]()
  }

  toString(): string {
    return `[array of ${this.size}]`
  }
}

/** What the objects of one of the sketch's classes share. */
export interface LoadedClass {
  readonly symbol: ClassSymbol
  readonly fields: readonly { readonly name: string; readonly type: JavaType }[]
  /** Calls the sketch's own version of a method of the library, if the class has one. */
  callOverride(self: SketchObject, name: string, args: JavaValue[]): JavaValue | undefined
}

/** An object of one of the sketch's own classes. */
export class SketchObject extends JavaObject {
  readonly fields: JavaValue[]

  constructor(
    readonly loaded: LoadedClass,
    readonly id: number,
    /** The object of the class around its own, unless that is the sketch. */
    readonly outer: SketchObject | null,
    /** Of an enum's constant. */
    readonly constant?: { readonly name: string; readonly ordinal: number },
  ) {
    super()
    this.fields = loaded.fields.map(({ type }) => defaultOf(type))
  }

  get type(): JavaType {
    return { kind: 'class', symbol: this.loaded.symbol, args: [] }
  }

  override get size(): number {
    return this.fields.length
  }

  override part(position: number): ObjectPart {
    const { name, type } = this.loaded.fields[position] ?? super.part(position)
    return { name, type, value: this.fields[position] ?? null }
  }

  override equals(other: JavaValue): boolean {
    return (this.loaded.callOverride(this, 'equals', [other]) ?? this === other) === true
  }

  override hashCode(): number {
    return Number(this.loaded.callOverride(this, 'hashCode', []) ?? this.id)
  }

  toString(): string {
    const text = this.loaded.callOverride(this, 'toString', [])
    if (text !== undefined) return String(text)
    return this.constant?.name ?? `${this.loaded.symbol.name}@${this.id.toString(16)}`
  }
}

export function typeOfValue(value: JavaValue): JavaType {
  return value instanceof JavaObject ? value.type : value === null ? 'null' : STRING
}

export function isInstance(value: JavaValue, type: JavaType | Primitive): boolean {
  const isErased = typeof type === 'object' && type.kind === 'variable'
  const wanted = isPrimitive(type) ? boxOf(type) : isErased ? OBJECT : type
  return value !== null && isSubtype(typeOfValue(value), wanted)
}
