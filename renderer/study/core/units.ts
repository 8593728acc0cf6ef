// Reads numbers that are typed with a unit, alone or in a list.
import { numberFromText, type Field, type Span } from '../../domain/engine/fields'
import { InputError } from '../../domain/errors'
import { quoted } from '../../domain/words'

/** For each unit of a setting, what else may be typed, and its size in that unit. */
const UNITS: Readonly<Record<string, Readonly<Record<string, number>>>> = {
  ms: { ms: 1, msec: 1, s: 1000, sec: 1000, second: 1000, seconds: 1000 },
  cm: { cm: 1, mm: 0.1, m: 100, in: 2.54 },
  px: { px: 1, pixels: 1 },
  '°': { '°': 1, deg: 1, degrees: 1 },
  trials: { trials: 1 },
}

interface TypedNumber {
  readonly number: string
  /** The size of the unit that was typed, if one was. */
  readonly size?: number
}

function typedNumberIn(text: string, fieldUnit = ''): TypedNumber {
  const [, number = '', unit = ''] = /^(.*\d)\s*([a-z°]+)$/i.exec(text.trim()) ?? []
  const size = new Map(Object.entries(UNITS[fieldUnit] ?? {})).get(unit.toLowerCase())
  return size === undefined ? { number: text } : { number, size }
}

function inFieldUnit({ number, size = 1 }: TypedNumber): string {
  return size === 1 ? number : String(+(Number(number.replace(',', '.')) * size).toFixed(6))
}

/** Lets "60 cm" and "1,5 s" be typed in a field for one number. */
export function withUnits(field: Field<number>): Field<number> {
  return {
    ...field,
    fromText: (text) => field.fromText(inFieldUnit(typedNumberIn(text, field.unit))),
  }
}

/** Such as 1,500 or 10 000. Seconds are left out, because 1.500 s has three decimals. */
const THOUSANDS = /(?<![\d.])([1-9]\d?)([.,'’\s])(\d{3})(?![\d.]|\s*s)/gi

/** Takes out the marks between thousands, unless they could just as well separate two numbers. */
function joinThousands(text: string, { max }: Span): string {
  return text.replace(THOUSANDS, (typed, thousands: string, mark: string, rest: string) => {
    if (Number(thousands + rest) > max) return typed
    const maySeparate = /[, ]/.test(mark) && !text.includes(';')
    // No list has an item such as 000, and no list of times has one under 10 ms.
    if (!maySeparate || rest.startsWith('0') || thousands.length === 1) return thousands + rest
    throw new InputError(
      `${quoted(typed)} could be one number or two. Type "${thousands}${rest}" or "${thousands}, ${rest}".`,
    )
  })
}

/** "1,5 s" could be 1.5 s, and "10, 20 s" could start with 10 s. In "200, 3 s", 200 s is too long. */
function isAmbiguous(text: string, items: readonly TypedNumber[], { min, max }: Span): boolean {
  const largest = Math.max(...items.map(({ size = 1 }) => size))
  if (largest === 1) return false
  // Zero is the same in any unit, so "0,2s" is a list. But "0,25 s" and "0,5 s, 1 s" look like decimals.
  const decimal = /,\s/.test(text) ? /\b0,\d+\s*s/i : /\b0,\d\d+\s*s/i
  const isZeroClear = min === 0 && (text.includes(';') || !decimal.test(text))
  return items.some(
    ({ number, size }) =>
      size === undefined &&
      Number(number) * largest <= max &&
      !(Number(number) === 0 && isZeroClear),
  )
}

/**
 * Lets "200ms,3s" be typed in a field for a list. Commas and spaces separate the numbers, unless
 * there is a semicolon: then only semicolons do, and a comma is a decimal comma.
 */
export function listWithUnits<Value>(field: Field<Value>, span: Span): Field<Value> {
  function fromText(typed: string): unknown {
    const text = joinThousands(typed.replace(/^\s*[([]|[)\]]\s*$/g, ''), span)
    const items = text
      .replace(/(?<=\d)\s+(?=[a-z°])/gi, '')
      .split(text.includes(';') ? ';' : /[,\s]/)
      .filter((item) => item.trim() !== '')
      .map((item) => typedNumberIn(item, field.unit))
    if (isAmbiguous(text, items, span))
      throw new InputError(
        `${quoted(typed)} can be read in more than one way. Give each number its unit, and type decimals with a point: 1.5 s, 200 ms.`,
      )
    return items.map((item) => numberFromText(inFieldUnit(item)))
  }
  return { ...field, fromText }
}
