// Processing's functions for arrays, and Java's `Arrays`. All but `arrayCopy` return a new array.
import { fail } from '../errors'
import { textOf } from '../java/numbers-as-text'
import { areEqual, compare } from '../java/objects'
import { isPrimitive, typeName } from '../java/types'
import { defaultOf, JavaArray, typeOfValue, type JavaValue } from '../java/values'
import { EXCEPTIONS } from '../messages'
import { forEachOf, prefixed, type LibraryClass, type LibraryMembers } from './declarations'
import { JavaList } from './JavaList'

const ITEM_TYPES = ['boolean', 'byte', 'char', 'int', 'long', 'float', 'double', 'String']

/** The forms for arrays of objects are declared with `Object`, so their argument may be anything. */
function asArray(value: JavaValue): JavaArray {
  if (value === null) fail(EXCEPTIONS.nullPointer('the array'))
  return value instanceof JavaArray
    ? (value as JavaArray)
    : fail(EXCEPTIONS.cast(typeName(typeOfValue(value)), 'an array'))
}

function range(array: JavaArray, from: number, count: number): JavaValue[] {
  if (from < 0 || count < 0 || from + count > array.size)
    fail(EXCEPTIONS.arrayIndex(from < 0 ? from : from + count, array.size))
  return Array.from({ length: count }, (_, at) => array.at(from + at))
}

function resized(array: JavaArray, length: number): JavaValue[] {
  const { itemType, items } = array
  return Array.from(
    JavaArray.ofLength(itemType, length),
    (_, at) => items[at] ?? defaultOf(itemType),
  )
}

function sorted(array: JavaArray, count = array.size): JavaValue[] {
  const order = isPrimitive(array.itemType)
    ? (a: JavaValue, b: JavaValue) => Number(a) - Number(b)
    : compare
  return [...range(array, 0, count).sort(order), ...[...array].slice(count)]
}

/** Makes a function from one that gives the items of the new array. */
const making =
  <Rest extends unknown[]>(itemsOf: (array: JavaArray, ...rest: Rest) => JavaValue[]) =>
  (value: JavaValue, ...rest: Rest) =>
    new JavaArray(asArray(value).itemType, itemsOf(asArray(value), ...rest))

const inserted = (array: JavaArray, items: Iterable<JavaValue>, at: number): JavaValue[] => [
  ...range(array, 0, at),
  ...items,
  ...range(array, at, array.size - at),
]

function declareFor(array: string, item: string): LibraryMembers {
  return prefixed(array, {
    [`append(${array}, ${item})`]: making((list, last: JavaValue) => [...list, last]),
    [`shorten(${array})`]: making((list) => range(list, 0, list.size - 1)),
    [`expand(${array}) | (${array}, int)`]: making((list, length?: number) =>
      resized(list, length ?? (2 * list.size || 1)),
    ),
    [`subset(${array}, int) | (${array}, int, int)`]: making((list, from: number, count?: number) =>
      range(list, from, count ?? list.size - from),
    ),
    [`concat(${array}, ${array})`]: making((list, more: JavaValue) => [...list, ...asArray(more)]),
    [`reverse(${array})`]: making((list) => [...list].reverse()),
    [`splice(${array}, ${item}, int) | (${array}, ${array}, int)`]: making(
      (list, more: JavaValue, at: number) =>
        inserted(list, more instanceof JavaArray ? asArray(more) : [more], at),
    ),
  })
}

function overwrite(array: JavaArray, items: readonly JavaValue[], from = 0): void {
  for (const [at, item] of items.entries()) array.put(from + at, item)
}

export const ARRAY_FUNCTIONS = prefixed('static', {
  ...forEachOf(ITEM_TYPES, (type) => declareFor(`${type}[]`, type === 'String' ? 'String?' : type)),
  ...declareFor('Object', 'Object'),
  ...forEachOf(['byte', 'char', 'int', 'float', 'String'], (type) => ({
    [`${type}[] sort(${type}[]) | (${type}[], int)`]: making(sorted),
  })),
  'void arrayCopy(Object*2) | (Object*2, int)': (
    from: JavaValue,
    to: JavaValue,
    count = asArray(from).size,
  ) => overwrite(asArray(to), range(asArray(from), 0, count)),
  'void arrayCopy(Object, int, Object, int, int)': (
    from: JavaValue,
    start: number,
    to: JavaValue,
    at: number,
    count: number,
  ) => overwrite(asArray(to), range(asArray(from), start, count), at),
})

export const ARRAYS: LibraryClass = {
  header: 'class Arrays',
  needsImport: true,
  members: prefixed('static', {
    ...forEachOf([...ITEM_TYPES, 'Object'], (type) => ({
      [`String toString(${type}[])`]: (array: JavaArray) =>
        `[${[...array].map((item) => textOf(item, array.itemType)).join(', ')}]`,
      [`void sort(${type}[])`]: (array: JavaArray) => overwrite(array, sorted(array)),
      [`void fill(${type}[], ${type})`]: (array: JavaArray, value: JavaValue) =>
        overwrite(array, [...array].fill(value)),
      [`boolean equals(${type}[]*2)`]: (a: JavaArray, b: JavaArray) =>
        a.size === b.size && [...a].every((item, at) => areEqual(item, b.at(at))),
    })),
    ...forEachOf(ITEM_TYPES, (type) => ({ [`${type}[] copyOf(${type}[], int)`]: making(resized) })),
    'List asList(Object...)': (array: JavaArray) => new JavaList([...array]),
  }),
  missing: 'copyOfRange binarySearch deepToString deepEquals stream sort fill setAll',
}
