// Java's `String` and `StringBuilder`, and Processing's functions for strings.
import { decodeLenient } from '../../../../domain/text'
import { fail, unsupported } from '../errors'
import { textOf } from '../java/numbers-as-text'
import { compareTexts, isText } from '../java/objects'
import { libraryType, OBJECT } from '../java/types'
import { BuiltString, JavaObject, type JavaArray, type JavaValue } from '../java/values'
import { EXCEPTIONS, FEATURES } from '../messages'
import { forEachOf, prefixed, type LibraryClass, type LibraryMembers } from './declarations'
import { formatText } from './number-formats'
import type { Sketch } from './Sketch'

/** Each has its own form of `print`, `valueOf` and `append`. */
export const PRINTABLE = ['boolean', 'char', 'int', 'long', 'float', 'double'] as const

const fromCodes = (codes: Iterable<number>): string =>
  Array.from(codes, (code) => String.fromCharCode(code)).join('')
const asText = (value: string | number): string =>
  typeof value === 'number' ? String.fromCharCode(value) : value
const trim = (text: string): string => text.replace(/^[\0- ]+|[\0- ]+$/g, '')

function checkIndex(index: number, last: number, text: string): number {
  return index >= 0 && index <= last ? index : fail(EXCEPTIONS.textIndex(index, text.length))
}

function substring(text: string, from: number, to = text.length): string {
  return text.slice(checkIndex(from, checkIndex(to, text.length, text), text), to)
}

function toRegExp(pattern: string, flags = 'g'): RegExp {
  try {
    return new RegExp(pattern, /\\p/.test(pattern) ? `${flags}u` : flags)
  } catch {
    return unsupported(FEATURES.construct(pattern))
  }
}

/** As in Java, groups are not kept, and empty parts at the end are dropped. */
function splitByPattern(text: string, pattern: string): string[] {
  const parts = text.split(
    toRegExp(pattern.replace(/\\.|\[.*?\]|\((?!\?)/g, (part) => (part === '(' ? '(?:' : part))),
  )
  return text === '' ? [''] : parts.slice(0, parts.findLastIndex((part) => part !== '') + 1)
}

export const STRING_CLASS: LibraryClass = {
  header: 'class String extends Comparable<String>',
  members: {
    'new() | (String)': (text = '') => text,
    'new(char[])': fromCodes,
    'int length()': (text: string) => text.length,
    'boolean isEmpty()': (text: string) => text === '',
    'char charAt(int)': (text: string, index: number) =>
      text.charCodeAt(checkIndex(index, text.length - 1, text)),
    'String substring(int) | (int, int)': substring,
    'int indexOf(String) | (String, int) | (int) | (int, int)': (
      text: string,
      part: string | number,
      from?: number,
    ) => text.indexOf(asText(part), from),
    'int lastIndexOf(String) | (String, int) | (int) | (int, int)': (
      text: string,
      part: string | number,
      from?: number,
    ) => text.lastIndexOf(asText(part), from),
    'boolean contains(String)': (text: string, part: string) => text.includes(part),
    'boolean startsWith(String)': (text: string, part: string) => text.startsWith(part),
    'boolean endsWith(String)': (text: string, part: string) => text.endsWith(part),
    'boolean equals(Object)': (text: string, other: JavaValue) =>
      isText(other) && String(other) === text,
    'boolean equalsIgnoreCase(String?)': (text: string, other: string | null) =>
      text.toLowerCase() === other?.toLowerCase(),
    'int compareTo(String)': compareTexts,
    'int compareToIgnoreCase(String)': (a: string, b: string) =>
      compareTexts(a.toLowerCase(), b.toLowerCase()),
    'String toUpperCase()': (text: string) => text.toUpperCase(),
    'String toLowerCase()': (text: string) => text.toLowerCase(),
    'String trim()': trim,
    'String concat(String)': (a: string, b: string) => a + b,
    'String repeat(int)': (text: string, count: number) =>
      count < 0 ? fail(EXCEPTIONS.illegal('count is negative')) : text.repeat(count),
    'String replace(String*2) | (char*2)': (
      text: string,
      from: string | number,
      to: string | number,
    ) => text.replaceAll(asText(from), () => asText(to)),
    'String replaceAll(String*2)': (text: string, pattern: string, to: string) =>
      text.replace(toRegExp(pattern), to.replaceAll('$0', '$$&')),
    'boolean matches(String)': (text: string, pattern: string) =>
      toRegExp(`^(?:${pattern})$`).test(text),
    'String[] split(String)': splitByPattern,
    'char[] toCharArray()': (text: string) =>
      text.split('').map((character) => character.charCodeAt(0)),
    ...prefixed('static String', {
      ...forEachOf(PRINTABLE, (type) => ({
        [`valueOf(${type})`]: (value: JavaValue) => textOf(value, type),
      })),
      'valueOf(Object)': (value: JavaValue) => textOf(value, OBJECT),
      'valueOf(char[])': fromCodes,
      'format(String, Object...)': formatText,
      'join(String, String...)': (separator: string, parts: JavaArray) =>
        [...parts].map(String).join(separator),
    }),
  },
  missing:
    'split startsWith replaceFirst getBytes getChars chars codePointAt intern strip isBlank lines subSequence contentEquals regionMatches copyValueOf',
}

class TextBuilder extends JavaObject {
  readonly type = libraryType('StringBuilder')
  #built = new BuiltString('')

  override get bytes(): number {
    return this.#built.bytes
  }

  splice(from: number, to: number, text: string): this {
    const old = this.toString()
    this.#built = new BuiltString(
      from === old.length ? old + text : substring(old, 0, from) + text + old.slice(to),
    )
    return this
  }

  append(text: string): this {
    return this.splice(this.toString().length, Infinity, text)
  }

  toString(): string {
    return this.#built.text
  }
}

export const STRING_BUILDER: LibraryClass = {
  header: 'class StringBuilder',
  members: {
    'new() | (int)': () => new TextBuilder(),
    'new(String)': (text: string) => new TextBuilder().append(text),
    ...forEachOf([...PRINTABLE, undefined], (type) => ({
      [`StringBuilder append(${type ?? 'Object'})`]: (builder: TextBuilder, value: JavaValue) =>
        builder.append(textOf(value, type ?? OBJECT)),
      [`StringBuilder insert(int, ${type ?? 'Object'})`]: (
        builder: TextBuilder,
        at: number,
        value: JavaValue,
      ) => builder.splice(at, at, textOf(value, type ?? OBJECT)),
    })),
    'int length()': (builder: TextBuilder) => String(builder).length,
    'char charAt(int)': (builder: TextBuilder, at: number) =>
      substring(String(builder), at, at + 1).charCodeAt(0),
    'StringBuilder deleteCharAt(int)': (builder: TextBuilder, at: number) =>
      builder.splice(checkIndex(at, String(builder).length - 1, String(builder)), at + 1, ''),
    'StringBuilder reverse()': (builder: TextBuilder) =>
      builder.splice(0, Infinity, Array.from(String(builder)).reverse().join('')),
  },
  missing: 'delete replace setCharAt setLength indexOf lastIndexOf substring',
}

const groupsOf = (match: RegExpMatchArray): (string | null)[] =>
  Array.from(match, (group: string | undefined) => group ?? null)

export const STRING_FUNCTIONS: LibraryMembers = {
  ...prefixed('static', {
    'String join(String[], String) | (String[], char)': (
      parts: JavaArray,
      separator: string | number,
    ) => [...parts].map(String).join(asText(separator)),
    'String[] split(String, String) | (String, char)': (text: string, separator: string | number) =>
      text.split(asText(separator)),
    'String[] splitTokens(String) | (String, String)': (
      text: string,
      separators = ' \t\n\r\f\u00a0',
    ) =>
      Array.from(text, (character) => (separators.includes(character) ? '\0' : character))
        .join('')
        .split('\0')
        .filter(Boolean),
    'String trim(String)': (text: string) => trim(text.replaceAll('\u00a0', ' ')),
    'String[] trim(String[])': (texts: JavaArray) =>
      [...texts].map((text) => text && trim(String(text))),
    'String[] match(String*2)': (text: string, pattern: string) => {
      const match = toRegExp(pattern, 'ms').exec(text)
      return match && groupsOf(match)
    },
    'String[][] matchAll(String*2)': (text: string, pattern: string) => {
      const matches = [...text.matchAll(toRegExp(pattern, 'gms'))]
      return matches.length > 0 ? matches.map(groupsOf) : null
    },
  }),
  'String[] loadStrings(String)': (sketch: Sketch, name: string) => {
    const file = sketch.findFile(name)
    if (!file) return null
    const lines = decodeLenient(file.slice()).split(/\r\n?|\n/)
    return lines.at(-1) === '' ? lines.slice(0, -1) : lines
  },
  'byte[] loadBytes(String)': (sketch: Sketch, name: string) => {
    const file = sketch.findFile(name)
    return file ? Int8Array.from(file) : null
  },
}
