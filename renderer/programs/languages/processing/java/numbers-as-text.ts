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

function decimalText(value: number): string {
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
  if (type === 'float') return decimalText(value === 0 ? value : shortestFloat(value))
  return type === 'double' ? decimalText(value) : String(value)
}
