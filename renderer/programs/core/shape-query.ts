// How a teacher names a shape, as in "a red circle".
import * as z from 'zod'
import type { Size } from '../../domain/geometry'
import { COLOUR_NAMES, isColour } from './colour-names'
import type { VisibleKind, VisibleShape } from './visible-shapes'

// prettier-ignore
export const SHAPE_NAMES = ['circle', 'oval', 'square', 'rectangle', 'triangle', 'polygon', 'line', 'curve', 'point', 'text', 'picture', 'background', 'shape'] as const
export type ShapeName = (typeof SHAPE_NAMES)[number]

const ALSO: Partial<Record<ShapeName, readonly VisibleKind[]>> = {
  oval: ['circle'],
  polygon: ['triangle', 'rectangle'],
}
const SYNONYMS = new Map([
  ['ellipse', 'oval'],
  ['image', 'picture'],
  ['any', 'shape'],
  ['gray', 'grey'],
])

/** A word from a list, in any letter case. */
export function wordFrom<const Words extends readonly string[]>(
  words: Words,
): z.ZodType<Words[number]> {
  const clean = (word: string): string => word.trim().toLowerCase()
  return z.preprocess(
    (word) => (typeof word === 'string' ? (SYNONYMS.get(clean(word)) ?? clean(word)) : word),
    z.enum(words, `it must be one of ${words.join(', ')}`),
  )
}

export const shapeName = wordFrom(SHAPE_NAMES)
const COLOUR_HELP = `it must be #rrggbb, or one of ${COLOUR_NAMES.join(', ')}`
export const colourName = z.union(
  [wordFrom(COLOUR_NAMES), z.string().regex(/^#[0-9a-f]{6}$/i, COLOUR_HELP)],
  COLOUR_HELP,
)

export const shapeSize = z.union(
  [wordFrom(['wide', 'tall']), z.tuple([z.number().positive(), z.number().positive()])],
  'it must be wide, tall, or [width, height] in pixels',
)

export interface ShapeQuery {
  readonly shape: ShapeName
  readonly colour?: string
  /** An outline alone will not do. */
  readonly filled?: boolean
  readonly size?: z.infer<typeof shapeSize>
  /** Only a text with these words will do. */
  readonly text?: string
}

function isSquare({ kind, contours }: VisibleShape): boolean {
  const [a, b, c] = contours[0]?.corners ?? []
  if (kind !== 'rectangle' || !a || !b || !c) return false
  const sides = [Math.hypot(a.x - b.x, a.y - b.y), Math.hypot(c.x - b.x, c.y - b.y)]
  return Math.max(...sides) - Math.min(...sides) <= Math.max(1, 0.03 * Math.max(...sides))
}

export function hasSize({ width, height }: Size, size: NonNullable<ShapeQuery['size']>): boolean {
  if (typeof size === 'string') return (size === 'wide' ? width - height : height - width) > 1
  return Math.abs(width - size[0]) <= 1 && Math.abs(height - size[1]) <= 1
}

export function isShape(
  seen: VisibleShape,
  { shape, colour, filled, size, text }: ShapeQuery,
): boolean {
  if (size && !hasSize(seen.box, size)) return false
  if (text && countMatches(seen.shape.text ?? '', patternOf(text)) === 0) return false
  if (filled && !seen.isFilled) return false
  if (colour && !(seen.colour && isColour(seen.colour, colour))) return false
  if (shape === 'shape') return seen.kind !== 'background'
  if (shape === 'square') return isSquare(seen)
  return seen.kind === shape || (ALSO[shape]?.includes(seen.kind) ?? false)
}

/** As in "red circle". */
export function nounOf({ shape, colour, filled, size, text }: ShapeQuery): string {
  const sized = typeof size === 'string' ? size : size?.join(' by ')
  const noun = text ? `“${text}” text` : shape === 'background' && size ? 'window' : shape
  return [sized, filled && 'filled', colour, noun].filter(Boolean).join(' ')
}

export function withArticle(noun: string): string {
  return `${/^“?[aeiou8]/i.test(noun) ? 'an' : 'a'} ${noun}`
}

/** Like `squeezed`, but two numbers stay two. */
export function spacedNumbers(text: string): string {
  return text
    .split(/(?<=\d)\s+(?=\d|$)/)
    .map(squeezed)
    .join(' ')
}

/** Where some words are in a text that `spacedNumbers` gave. "Score: 1" is not in "Score: 10". */
export function patternOf(words: string): RegExp {
  const wanted = squeezed(words)
  const letters = Array.from(wanted, (one) => `\\u{${one.codePointAt(0)?.toString(16)}}`)
  const [before, after] = [
    /^\d/.test(wanted) ? '(?<!\\d)' : '',
    /\d$/.test(wanted) ? '(?!\\d)' : '',
  ]
  return new RegExp(before + letters.join(' ?') + after, 'gu')
}

export function countMatches(text: string, pattern: RegExp): number {
  return spacedNumbers(text).match(pattern)?.length ?? 0
}

/** For comparing texts whatever their case and spacing. */
export function squeezed(text: string): string {
  return text.normalize('NFKC').toLowerCase().replace(/\s+/g, '').replaceAll('’', "'")
}
