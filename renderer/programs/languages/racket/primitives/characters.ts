import type { BuiltIn } from '../evaluator/procedures'
import { RacketCharacter } from '../values'
import { compareText, comparisons } from './comparisons'
import { CHARACTER, NATURAL, STRING } from './contracts'
import { predicate, primitive, refined } from './define'

const CLASSES = {
  numeric: /^\p{N}*$/u,
  alphabetic: /^\p{Alphabetic}*$/u,
  whitespace: /^\p{White_Space}*$/u,
  'upper-case': /^\p{Uppercase}*$/u,
  'lower-case': /^\p{Lowercase}*$/u,
}
const ONE_OR_MORE = { min: 1, max: Infinity }

/** A character, as a string. */
export const CHARACTER_TEXT = refined('a char', CHARACTER, ({ text }) => text)
export const ONE_LETTER = refined('a 1-letter string', STRING, (text) =>
  /^[^]$/u.test(text) ? text : undefined,
)
const FOLDED = refined('a char', CHARACTER_TEXT, (text) => text.toLowerCase())
const CODE_POINT = refined('an exact integer in [0,55295] or [57344,1114111]', NATURAL, (code) =>
  code < 0xd800 || (code > 0xdfff && code <= 0x10ffff) ? String.fromCodePoint(code) : undefined,
)

/** A letter such as ß, whose other case has two letters, stays as it is. */
function caseChange(name: string, change: (text: string) => string): BuiltIn {
  return primitive(
    name,
    [CHARACTER_TEXT],
    (text) => new RacketCharacter(ONE_LETTER.accept(change(text)) ?? text),
  )
}

export const CHARACTER_PRIMITIVES: readonly BuiltIn[] = [
  predicate('char?', CHARACTER),
  ...comparisons('char#?', CHARACTER_TEXT, compareText, ONE_OR_MORE),
  ...comparisons('char-ci#?', FOLDED, compareText, ONE_OR_MORE),
  ...Object.entries(CLASSES).flatMap(([name, pattern]) => [
    primitive(`char-${name}?`, [CHARACTER_TEXT], (text) => pattern.test(text)),
    primitive(`string-${name}?`, [STRING], (text) => pattern.test(text)),
  ]),
  caseChange('char-upcase', (text) => text.toUpperCase()),
  caseChange('char-downcase', (text) => text.toLowerCase()),
  primitive('char->integer', [CHARACTER_TEXT], (text) => text.codePointAt(0) ?? 0),
  primitive('integer->char', [CODE_POINT], (text) => new RacketCharacter(text)),
  primitive('string->int', [ONE_LETTER], (text) => text.codePointAt(0) ?? 0),
  primitive('int->string', [CODE_POINT], (text) => text),
]
