// Boxed numbers, and what every object can do: be equal, have a hash code and be compared.
import { fail } from '../errors'
import { EXCEPTIONS } from '../messages'
import { textOf } from './numbers-as-text'
import { boxOf } from './subtypes'
import { typeName, type JavaType, type Primitive } from './types'
import { BuiltString, JavaObject, SketchObject, typeOfValue, type JavaValue } from './values'

type Unboxed = number | bigint | boolean

const foldLong = (bits: bigint): number => Number(BigInt.asIntN(32, bits ^ (bits >> 32n)))

/** An `Integer`, a `Float` and so on. */
export class Boxed extends JavaObject {
  constructor(
    readonly primitive: Primitive,
    readonly value: Unboxed,
  ) {
    super()
  }

  get type(): JavaType {
    return boxOf(this.primitive)
  }

  override equals(other: JavaValue): boolean {
    return (
      other instanceof Boxed &&
      other.primitive === this.primitive &&
      Object.is(other.value, this.value)
    )
  }

  override hashCode(): number {
    const { primitive, value } = this
    if (typeof value === 'boolean') return value ? 1231 : 1237
    if (typeof value === 'bigint') return foldLong(value)
    if (primitive === 'float') return new Int32Array(Float32Array.of(value).buffer)[0] ?? 0
    if (primitive !== 'double') return value
    return foldLong(new BigInt64Array(Float64Array.of(value).buffer)[0] ?? 0n)
  }

  toString(): string {
    return textOf(this.value, this.primitive)
  }
}

const smallBoxes = new Map<string, Boxed>()

/** As in Java, small whole numbers share their boxes, so `==` holds for them and not for others. */
export function box(primitive: Primitive, value: Unboxed): Boxed {
  const isSmall =
    primitive !== 'float' && primitive !== 'double' && Number(value) >= -128 && Number(value) < 128
  if (!isSmall) return new Boxed(primitive, value)
  const key = `${primitive} ${value}`
  const boxed = smallBoxes.get(key) ?? new Boxed(primitive, value)
  smallBoxes.set(key, boxed)
  return boxed
}

export function isText(value: JavaValue): value is string | BuiltString {
  return typeof value === 'string' || value instanceof BuiltString
}

export function areEqual(a: JavaValue, b: JavaValue): boolean {
  if (isText(a)) return isText(b) && String(a) === String(b)
  return a instanceof JavaObject ? a.equals(b) : a === b
}

export function hashOf(value: JavaValue): number {
  if (!isText(value)) return value instanceof JavaObject ? value.hashCode() : 0
  const text = String(value)
  let hash = 0
  for (let at = 0; at < text.length; at++) hash = (Math.imul(hash, 31) + text.charCodeAt(at)) | 0
  return hash
}

export function compareTexts(a: string, b: string): number {
  for (let at = 0; at < Math.min(a.length, b.length); at++)
    if (a[at] !== b[at]) return a.charCodeAt(at) - b.charCodeAt(at)
  return a.length - b.length
}

/** Their natural order, as `compareTo` gives it. */
export function compare(a: JavaValue, b: JavaValue): number {
  if (a === null || b === null) return fail(EXCEPTIONS.nullPointer('an item'))
  if (isText(a) && isText(b)) return compareTexts(String(a), String(b))
  if (a instanceof Boxed && b instanceof Boxed)
    return Number(a.value > b.value) - Number(a.value < b.value)
  if (a instanceof SketchObject && b instanceof SketchObject) {
    if (a.constant && b.constant) return a.constant.ordinal - b.constant.ordinal
    const order = a.loaded.callOverride(a, 'compareTo', [b])
    if (order !== undefined) return Number(order)
  }
  return fail(EXCEPTIONS.cast(typeName(typeOfValue(a)), 'Comparable'))
}
