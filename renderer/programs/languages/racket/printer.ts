// Values as text.
import { RacketImage } from './images/image'
import { formatNumber, printNumber } from './numbers/notation'
import { isNumber } from './numbers/tower'
import { EMPTY, itemsOf, Pair, Procedure, RacketSymbol, Singleton, Structure } from './values'
import type { RacketCharacter, Value } from './values'

/**
 * `cons` and `list` are how the teaching languages print: as an expression that makes the value,
 * with lists written in that way. `write` and `display` are what `format` gives for ~s and ~a.
 */
export type PrintStyle = 'cons' | 'list' | 'write' | 'display'

export const CHARACTER_NAMES: Readonly<Record<string, string>> = {
  nul: '\0',
  backspace: '\b',
  tab: '\t',
  newline: '\n',
  vtab: '\v',
  page: '\f',
  return: '\r',
  space: ' ',
  rubout: '\x7f',
}

/** Text that is already printed, among values that are still to be. */
class Punctuation {
  constructor(readonly text: string) {}
}

const [SPACE, CLOSE] = [new Punctuation(' '), new Punctuation(')')]

/** The text in pieces, with each image as itself. It has no recursion, so any depth is printed. */
export function* printPieces(value: Value, style: PrintStyle): Generator<string | RacketImage> {
  const pending: (Value | Punctuation)[] = [value]
  for (let next = pending.pop(); next !== undefined; next = pending.pop()) {
    if (next instanceof Punctuation) yield next.text
    else if (next instanceof RacketImage) yield next
    else if (next instanceof Pair || next instanceof Structure) {
      const [opening, parts] = layOut(next, style)
      yield opening
      pending.push(CLOSE)
      for (const part of parts.toReversed()) pending.push(part, SPACE)
      if (opening === '(') pending.pop()
    } else yield printAtom(next, style)
  }
}

function layOut(value: Pair | Structure, style: PrintStyle): [string, readonly Value[]] {
  const isExpression = style === 'cons' || style === 'list'
  if (!(value instanceof Pair))
    return [`${isExpression ? '(make-' : '#(struct:'}${value.type.name}`, value.fields]
  if (style === 'cons') return ['(cons', [value.first, value.rest]]
  return [isExpression ? '(list' : '(', itemsOf(value)]
}

function printAtom(
  value: Exclude<Value, Pair | Structure | RacketImage>,
  style: PrintStyle,
): string {
  const isExpression = style === 'cons' || style === 'list'
  const quote = isExpression ? "'" : ''
  if (isNumber(value)) return isExpression ? printNumber(value) : formatNumber(value)
  if (typeof value === 'boolean') return `#${value}`
  if (typeof value === 'string') return style === 'display' ? value : JSON.stringify(value)
  if (value === EMPTY) return `${quote}()`
  if (value instanceof Procedure) return isExpression ? value.name : `#<procedure:${value.name}>`
  if (value instanceof Singleton) return value.printed
  if (value instanceof RacketSymbol) {
    const needsBars = style !== 'display' && /^$|^[\d.]+$|[\s()[\]{}"',`;]/.test(value.name)
    return quote + (needsBars ? `|${value.name}|` : value.name)
  }
  return style === 'display' ? value.text : printCharacter(value)
}

function printCharacter({ text }: RacketCharacter): string {
  const name = Object.keys(CHARACTER_NAMES).find((one) => CHARACTER_NAMES[one] === text)
  return `#\\${name ?? text}`
}

/** Text beyond `maxLength` is replaced by an ellipsis. The default suits a message. */
export function printValue(value: Value, style: PrintStyle = 'list', maxLength = 250): string {
  let text = ''
  for (const piece of printPieces(value, style)) {
    text += typeof piece === 'string' ? piece : '#<image>'
    if (text.length > maxLength) return `${text.slice(0, maxLength - 3)}...`
  }
  return text
}
