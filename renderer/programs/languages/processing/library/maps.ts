// `HashMap` and `HashSet`. A loop goes through them in the order that Java's tables give.
import { unsupported } from '../errors'
import { areEqual, hashOf, isText, Boxed } from '../java/objects'
import { libraryType, OBJECT, type JavaType } from '../java/types'
import { JavaObject, type JavaValue, type ObjectPart } from '../java/values'
import { FEATURES } from '../messages'
import type { LibraryClass } from './declarations'
import { JavaCollection } from './JavaList'

const FIRST_CAPACITY = 16
const LOAD_FACTOR = 0.75

class MapEntry extends JavaObject {
  readonly type = libraryType('Entry')

  constructor(
    readonly hash: number,
    readonly key: JavaValue,
    public value: JavaValue,
  ) {
    super()
  }

  override get size(): number {
    return 2
  }

  override part(position: number): ObjectPart {
    const name = position === 0 ? 'key' : 'value'
    return { name, type: OBJECT, value: this[name] }
  }

  toString(): string {
    return `${String(this.key)}=${String(this.value)}`
  }
}

class JavaMap extends JavaObject {
  readonly type = libraryType('HashMap')
  changes = 0
  #capacity = FIRST_CAPACITY
  readonly #byHash = new Map<number, MapEntry[]>()
  readonly #inserted = new Set<MapEntry>()
  #ordered: MapEntry[] | undefined

  override get size(): number {
    return this.#inserted.size
  }

  get entries(): MapEntry[] {
    const bucketOf = ({ hash }: MapEntry): number => (hash ^ (hash >>> 16)) & (this.#capacity - 1)
    return (this.#ordered ??= [...this.#inserted].sort((a, b) => bucketOf(a) - bucketOf(b)))
  }

  /** Printing any other key could run the sketch's code. */
  override part(position: number): ObjectPart {
    const entry = this.entries[position]
    const isPlain = entry && (isText(entry.key) || entry.key instanceof Boxed)
    return {
      name: `[${isPlain ? String(entry.key) : position}]`,
      type: OBJECT,
      value: (isPlain ? entry.value : entry) ?? null,
    }
  }

  find(key: JavaValue): MapEntry | undefined {
    return this.#byHash.get(hashOf(key))?.find((entry) => areEqual(key, entry.key))
  }

  put(key: JavaValue, value: JavaValue): JavaValue {
    const found = this.find(key)
    const old = found?.value ?? null
    if (found) found.value = value
    else this.#insert(new MapEntry(hashOf(key), key, value))
    return old
  }

  remove(entry: MapEntry | undefined): JavaValue {
    if (!entry) return null
    const others = this.#byHash.get(entry.hash)?.filter((one) => one !== entry) ?? []
    if (others.length > 0) this.#byHash.set(entry.hash, others)
    else this.#byHash.delete(entry.hash)
    this.#inserted.delete(entry)
    this.#change()
    return entry.value
  }

  putAll(other: JavaMap): this {
    for (const { key, value } of other.entries) this.put(key, value)
    return this
  }

  toString(): string {
    return `{${this.entries.join(', ')}}`
  }

  #insert(entry: MapEntry): void {
    this.#byHash.set(entry.hash, [...(this.#byHash.get(entry.hash) ?? []), entry])
    if (this.#inserted.add(entry).size > this.#capacity * LOAD_FACTOR) this.#capacity *= 2
    this.#change()
  }

  #change(): void {
    this.changes++
    this.#ordered = undefined
  }
}

/** A map's keys, its values or its entries. A `HashSet` is the keys of a map of its own. */
class MapView extends JavaCollection {
  constructor(
    readonly map: JavaMap,
    readonly shows: 'key' | 'value' | 'entry',
    readonly type: JavaType = libraryType(shows === 'value' ? 'Collection' : 'Set'),
  ) {
    super()
  }

  get changes(): number {
    return this.map.changes
  }

  override get size(): number {
    return this.map.size
  }

  item(position: number): JavaValue {
    const entry = this.map.entries[position]
    return (this.shows === 'entry' ? entry : entry?.[this.shows]) ?? null
  }

  override contains(item: JavaValue): boolean {
    return this.shows === 'key' ? !!this.map.find(item) : super.contains(item)
  }

  add(item: JavaValue): boolean {
    if (this.shows !== 'key') unsupported(FEATURES.construct('add'))
    return this.map.put(item, '') === null
  }

  removeAt(position: number): JavaValue {
    return this.map.remove(this.map.entries[position])
  }
}

function createSet(items: Iterable<JavaValue> = []): MapView {
  const set = new MapView(new JavaMap(), 'key', libraryType('HashSet'))
  for (const item of items) set.add(item)
  return set
}

export const MAPS: readonly LibraryClass[] = [
  {
    header: 'interface Entry<K, V>',
    outer: 'Map',
    needsImport: true,
    members: {
      'K getKey()': ({ key }: MapEntry) => key,
      'V getValue()': ({ value }: MapEntry) => value,
    },
    missing: 'setValue',
  },
  {
    header: 'interface Map<K, V>',
    needsImport: true,
    members: {
      'int size()': (map: JavaMap) => map.size,
      'boolean isEmpty()': (map: JavaMap) => map.size === 0,
      'V get(Object)': (map: JavaMap, key: JavaValue) => map.find(key)?.value ?? null,
      'V getOrDefault(Object, V)': (map: JavaMap, key: JavaValue, value: JavaValue) =>
        (map.find(key) ?? { value }).value,
      'V put(K, V)': (map: JavaMap, key: JavaValue, value: JavaValue) => map.put(key, value),
      'V putIfAbsent(K, V)': (map: JavaMap, key: JavaValue, value: JavaValue) =>
        map.find(key)?.value ?? map.put(key, value),
      'void putAll(Map)': (map: JavaMap, other: JavaMap) => void map.putAll(other),
      'V remove(Object)': (map: JavaMap, key: JavaValue) => map.remove(map.find(key)),
      'boolean containsKey(Object)': (map: JavaMap, key: JavaValue) => !!map.find(key),
      'boolean containsValue(Object)': (map: JavaMap, value: JavaValue) =>
        new MapView(map, 'value').contains(value),
      'void clear()': (map: JavaMap) => map.entries.forEach((entry) => map.remove(entry)),
      'Set<K> keySet()': (map: JavaMap) => new MapView(map, 'key'),
      'Collection<V> values()': (map: JavaMap) => new MapView(map, 'value'),
      'Set<Entry<K,V>> entrySet()': (map: JavaMap) => new MapView(map, 'entry'),
    },
    missing: 'forEach merge compute computeIfAbsent computeIfPresent replace remove clone of',
  },
  {
    header: 'class HashMap<K, V> extends Map<K,V>',
    members: {
      'new() | (int)': () => new JavaMap(),
      'new(Map)': (other: JavaMap) => new JavaMap().putAll(other),
    },
  },
  { header: 'interface Set<E> extends Collection<E>', needsImport: true, members: {} },
  {
    header: 'class HashSet<E> extends Set<E>',
    needsImport: true,
    members: { 'new() | (Collection)': createSet },
  },
]
