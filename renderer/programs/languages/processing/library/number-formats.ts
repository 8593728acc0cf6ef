// Numbers with a given count of digits: `nf` and its relatives, and `String.format`.
import { fail, unsupported } from '../errors'
import { textOf } from '../java/numbers-as-text'
import { Boxed } from '../java/objects'
import { OBJECT } from '../java/types'
import type { JavaArray, JavaValue } from '../java/values'
import { EXCEPTIONS, FEATURES } from '../messages'
import { forEachOf, prefixed, type LibraryMembers } from './declarations'

const MOST_DIGITS = 100

interface NumberFormat {
  readonly digits?: number
  /** With none, up to three are shown. */
  readonly decimals?: number
  readonly hasCommas?: boolean
  readonly roundingMode?: 'halfEven' | 'halfExpand'
}

const formats = new Map<string, Intl.NumberFormat>()

export function formatFloat(value: number | bigint, options: NumberFormat): string {
  const { digits = 1, decimals, hasCommas = false, roundingMode = 'halfEven' } = options
  const key = [decimals, hasCommas, roundingMode].join()
  const shown = decimals === undefined ? undefined : Math.max(0, Math.min(decimals, 20))
  const settings = {
    minimumFractionDigits: shown,
    maximumFractionDigits: shown,
    useGrouping: hasCommas,
    roundingMode,
  }
  const format = formats.get(key) ?? new Intl.NumberFormat('en-US', settings)
  formats.set(key, format)
  return format
    .format(value)
    .replace(/\d+/, (whole) => whole.padStart(Math.min(digits, MOST_DIGITS), '0'))
}

/** Declares a function for a number and for an array of them. */
function formatting(
  head: string,
  format: (value: number, ...counts: number[]) => string,
): LibraryMembers {
  return {
    [`String ${head}`]: format,
    [`String[] ${head.replace(/\(\w+/, '$&[]')}`]: (
      array: JavaArray<number>,
      ...counts: number[]
    ) => [...array].map((value) => format(value, ...counts)),
  }
}

export const NUMBER_FORMATS = prefixed('static', {
  ...forEachOf(Object.entries({ nf: '', nfs: ' ', nfp: '+' }), ([name, sign]) => {
    const format = (value: number, digits?: number, decimals?: number): string =>
      (value < 0 ? '' : sign) + formatFloat(value, { digits, decimals: decimals || undefined })
    return {
      ...formatting(`${name}(int, int)`, format),
      ...formatting(`${name}(float, int, int)`, format),
    }
  }),
  ...formatting('nf(float)', (value) => textOf(value, value === (value | 0) ? 'int' : 'float')),
  ...formatting('nfc(int)', (value) => formatFloat(value, { hasCommas: true })),
  ...formatting('nfc(float, int)', (value, decimals) =>
    formatFloat(value, { decimals: decimals || undefined, hasCommas: true }),
  ),
})

function formatValue(
  value: JavaValue,
  flags: string,
  precision: number | undefined,
  letter: string,
): string {
  if (letter === 's' || letter === 'b' || value === null)
    return textOf(value, OBJECT).slice(0, precision)
  const type = value instanceof Boxed ? value.primitive : 'boolean'
  const isDecimal = type === 'float' || type === 'double'
  const fits =
    letter === 'c'
      ? type === 'char'
      : type !== 'char' && type !== 'boolean' && isDecimal === (letter === 'f')
  if (!fits || !(value instanceof Boxed) || typeof value.value === 'boolean')
    return fail(EXCEPTIONS.format(`%${letter}`))
  if (letter === 'c' || (isDecimal && !Number.isFinite(value.value))) return value.toString()
  if (letter === 'x')
    return BigInt.asUintN(type === 'long' ? 64 : 32, BigInt(value.value)).toString(16)
  const decimals = isDecimal ? (precision ?? 6) : 0
  const text = formatFloat(value.value, {
    decimals,
    hasCommas: flags.includes(','),
    roundingMode: 'halfExpand',
  })
  return flags.includes('+') && !text.startsWith('-') ? `+${text}` : text
}

/** Java's `String.format`. */
export function formatText(pattern: string, values: JavaArray): string {
  let used = 0
  return pattern.replace(
    /%([-+0,]*)(\d{0,4})(?:\.(\d+))?(.?)/g,
    (
      whole: string,
      flags: string,
      width: string,
      precision: string | undefined,
      letter: string,
    ) => {
      if (letter === 'n' || letter === '%') return letter === 'n' ? '\n' : '%'
      if (!/[sSdfxXcb]/.test(letter)) unsupported(FEATURES.construct(whole))
      if (used === values.size) fail(EXCEPTIONS.format(whole))
      const plain = formatValue(
        values.at(used++),
        flags,
        precision ? Number(precision) : undefined,
        letter.toLowerCase(),
      )
      const text = /[SX]/.test(letter) ? plain.toUpperCase() : plain
      if (flags.includes('0'))
        return text.replace(
          /^[-+]?/,
          (sign) => sign + '0'.repeat(Math.max(0, Number(width) - text.length)),
        )
      return flags.includes('-') ? text.padEnd(Number(width)) : text.padStart(Number(width))
    },
  )
}
