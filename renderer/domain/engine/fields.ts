import { InputError } from '../errors'
import type { Point, Size } from '../geometry'
import { MAX_SEED } from './random'

/** What people are told about a parameter. */
interface FieldInfo {
  readonly label: string
  readonly help: string
  readonly unit?: string
  /** Whether the default comes from the assignment or is our choice. */
  readonly origin: 'assignment' | 'ours'
}

export interface Span {
  readonly min: number
  readonly max: number
}

export interface Range extends Span {
  /** The part that a slider covers, and that a sweep suggests. */
  readonly useful: Span
  /** How far a slider moves at a time. Typed values may lie between, unless `whole`. */
  readonly step: number
  readonly whole: boolean
}

/** One parameter: its control, its `--set` flag, its check in files and its CSV cell. */
export interface Field<Value> extends FieldInfo {
  readonly kind: 'number' | 'list' | 'point' | 'text'
  readonly initial: Value
  /** Completes the sentence "It must be …". */
  readonly allowed: string
  /** The bounds of a number, or of each item in a list. */
  readonly range?: Range
  /** A value from outside if it is allowed, and otherwise undefined. */
  validate(value: unknown): Value | undefined
  /** Reads typed text, for `validate` to judge. */
  fromText(text: string): unknown
  toText(value: Value): string
}

interface NumberOptions extends FieldInfo {
  readonly initial: number
  readonly min: number
  readonly max: number
  /** Leave it out if the whole range is useful. */
  readonly useful?: Span
  /** Leave it out for whole numbers. */
  readonly step?: number
}

/** A typed number or a fraction such as 1/8; NaN for anything else. */
export function numberFromText(typed: string): number {
  const [numerator = NaN, denominator = 1, ...extra] = typed.split('/').map(decimalFromText)
  return extra.length === 0 && denominator !== 0 ? numerator / denominator : NaN
}

/** With a decimal point or comma. */
function decimalFromText(typed: string): number {
  const text = typed.trim().replace('−', '-')
  if (/^[+-]?[1-9]\d{0,2},\d{3}$/.test(text)) {
    const [thousands, decimal] = [text.replace(',', ''), text.replace(',', '.')]
    throw new InputError(`"${text}" could mean ${thousands} or ${decimal}. Type one of those.`)
  }
  return /^[+-]?(\d+[.,]?\d*|[.,]\d+)(e[+-]?\d+)?$/i.test(text)
    ? Number(text.replace(',', '.'))
    : NaN
}

/** Where there can be no decimals and no second item, the comma in 1,350 marks the thousands. */
function wholeFromText(typed: string): number {
  const isGrouped = /^[1-9]\d{0,2}([,\s]\d{3})+$/.test(typed.trim())
  return numberFromText(isGrouped ? typed.replace(/\D/g, '') : typed)
}

function numbersFromText(text: string): number[] {
  const items = text.replace(/^\s*[([]|[)\]]\s*$/g, '').trim()
  return items.split(items.includes(';') ? ';' : /\s*,\s*|\s+/).map(numberFromText)
}

type Bounds = Pick<Range, 'min' | 'max' | 'whole'>

function isIn({ min, max, whole }: Bounds, value: unknown): value is number {
  if (typeof value !== 'number' || (whole && !Number.isInteger(value))) return false
  return value >= min && value <= max
}

export function numberField({
  min,
  max,
  useful = { min, max },
  step,
  ...info
}: NumberOptions): Field<number> {
  const whole = step === undefined
  return {
    ...info,
    kind: 'number',
    allowed: `a ${whole ? 'whole ' : ''}number from ${min} to ${max}`,
    validate: (value) => (isIn({ min, max, whole }, value) ? value : undefined),
    range: { min, max, useful, step: step ?? 1, whole },
    fromText: whole ? wholeFromText : numberFromText,
    toText: String,
  }
}

interface ListOptions extends FieldInfo {
  readonly initial: readonly number[]
  readonly min: number
  readonly max: number
  readonly fewest: number
  readonly most: number
  /** What people may write before each number. */
  readonly prefix?: RegExp
}

export function listField(options: ListOptions): Field<readonly number[]> {
  const { min, max, fewest, most, prefix, ...info } = options
  return {
    ...info,
    kind: 'list',
    allowed: `${fewest} to ${most} whole numbers from ${min} to ${max}, such as ${info.initial.join()}`,
    validate(items) {
      if (!Array.isArray(items) || items.length < fewest || items.length > most) return undefined
      return items.every((item) => isIn({ min, max, whole: true }, item)) ? items : undefined
    },
    range: { min, max, useful: { min, max }, step: 1, whole: true },
    fromText: (text) => numbersFromText(prefix ? text.replace(prefix, '') : text),
    toText: (items) => items.join(),
  }
}

/** A point in the scene, or null to leave it to the seed. */
export function pointField({ width, height }: Size, info: FieldInfo): Field<Point | null> {
  return {
    ...info,
    kind: 'point',
    initial: null,
    allowed: `x,y with x from 0 to ${width} and y from 0 to ${height}, or empty`,
    validate(value) {
      if (value === null) return null
      const { x, y }: { x?: unknown; y?: unknown } = typeof value === 'object' ? value : {}
      const upTo = (max: number): Bounds => ({ min: 0, max, whole: false })
      return isIn(upTo(width), x) && isIn(upTo(height), y) ? { x, y } : undefined
    },
    fromText(text) {
      if (text.trim() === '') return null
      const [x, y, ...extra] = numbersFromText(text)
      return extra.length === 0 ? { x, y } : undefined
    },
    toText: (point) => (point ? `${point.x},${point.y}` : ''),
  }
}

export function textField(longest: number, info: FieldInfo & { initial: string }): Field<string> {
  return {
    ...info,
    kind: 'text',
    allowed: `text of at most ${longest} characters`,
    validate: (text) => (typeof text === 'string' && text.length <= longest ? text : undefined),
    fromText: (text) => text,
    toText: (text) => text,
  }
}

export const seedField = numberField({
  label: 'Seed',
  help: 'The same seed and the same inputs give the same run.',
  origin: 'ours',
  initial: 1,
  min: 0,
  max: MAX_SEED,
})

export const FASTEST_RATE = 1000

/** The Racket programs' clock. */
export const rateField = numberField({
  label: 'Animation rate',
  help: 'How many ticks make a second.',
  unit: 'ticks/s',
  origin: 'ours',
  initial: 28,
  min: 1,
  max: FASTEST_RATE,
  useful: { min: 1, max: 120 },
})
