import { counted } from '../../../../domain/words'
import { ProgramError } from '../errors'
import type { BuiltIn } from '../evaluator/procedures'
import { RACKET_LIMITS, requireStringLength } from '../limits'
import { parseNumber } from '../numbers/notation'
import { printValue, type PrintStyle } from '../printer'
import { RacketCharacter, RacketSymbol, toList, type Value } from '../values'
import { CHARACTER_TEXT, ONE_LETTER } from './characters'
import { compareText, comparisons } from './comparisons'
import { ANY, listOf, NATURAL, STRING, SYMBOL } from './contracts'
import { many, optional, predicate, primitive, refined } from './define'

/** Racket counts code points, where JavaScript counts an emoji as two. */
const LETTERS = refined('a string', STRING, (text) => Array.from(text))
const FOLDED = refined('a string', STRING, (text) => text.toLowerCase())
const DIRECTIVES: Readonly<Record<string, PrintStyle>> = {
  a: 'display',
  s: 'write',
  v: 'list',
  e: 'list',
}
const CONSTANT_DIRECTIVES: Readonly<Record<string, string>> = { n: '\n', '%': '\n', '~': '~' }

export function joinStrings(texts: readonly string[]): string {
  requireStringLength(texts.reduce((sum, { length }) => sum + length, 0))
  return texts.join('')
}

function repeat(count: number, text: string): string {
  requireStringLength(count * text.length)
  return text && text.repeat(count)
}

function outOfRange(who: string, what: string, index: number, letters: string[]): never {
  const text = `${printValue(letters.join(''))}, which has ${counted(letters.length, 'letter')}`
  throw new ProgramError(`${who}: ${what} ${index} is out of range for ${text}`)
}

function substring(letters: string[], start: number, end = letters.length): string {
  if (start > letters.length) outOfRange('substring', 'starting index', start, letters)
  if (end > letters.length) outOfRange('substring', 'ending index', end, letters)
  if (end < start)
    throw new ProgramError(`substring: ending index ${end} is smaller than starting index ${start}`)
  return letters.slice(start, end).join('')
}

function format(pattern: string, values: Value[]): string {
  let used = 0
  const pieces = pattern.split(/(~[^]?)/).map((piece, at) => {
    const directive = piece.slice(1).toLowerCase()
    const style = DIRECTIVES[directive]
    if (at % 2 === 0) return piece
    if (style) return printValue(values[used++] ?? null, style, RACKET_LIMITS.stringLength + 1)
    const text = CONSTANT_DIRECTIVES[directive]
    if (!text) throw new ProgramError(`format: ill-formed pattern string: ${piece} is not allowed`)
    return text
  })
  if (used === values.length) return joinStrings(pieces)
  throw new ProgramError(
    `format: format string requires ${counted(used, 'argument')}, given ${values.length}`,
  )
}

export function stringPrimitives(isBeginner: boolean): BuiltIn[] {
  const compared = isBeginner ? { min: 2, max: 2 } : { min: 1, max: Infinity }
  return [
    predicate('string?', STRING),
    ...comparisons('string#?', STRING, compareText, compared),
    ...comparisons('string-ci#?', FOLDED, compareText, compared),
    primitive('string-contains?', [STRING, STRING], (part, text) => text.includes(part)),
    primitive('string-contains-ci?', [FOLDED, FOLDED], (part, text) => text.includes(part)),
    primitive('string-length', [LETTERS], ({ length }) => length),
    primitive(
      'string-ith',
      [LETTERS, NATURAL],
      (letters, at) => letters[at] ?? outOfRange('string-ith', 'index', at, letters),
    ),
    primitive(
      'string-ref',
      [LETTERS, NATURAL],
      (letters, at) =>
        new RacketCharacter(letters[at] ?? outOfRange('string-ref', 'index', at, letters)),
    ),
    primitive('substring', [LETTERS, NATURAL, optional(NATURAL)], substring),

    primitive('string-append', [many(STRING, isBeginner ? 2 : 0)], joinStrings),
    primitive('string', [many(CHARACTER_TEXT)], joinStrings),
    primitive('make-string', [NATURAL, optional(CHARACTER_TEXT)], (count, text = '\0') =>
      repeat(count, text),
    ),
    primitive('replicate', [NATURAL, STRING], repeat),
    primitive('string-copy', [STRING], (text) => text),
    primitive('string-upcase', [STRING], (text) => text.toUpperCase()),
    primitive('string-downcase', [STRING], (text) => text.toLowerCase()),
    primitive('format', [STRING, many(ANY)], format),

    primitive('explode', [LETTERS], toList),
    primitive('implode', [listOf('a list of 1-letter strings', ONE_LETTER)], joinStrings),
    primitive('string->list', [LETTERS], (letters) =>
      toList(letters.map((text) => new RacketCharacter(text))),
    ),
    primitive('list->string', [listOf('a list of characters', CHARACTER_TEXT)], joinStrings),
    primitive('string->number', [STRING], (text) => parseNumber(text, 'inexact') ?? false),
    primitive('string->symbol', [STRING], (name) => new RacketSymbol(name)),
    primitive('symbol->string', [SYMBOL], ({ name }) => name),
  ]
}
