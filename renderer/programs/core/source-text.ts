// A source file as the editor's text, and back again with its own encoding and line endings.
import { getBOMEncoding, normalizeEncoding, TextDecoder } from '@exodus/bytes/encoding.js'
import { createMultibyteEncoder } from '@exodus/bytes/multi-byte.js'
import { createSinglebyteEncoder } from '@exodus/bytes/single-byte.js'
import { utf16fromString } from '@exodus/bytes/utf16.js'
import { utf8fromString } from '@exodus/bytes/utf8.js'
import { InputError } from '../../domain/errors'
import { decodeLenient } from '../../domain/text'
import type { Language, SourceText } from './language'

type FileBytes = Uint8Array<ArrayBuffer>

const BOM = '\uFEFF'
const MULTIBYTE = /^(gb|big5|euc-|iso-2022|shift_jis)/
/** It gives every byte a character, so a file in an unknown encoding is written back as it was. */
const ANY_BYTES = 'windows-1252'

function encode(text: string, encoding: string): FileBytes | undefined {
  try {
    if (encoding === 'utf-8') return utf8fromString(text)
    if (encoding === 'utf-16le') return utf16fromString(text, 'uint8-le')
    if (encoding === 'utf-16be') return utf16fromString(text, 'uint8-be')
    return (MULTIBYTE.test(encoding) ? createMultibyteEncoder : createSinglebyteEncoder)(encoding)(
      text,
    )
  } catch {
    return undefined
  }
}

export function areSameBytes(bytes: Uint8Array, others: Uint8Array | null | undefined): boolean {
  return others?.length === bytes.length && bytes.every((byte, at) => byte === others[at])
}

function declaredIn(code: string, language?: Language): string | undefined {
  return normalizeEncoding(language?.declaredEncoding?.(code) ?? '') ?? undefined
}

/** The text has its byte order mark and its line endings, and encodes to the very same bytes. */
function decode(bytes: FileBytes, language?: Language): { raw: string; encoding: string } {
  const stated = getBOMEncoding(bytes) ?? declaredIn(decodeLenient(bytes), language) ?? 'utf-8'
  const as = (encoding: string): string =>
    new TextDecoder(encoding, { ignoreBOM: true }).decode(bytes)
  const isRight = stated !== 'replacement' && areSameBytes(bytes, encode(as(stated), stated))
  const encoding = isRight ? stated : ANY_BYTES
  return { raw: as(encoding), encoding }
}

const withPlainEndings = (text: string): string => text.replace(/\r\n?/g, '\n')

export function decodeSourceText(bytes: FileBytes, language?: Language): SourceText {
  const special = language?.readSpecialFile?.(bytes)
  if (special) return special
  const text = withPlainEndings(decode(bytes, language).raw).replace(/^\uFEFF/, '')
  return text.includes('\0') ? { text, whyReadOnly: 'This is not a plain text file.' } : { text }
}

/** A line that was there before keeps its ending, and a new line gets the file's usual one. */
function withEndingsOf(before: string, text: string): string {
  const endingsByLine = new Map<string, string[]>()
  const counts = new Map([['\n', 0]])
  const parts = before.split(/(\r\n?|\n)/)
  for (let at = parts.length - 2; at > 0; at -= 2) {
    const [line = '', ending = ''] = [parts[at - 1], parts[at]]
    const endings = endingsByLine.get(line) ?? []
    endingsByLine.set(line, endings)
    endings.push(ending)
    counts.set(ending, (counts.get(ending) ?? 0) + 1)
  }
  const usual = [...counts].toSorted((a, b) => b[1] - a[1])[0]?.[0] ?? '\n'
  const lines = text.split('\n')
  const last = lines.pop() ?? ''
  const kept = lines.map((line) => line + (endingsByLine.get(line)?.pop() ?? usual)).join('') + last
  // A CR before an empty line's LF would make one ending of two.
  return withPlainEndings(kept) === text ? kept : text.replaceAll('\n', usual)
}

/** The bytes that replace `before`. Throws if its encoding lacks one of the text's characters. */
export function encodeSourceText(text: string, before: FileBytes, language?: Language): FileBytes {
  const old = decode(before, language)
  const mark = old.raw.startsWith(BOM) ? BOM : ''
  const declared = declaredIn(text, language)
  // The language will read the file by what it declares now.
  const isRedeclared = !mark && declared !== declaredIn(old.raw, language)
  const encoding = isRedeclared ? (declared ?? 'utf-8') : old.encoding
  const bytes = encode(mark + withEndingsOf(old.raw.slice(mark.length), text), encoding)
  if (bytes) return bytes
  const lines = text.split('\n')
  const at = lines.findIndex((line) => !encode(line, encoding))
  const character = Array.from(lines[at] ?? '').find((one) => !encode(one, encoding))
  throw new InputError(`its encoding, ${encoding}, has no “${character}” (line ${at + 1})`)
}
