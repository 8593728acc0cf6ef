// What a backslash means in a string and in a character.
import { CHARACTER_NAMES } from '../printer'

const LETTERS: Readonly<Record<string, string>> = {
  a: '\x07',
  b: '\b',
  t: '\t',
  n: '\n',
  v: '\v',
  f: '\f',
  r: '\r',
  e: '\x1b',
  '"': '"',
  "'": "'",
  '\\': '\\',
  '\n': '',
}
const ESCAPE = /\\([0-7]{1,3}|x[\da-fA-F]{1,2}|u[\da-fA-F]{1,4}|U[\da-fA-F]{1,8}|[^])/g
const OTHER_NAMES = { null: '\0', linefeed: '\n', delete: '\x7f' }
const NAMES = new Map(Object.entries({ ...CHARACTER_NAMES, ...OTHER_NAMES }))

function fromCode(digits: string): string | undefined {
  const code = /^[0-7]/.test(digits) ? parseInt(digits, 8) : parseInt(digits.slice(1), 16)
  return code <= 0x10ffff ? String.fromCodePoint(code) : undefined
}

/** The string that stands between two quotes. `refuse` gets an escape that has no meaning. */
export function unescape(text: string, refuse: (escape: string) => never): string {
  return text.replace(ESCAPE, (all, code: string) => LETTERS[code] ?? fromCode(code) ?? refuse(all))
}

/** The character that is written as `#\` and this name. */
export function characterNamed(name: string): string | undefined {
  if (/^[^]$/u.test(name)) return name
  return /^([0-7]{3}|u[\da-f]{1,8})$/i.test(name) ? fromCode(name) : NAMES.get(name.toLowerCase())
}

/** The position of the quote that ends the string whose content starts at `start`, or -1. */
export function closingQuote(text: string, start: number): number {
  for (let at = start; at < text.length; at += text[at] === '\\' ? 2 : 1)
    if (text[at] === '"') return at
  return -1
}
