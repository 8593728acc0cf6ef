// `ArrayList` and its interfaces, and Processing's own lists of numbers and strings.
import { fail } from '../errors'
import { box, Boxed, compare, areEqual } from '../java/objects'
import { libraryType } from '../java/types'
import { JavaArray, type JavaValue, type SketchObject } from '../java/values'
import { EXCEPTIONS, NOTES } from '../messages'
import { prefixed, type LibraryClass } from './declarations'
import { JavaIterator, JavaList, type JavaCollection } from './JavaList'
import type { Sketch } from './Sketch'

function remove(collection: JavaCollection, item: JavaValue): boolean {
  const position = collection.indexOf(item)
  if (position >= 0) collection.removeAt(position)
  return position >= 0
}

function removeWhere(
  collection: JavaCollection,
  isUnwanted: (item: JavaValue) => boolean,
): boolean {
  const { size } = collection
  for (let at = size - 1; at >= 0; at--)
    if (isUnwanted(collection.item(at))) collection.removeAt(at)
  return collection.size < size
}

function sort(list: JavaList, comparator?: SketchObject | null): void {
  list.items.sort(
    comparator
      ? (a, b) => Number(comparator.loaded.callOverride(comparator, 'compare', [a, b]))
      : compare,
  )
}

function shuffle(this: Sketch, list: JavaList): void {
  this.notes.add(NOTES.javaRandom)
  for (let at = list.size - 1; at > 0; at--)
    list.set(at, list.set(this.javaRandom.nextInt(at + 1), list.item(at)))
}

/** `IntList` and the like hold boxes here, but take and give plain values. */
function plainList(name: string, type: 'int' | 'float' | 'String'): LibraryClass {
  const wrap = (value: number | string): JavaValue =>
    type === 'String' || typeof value === 'string' ? value : box(type, value)
  const unwrap = (item: JavaValue): JavaValue => (item instanceof Boxed ? item.value : item)
  const sorted = (list: JavaList): JavaValue[] =>
    list.size > 0 ? list.items.toSorted(compare) : fail(EXCEPTIONS.emptyArray)
  return {
    header: `class ${name} extends Iterable<${{ int: 'Integer', float: 'Float', String: 'String' }[type]}>`,
    members: {
      'new() | (int)': () => new JavaList([], libraryType(name)),
      [`new(${type}[])`]: (array: Iterable<number>) =>
        new JavaList(Array.from(array, wrap), libraryType(name)),
      'int size()': (list: JavaList) => list.size,
      [`void append(${type})`]: (list: JavaList, value: number) => list.add(wrap(value)),
      [`${type} get(int)`]: (list: JavaList, at: number) => unwrap(list.item(at)),
      [`void set(int, ${type})`]: (list: JavaList, at: number, value: number) => {
        while (list.size <= at) list.add(type === 'String' ? null : wrap(0))
        list.set(at, wrap(value))
      },
      [`${type} remove(int)`]: (list: JavaList, at: number) => unwrap(list.removeAt(at)),
      [`boolean hasValue(${type})`]: (list: JavaList, value: number) => list.contains(wrap(value)),
      [`${type}[] array()`]: (list: JavaList) => list.items.map(unwrap),
      [`${type}[] toArray()`]: (list: JavaList) => list.items.map(unwrap),
      [`${type} min()`]: (list: JavaList) => unwrap(sorted(list)[0] ?? null),
      [`${type} max()`]: (list: JavaList) => unwrap(sorted(list).at(-1) ?? null),
      'void clear()': (list: JavaList) => removeWhere(list, () => true),
      'void sort()': (list: JavaList) =>
        list.items.sort(
          type === 'String'
            ? (a, b) => compare(String(a).toLowerCase(), String(b).toLowerCase())
            : compare,
        ),
      'void reverse()': (list: JavaList) => void list.items.reverse(),
      'void shuffle()': shuffle,
      'String toString()': (list: JavaList) =>
        `${name} size=${list.size} [ ${list.items.map((item) => (type === 'String' ? `"${String(item)}"` : String(item))).join(', ')} ]`,
    },
    missing: `add sub mult div increment sum insert index removeValue removeValues appendUnique sortReverse copy values
      join push pop minIndex maxIndex lower upper print resize getSubset fromRange random choice`,
  }
}

export const LISTS: readonly LibraryClass[] = [
  {
    header: 'interface Iterable<E>',
    members: {
      'Iterator<E> iterator()': (collection: JavaCollection) => new JavaIterator(collection),
    },
    missing: 'forEach',
  },
  {
    header: 'interface Iterator<E>',
    needsImport: true,
    members: {
      'boolean hasNext()': (iterator: JavaIterator) => iterator.hasNext,
      'E next()': (iterator: JavaIterator) => iterator.next(),
      'void remove()': (iterator: JavaIterator) => iterator.remove(),
    },
  },
  {
    header: 'interface Collection<E> extends Iterable<E>',
    needsImport: true,
    members: {
      'int size()': (collection: JavaCollection) => collection.size,
      'boolean isEmpty()': (collection: JavaCollection) => collection.size === 0,
      'boolean add(E)': (collection: JavaCollection, item: JavaValue) => collection.add(item),
      'boolean addAll(Collection)': (collection: JavaCollection, more: JavaCollection) =>
        [...more].filter((item) => collection.add(item)).length > 0,
      'boolean contains(Object)': (collection: JavaCollection, item: JavaValue) =>
        collection.contains(item),
      'boolean remove(Object)': remove,
      'boolean removeAll(Collection)': (collection: JavaCollection, others: JavaCollection) =>
        removeWhere(collection, (item) => others.contains(item)),
      'void clear()': (collection: JavaCollection) => removeWhere(collection, () => true),
      'Object[] toArray()': (collection: JavaCollection) => [...collection],
      'E[] toArray(E[])': (collection: JavaCollection, { itemType }: JavaArray) =>
        new JavaArray(itemType, [...collection]),
    },
    missing:
      'addAll retainAll containsAll removeIf stream subList listIterator replaceAll ensureCapacity trimToSize clone of getFirst getLast',
  },
  {
    header: 'interface List<E> extends Collection<E>',
    needsImport: true,
    members: {
      'E get(int)': (list: JavaList, at: number) => list.item(at),
      'E set(int, E)': (list: JavaList, at: number, item: JavaValue) => list.set(at, item),
      'void add(int, E)': (list: JavaList, at: number, item: JavaValue) => list.add(item, at),
      'E remove(int)': (list: JavaList, at: number) => list.removeAt(at),
      'int indexOf(Object)': (list: JavaList, item: JavaValue) => list.indexOf(item),
      'int lastIndexOf(Object)': (list: JavaList, item: JavaValue) =>
        list.items.findLastIndex((one) => areEqual(item, one)),
      'void sort(Comparator?)': sort,
    },
  },
  {
    header: 'class ArrayList<E> extends List<E>',
    members: {
      'new() | (int)': () => new JavaList(),
      'new(Collection)': (items: JavaCollection) => new JavaList([...items]),
    },
  },
  {
    header: 'class Collections',
    needsImport: true,
    members: prefixed('static void', {
      'sort(List) | (List, Comparator)': sort,
      'reverse(List)': (list: JavaList) => void list.items.reverse(),
      'shuffle(List)': shuffle,
      'swap(List, int, int)': (list: JavaList, a: number, b: number) =>
        list.set(a, list.set(b, list.item(a))),
    }),
    missing:
      'min max frequency addAll nCopies reverseOrder unmodifiableList emptyList binarySearch rotate fill shuffle',
  },
  plainList('IntList', 'int'),
  plainList('FloatList', 'float'),
  plainList('StringList', 'String'),
]
