import { fail } from '../errors'
import { areEqual, hashOf } from '../java/objects'
import { libraryType, OBJECT, type JavaType } from '../java/types'
import { JavaObject, type JavaValue, type ObjectPart } from '../java/values'
import { EXCEPTIONS } from '../messages'

/** What lists, sets and the views of a map have in common. */
export abstract class JavaCollection extends JavaObject {
  /** Counts the items that were added or removed, so that a loop can notice it. */
  abstract readonly changes: number

  abstract item(position: number): JavaValue
  abstract add(item: JavaValue): boolean
  abstract removeAt(position: number): JavaValue

  indexOf(wanted: JavaValue): number {
    for (let at = 0; at < this.size; at++) if (areEqual(wanted, this.item(at))) return at
    return -1
  }

  contains(wanted: JavaValue): boolean {
    return this.indexOf(wanted) >= 0
  }

  override part(position: number): ObjectPart {
    return { name: `[${position}]`, type: OBJECT, value: this.item(position) }
  }

  *[Symbol.iterator](): Iterator<JavaValue> {
    for (const iterator = new JavaIterator(this); iterator.hasNext;) yield iterator.next()
  }

  toString(): string {
    return `[${[...this].map(String).join(', ')}]`
  }
}

export class JavaIterator extends JavaObject {
  readonly type = libraryType('Iterator')
  #position = 0
  #changes: number

  constructor(readonly collection: JavaCollection) {
    super()
    this.#changes = collection.changes
  }

  get hasNext(): boolean {
    return this.#position !== this.collection.size
  }

  next(): JavaValue {
    if (this.#changes !== this.collection.changes) fail(EXCEPTIONS.changedInLoop)
    return this.hasNext ? this.collection.item(this.#position++) : fail(EXCEPTIONS.noSuchElement)
  }

  remove(): void {
    this.collection.removeAt(--this.#position)
    this.#changes = this.collection.changes
  }

  toString(): string {
    return 'Iterator'
  }
}

export class JavaList extends JavaCollection {
  changes = 0

  constructor(
    readonly items: JavaValue[] = [],
    readonly type: JavaType = libraryType('ArrayList'),
  ) {
    super()
  }

  override get size(): number {
    return this.items.length
  }

  item(position: number): JavaValue {
    const item = this.items[position]
    return item === undefined ? fail(EXCEPTIONS.listIndex(position, this.size)) : item
  }

  add(item: JavaValue, position = this.size): boolean {
    if (position < 0 || position > this.size) fail(EXCEPTIONS.listIndex(position, this.size))
    this.items.splice(position, 0, item)
    this.changes++
    return true
  }

  set(position: number, item: JavaValue): JavaValue {
    const old = this.item(position)
    this.items[position] = item
    return old
  }

  removeAt(position: number): JavaValue {
    const old = this.item(position)
    this.items.splice(position, 1)
    this.changes++
    return old
  }

  override equals(other: JavaValue): boolean {
    return (
      other instanceof JavaList &&
      other.size === this.size &&
      this.items.every((item, at) => areEqual(item, other.item(at)))
    )
  }

  override hashCode(): number {
    return this.items.reduce<number>((hash, item) => (Math.imul(hash, 31) + hashOf(item)) | 0, 1)
  }
}
