import { InputError } from '../errors'
import type { Point, Size } from '../geometry'
import { MAX_SEED } from './random'

/** What people are told about a parameter. */
interface About {
  readonly label: string
  readonly help: string
  readonly unit?: string
  /** Whether the default comes from the assignment or is our choice. */
  readonly origin: 'assignment' | 'ours'
}

export interface Range {
  readonly min: number
  readonly max: number
  /** How far a slider moves at a time. Typed values may lie between, unless `whole`. */
  readonly step: number
  readonly whole: boolean
}

/** One parameter: its control, its `--set` flag, its check in files and its CSV cell. */
export interface Field<Value> extends About {
  readonly kind: 'number' | 'list' | 'point' | 'text'
  readonly initial: Value
  /** Completes the sentence "It must be …". */
  readonly allowed: string
  /** The bounds of a number, or of each item in a list. */
  readonly range?: Range
  /** A value from outside if it is allowed, and otherwise undefined. */
  admit(value: unknown): Value | undefined
  /** Reads typed text, for `admit` to judge. */
  fromText(text: string): unknown
  toText(value: Value): string
}

interface NumberOptions extends About {
  readonly initial: number
  readonly min: number
  readonly max: number
  /** Leave it out for whole numbers. */
  readonly step?: number
}

/** A typed number, with a decimal point or comma; NaN for anything else. */
export function numberFromText(typed: string): number {
  const text = typed.trim().replace('−', '-')
  if (/^[+-]?[1-9]\d{0,2},\d{3}$/.test(text)) {
    const [thousands, decimal] = [text.replace(',', ''), text.replace(',', '.')]
    throw new InputError(`"${text}" could mean ${thousands} or ${decimal}. Type one of those.`)
  }
  return /^[+-]?(\d+[.,]?\d*|[.,]\d+)(e[+-]?\d+)?$/i.test(text)
    ? Number(text.replace(',', '.'))
    : NaN
}

function numbersFromText(text: string): number[] {
  const items = text.replace(/^\s*[([]|[)\]]\s*$/g, '').trim()
  return items.split(items.includes(';') ? ';' : /\s*,\s*|\s+/).map(numberFromText)
}

function isIn({ min, max, whole }: Omit<Range, 'step'>, value: unknown): value is number {
  if (typeof value !== 'number' || (whole && !Number.isInteger(value))) return false
  return value >= min && value <= max
}

export function numberField({ min, max, step, ...about }: NumberOptions): Field<number> {
  const whole = step === undefined
  return {
    ...about,
    kind: 'number',
    allowed: `a ${whole ? 'whole ' : ''}number from ${min} to ${max}`,
    admit: (value) => (isIn({ min, max, whole }, value) ? value : undefined),
    range: { min, max, step: step ?? 1, whole },
    fromText: numberFromText,
    toText: String,
  }
}

interface ListOptions extends About {
  readonly initial: readonly number[]
  readonly min: number
  readonly max: number
  readonly fewest: number
  readonly most: number
}

export function listField(options: ListOptions): Field<readonly number[]> {
  const { min, max, fewest, most, ...about } = options
  return {
    ...about,
    kind: 'list',
    allowed: `${fewest} to ${most} whole numbers from ${min} to ${max}, such as ${about.initial.join()}`,
    admit(items) {
      if (!Array.isArray(items) || items.length < fewest || items.length > most) return undefined
      return items.every((item) => isIn({ min, max, whole: true }, item)) ? items : undefined
    },
    range: { min, max, step: 1, whole: true },
    fromText: numbersFromText,
    toText: (items) => items.join(),
  }
}

/** A point in the scene, or null to leave it to the seed. */
export function pointField({ width, height }: Size, about: About): Field<Point | null> {
  return {
    ...about,
    kind: 'point',
    initial: null,
    allowed: `x,y with x from 0 to ${width} and y from 0 to ${height}, or empty`,
    admit(value) {
      if (value === null) return null
      const { x, y }: { x?: unknown; y?: unknown } = typeof value === 'object' ? value : {}
      const upTo = (max: number): Omit<Range, 'step'> => ({ min: 0, max, whole: false })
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

export function textField(longest: number, about: About & { initial: string }): Field<string> {
  return {
    ...about,
    kind: 'text',
    allowed: `text of at most ${longest} characters`,
    admit: (text) => (typeof text === 'string' && text.length <= longest ? text : undefined),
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
