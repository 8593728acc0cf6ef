// Numbers as Java prints them.
import type { JavaType } from './types'

/** The fewest digits that give this float again. */
export function shortestFloat(value: number): number {
  for (let digits = 2; digits < 9; digits++) {
    const shorter = Number(value.toPrecision(digits))
    if (Math.fround(shorter) === value) return shorter
  }
  return Number(value.toPrecision(9))
}

/** For a large whole number, the Java of Processing 4 prints a digit or two more than it must. */
function digitsOfWhole(size: number, precision: number): string {
  const whole = BigInt(size)
  const spareBits = whole.toString(2).length - precision - 2
  const unit = 10n ** BigInt(spareBits > 1 ? String(1n << BigInt(spareBits)).length - 1 : 0)
  const digits = String(((whole + unit / 2n) / unit) * unit)
  return `${digits[0]}.${digits.slice(1).replace(/0+$/, '') || '0'}E${digits.length - 1}`
}

function decimalText(exact: number, type: 'float' | 'double'): string {
  if (Number.isInteger(exact) && Math.abs(exact) >= 1e7 && Math.abs(exact) < 2 ** 63)
    return (exact < 0 ? '-' : '') + digitsOfWhole(Math.abs(exact), type === 'float' ? 24 : 53)
  const value = type === 'float' && exact !== 0 ? shortestFloat(exact) : exact
  if (value === 0) return Object.is(value, -0) ? '-0.0' : '0.0'
  if (!Number.isFinite(value)) return String(value)
  const size = Math.abs(value)
  const [digits = '', exponent] = (
    size >= 1e-3 && size < 1e7 ? String(value) : value.toExponential()
  ).split('e')
  return `${digits}${digits.includes('.') ? '' : '.0'}${exponent ? `E${Number(exponent)}` : ''}`
}

/** Any value as `"" + value` gives it. */
export function textOf(value: { toString(): string } | null, type: JavaType): string {
  if (typeof value !== 'number') return value === null ? 'null' : value.toString()
  if (type === 'char') return String.fromCharCode(value)
  return type === 'float' || type === 'double' ? decimalText(value, type) : String(value)
}
