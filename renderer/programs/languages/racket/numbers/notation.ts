// Numbers as text.
import { requireNumberBits } from '../limits'
import { negate } from './arithmetic'
import { Complex, Flonum, isInexact, makeComplex, makeFraction, Ratio, toFlonum } from './tower'
import type { RacketNumber, Real } from './tower'

const DECIMAL = /^(?=\.?\d)(\d*)(?:\.(\d*))?(?:[edfsl]([+-]?\d+))?$/
const SPECIAL = new Map([
  ['+inf.0', Infinity],
  ['-inf.0', -Infinity],
  ['+nan.0', NaN],
  ['-nan.0', NaN],
])
const BITS_PER_DIGIT = 3.33

/** `decimals` says what a number with a point or an exponent is, unless it starts with #e or #i. */
export function parseNumber(text: string, decimals: 'exact' | 'inexact'): RacketNumber | undefined {
  const [, prefix = '', body = ''] = /^(#[eixob])?([^]*)$/.exec(text.toLowerCase()) ?? []
  if (/[xob]/.test(prefix)) return parseInRadix(prefix.slice(1), body)
  const parse = (part: string): Real | undefined => {
    const isDecimal = /[.edfsl]/.test(part)
    return parseReal(part, prefix ? prefix === '#i' : isDecimal && decimals === 'inexact')
  }
  if (!body.endsWith('i')) return parse(body)
  const sign = body.search(/(?<![edfsl])[+-][^+-]*(?:e[+-]\d+)?i$/)
  if (sign < 0) return undefined
  const real = parse(body.slice(0, sign) || '0')
  const imaginary = parse(body.slice(sign, -1).replace(/^[+-]$/, '$&1'))
  return real === undefined || imaginary === undefined ? undefined : makeComplex(real, imaginary)
}

function parseInRadix(letter: string, body: string): Real | undefined {
  const digits = { x: /^[+-]?[\da-f]+$/, o: /^[+-]?[0-7]+$/ }[letter] ?? /^[+-]?[01]+$/
  if (!digits.test(body)) return undefined
  return makeFraction(BigInt(body.replace(/^[+-]?/, `0${letter}`)), body[0] === '-' ? -1n : 1n)
}

function parseReal(text: string, asFlonum: boolean): Real | undefined {
  const special = SPECIAL.get(text)
  if (special !== undefined) return new Flonum(special)
  const size = parseUnsigned(text.replace(/^[+-]/, ''), asFlonum)
  return size !== undefined && text.startsWith('-') ? negate(size) : size
}

function parseUnsigned(text: string, asFlonum: boolean): Real | undefined {
  const [, top, bottom] = /^(\d+)\/(0*[1-9]\d*)$/.exec(text) ?? []
  if (top && bottom) {
    requireNumberBits(text.length * BITS_PER_DIGIT)
    const fraction = makeFraction(BigInt(top), BigInt(bottom))
    return asFlonum ? toFlonum(fraction) : fraction
  }
  const match = DECIMAL.exec(text)
  if (!match) return undefined
  const [, whole = '', decimals = '', exponent = '0'] = match
  if (asFlonum) return new Flonum(Number(`0${whole}.${decimals}e${exponent}`))
  const shift = Number(exponent) - decimals.length
  requireNumberBits((text.length + Math.abs(shift)) * BITS_PER_DIGIT)
  const [digits, scale] = [BigInt(whole + decimals), 10n ** BigInt(Math.abs(shift))]
  return shift < 0 ? makeFraction(digits, scale) : makeFraction(digits * scale, 1n)
}

function formatDouble(value: number): string {
  if (Number.isNaN(value)) return '+nan.0'
  if (!Number.isFinite(value)) return value > 0 ? '+inf.0' : '-inf.0'
  if (Object.is(value, -0)) return '-0.0'
  const text = String(value).replace(/e-(\d)$/, 'e-0$1')
  return /[.e]/.test(text) ? text : `${text}.0`
}

function formatParts(number: RacketNumber, format: (part: Real) => string): string {
  if (!(number instanceof Complex)) return format(number)
  return `${format(number.real)}${format(number.imaginary).replace(/^(?![+-])/, '+')}i`
}

function formatReal(number: Real): string {
  if (number instanceof Flonum) return formatDouble(number.value)
  return number instanceof Ratio ? `${number.numerator}/${number.denominator}` : String(number)
}

/** As `number->string` writes it: `1/2`, `0.5`. */
export function formatNumber(number: RacketNumber): string {
  return formatParts(number, formatReal)
}

/** `scaled` is the number times ten to the power of `places`. Final zeros are left out. */
export function formatDecimal(scaled: bigint, places: number): string {
  if (scaled < 0n) return `-${formatDecimal(-scaled, places)}`
  const digits = String(scaled).padStart(places + 1, '0')
  const decimals = digits.slice(-places).replace(/0+$/, '')
  return digits.slice(0, -places) + (decimals && `.${decimals}`)
}

const MAX_PLACES = 25

function formatAsDecimalIfItEnds(number: Real): string {
  if (!(number instanceof Ratio)) return formatReal(number)
  const scaled = number.numerator * 10n ** BigInt(MAX_PLACES)
  const ends = scaled % number.denominator === 0n
  return ends ? formatDecimal(scaled / number.denominator, MAX_PLACES) : formatReal(number)
}

/** As the teaching languages print it: `0.5`, `1/3`, `#i0.5`. */
export function printNumber(number: RacketNumber): string {
  return (isInexact(number) ? '#i' : '') + formatParts(number, formatAsDecimalIfItEnds)
}
