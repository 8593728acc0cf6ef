import { LimitReached } from './errors'

/** Limits beyond those of every language. The manual states each one. */
export const RACKET_LIMITS = {
  /** Calls in progress. A call in tail position does not count. */
  callDepth: 1_000_000,
  /** Parentheses inside each other, or DrRacket's boxes inside each other. */
  nesting: 300,
  /** Of an exact number's numerator or denominator: about 300,000 digits. */
  numberBits: 1_000_000,
  listLength: 5_000_000,
  stringLength: 10_000_000,
  polygonCorners: 100_000,
  /** Of the text and the pictures in a file that DrRacket saved with pictures. */
  unpackedBytes: 50_000_000,
} as const

/** Ends the run if `amount` is over the limit. In `what`, a # stands for the limit. */
export function requireWithin(
  amount: number,
  limit: number,
  what: string,
  Kind = LimitReached,
): void {
  if (amount > limit) throw new Kind(what.replace('#', limit.toLocaleString('en')))
}

export function requireListLength(length: number): void {
  requireWithin(length, RACKET_LIMITS.listLength, 'It made a list of more than # items.')
}

export function requireStringLength(length: number): void {
  requireWithin(length, RACKET_LIMITS.stringLength, 'It made a string of more than # characters.')
}

export function requireNumberBits(bits: number): void {
  requireWithin(bits, RACKET_LIMITS.numberBits, 'It made a number of more than # binary digits.')
}
