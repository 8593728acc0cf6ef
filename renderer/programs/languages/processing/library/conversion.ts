// Processing's `int()`, `float()`, `str()` and the like, and Java's classes for boxed numbers.
import { fail } from '../errors'
import { castOperation } from '../java/arithmetic'
import { textOf } from '../java/numbers-as-text'
import { box, compare, type Boxed } from '../java/objects'
import { BOX_NAMES, type Primitive } from '../java/types'
import type { JavaValue } from '../java/values'
import { EXCEPTIONS } from '../messages'
import { forEachOf, prefixed, type LibraryClass, type LibraryMembers } from './declarations'

const NUMBERS = ['byte', 'short', 'int', 'long', 'float', 'double'] as const

const cast = (from: Primitive, to: Primitive) => (value: JavaValue) =>
  castOperation(from, to)?.(value) ?? value
const reject = (text: string): never => fail(EXCEPTIONS.numberFormat(text))

function readInt(text: string): number | undefined {
  return /^[-+]?\d+$/.test(text) && Number(text) === (Number(text) | 0)
    ? Number(text) | 0
    : undefined
}

function readDecimal(text: string): number | undefined {
  const [, number] =
    /^([-+]?(?:NaN|Infinity|(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?))[fFdD]?$/.exec(text.trim()) ?? []
  return number === undefined ? undefined : Number(number)
}

/** Declares a conversion for a value and for an array of them. */
function converting<From>(
  to: string,
  name: string,
  from: string,
  convert: (value: From) => JavaValue,
): LibraryMembers {
  return {
    [`${to} ${name}(${from})`]: convert,
    [`${to}[] ${name}(${from}[])`]: (array: Iterable<From>) => [...array].map(convert),
  }
}

const textToInt = (text: JavaValue, otherwise = 0): number =>
  readInt(String(text).split('.')[0] ?? '') ?? otherwise
const textToFloat = (text: JavaValue, otherwise = NaN): number =>
  Math.fround(readDecimal(String(text)) ?? otherwise)

function inBase(base: 2 | 16, fullLength: number) {
  return (value: number, length = fullLength): string =>
    (value >>> 0)
      .toString(base)
      .toUpperCase()
      .padStart(32, '0')
      .slice(32 - Math.max(0, Math.min(length, base === 2 ? 32 : 8)))
}

export const CONVERSION = prefixed('static', {
  ...converting('int', 'parseInt', 'float', cast('float', 'int')),
  ...converting('int', 'parseInt', 'char', Number),
  ...converting('int', 'parseInt', 'boolean', Number),
  ...converting('int', 'parseInt', 'byte', (value: number) => value & 255),
  ...converting('int', 'parseInt', 'String', (text: JavaValue) => textToInt(text)),
  'int parseInt(String, int)': textToInt,
  ...converting('float', 'parseFloat', 'int', Math.fround),
  ...converting('float', 'parseFloat', 'String', (text: JavaValue) => textToFloat(text)),
  'float parseFloat(String, float)': textToFloat,
  ...converting('char', 'parseChar', 'int', cast('int', 'char')),
  ...converting('char', 'parseChar', 'byte', (value: number) => value & 255),
  ...forEachOf(['char', 'int', 'float'] as const, (type) =>
    converting('byte', 'parseByte', type, cast(type, 'byte')),
  ),
  ...converting('byte', 'parseByte', 'boolean', Number),
  ...converting('boolean', 'parseBoolean', 'int', (value: number) => value !== 0),
  ...converting('boolean', 'parseBoolean', 'String', (text: JavaValue) =>
    /^true$/i.test(String(text)),
  ),
  ...forEachOf(['boolean', 'byte', 'char', 'int', 'float'] as const, (type) =>
    converting('String', 'str', type, (value: JavaValue) => textOf(value, type)),
  ),
  'String hex(int) | (int, int)': inBase(16, 8),
  'String hex(char)': inBase(16, 4),
  'String hex(byte)': inBase(16, 2),
  'String binary(int) | (int, int)': inBase(2, 32),
  'String binary(char)': inBase(2, 16),
  'String binary(byte)': inBase(2, 8),
  'int unhex(String)': (text: string) =>
    /^[\da-f]{1,13}$/i.test(text) ? parseInt(text, 16) : reject(text),
  'int unbinary(String)': (text: string) =>
    /^[01]{1,31}$/.test(text) ? parseInt(text, 2) : reject(text),
})

const testing = (pattern: RegExp) => (code: number) => pattern.test(String.fromCharCode(code))

const decimalMembers = (
  type: 'float' | 'double',
  largest: number,
  smallest: number,
): LibraryMembers => ({
  [`${type} parse${BOX_NAMES[type]}(String)`]: (text: string) => readDecimal(text) ?? reject(text),
  [`${BOX_NAMES[type]} valueOf(String)`]: (text: string) =>
    box(type, cast('double', type)(readDecimal(text) ?? reject(text)) as number),
  [`boolean isNaN(${type})`]: Number.isNaN,
  [`boolean isInfinite(${type})`]: (value: number) => Math.abs(value) === Infinity,
  ...prefixed(`final ${type}`, {
    MAX_VALUE: largest,
    MIN_VALUE: smallest,
    NaN,
    POSITIVE_INFINITY: Infinity,
    NEGATIVE_INFINITY: -Infinity,
  }),
})

const STATIC_MEMBERS: Partial<Record<Primitive, LibraryMembers>> = {
  int: {
    'final int MAX_VALUE': 2 ** 31 - 1,
    'final int MIN_VALUE': -(2 ** 31),
    'int parseInt(String)': (text: string) => readInt(text) ?? reject(text),
    'Integer valueOf(String)': (text: string) => box('int', readInt(text) ?? reject(text)),
    'String toHexString(int)': (value: number) => (value >>> 0).toString(16),
    'String toBinaryString(int)': (value: number) => (value >>> 0).toString(2),
  },
  long: { 'final long MAX_VALUE': 2n ** 63n - 1n, 'final long MIN_VALUE': -(2n ** 63n) },
  float: decimalMembers('float', Math.fround(3.4028235e38), Math.fround(1.4e-45)),
  double: decimalMembers('double', Number.MAX_VALUE, Number.MIN_VALUE),
  boolean: { 'boolean parseBoolean(String)': (text: string) => /^true$/i.test(text) },
  char: {
    'boolean isDigit(char)': testing(/\p{Nd}/u),
    'boolean isLetter(char)': testing(/\p{L}/u),
    'boolean isLetterOrDigit(char)': testing(/[\p{L}\p{Nd}]/u),
    'boolean isUpperCase(char)': testing(/\p{Lu}/u),
    'boolean isLowerCase(char)': testing(/\p{Ll}/u),
    'boolean isWhitespace(char)': testing(/\s/),
    'char toUpperCase(char)': (code: number) =>
      String.fromCharCode(code).toUpperCase().charCodeAt(0),
    'char toLowerCase(char)': (code: number) =>
      String.fromCharCode(code).toLowerCase().charCodeAt(0),
  },
}

function boxClass(type: Primitive): LibraryClass {
  const name = BOX_NAMES[type]
  const isNumber = type !== 'char' && type !== 'boolean'
  return {
    header: `class ${name} extends ${isNumber ? 'Number, ' : ''}Comparable<${name}>`,
    members: {
      [`new(${type})`]: (value: number) => box(type, value),
      [`${type} ${type}Value()`]: ({ value }: Boxed) => value,
      ...prefixed('static', {
        [`${name} valueOf(${type})`]: (value: number) => box(type, value),
        [`String toString(${type})`]: (value: number) => textOf(value, type),
        [`int compare(${type}*2)`]: (a: number, b: number) => compare(box(type, a), box(type, b)),
        ...STATIC_MEMBERS[type],
      }),
    },
    missing: `MAX_VALUE MIN_VALUE TRUE FALSE SIZE BYTES parseInt parseLong parseShort parseByte toString max min sum signum
      bitCount reverse decode toOctalString floatToIntBits intBitsToFloat isNaN isFinite getNumericValue isAlphabetic digit forDigit`,
  }
}

export const BOXES: readonly LibraryClass[] = [
  {
    header: 'class Number',
    members: forEachOf(NUMBERS, (type) => ({
      [`${type} ${type}Value()`]: ({ primitive, value }: Boxed) => cast(primitive, type)(value),
    })),
  },
  ...[...NUMBERS, 'char' as const, 'boolean' as const].map(boxClass),
]
