// Phrases that several of Racket's messages share.
import { counted } from '../../../domain/words'
import type { Arity } from './values'

/** For a position that starts at 0. */
export function ordinal(position: number): string {
  return ['1st', '2nd', '3rd'][position] ?? `${position + 1}th`
}

export function wrongArgumentCount(name: string, { min, max }: Arity, found: number): string {
  const isTooFew = found < min
  const bound = isTooFew ? (max > min ? 'at least ' : '') : 'only '
  const expected = max === 0 ? 'no argument' : bound + counted(isTooFew ? min : max, 'argument')
  return `${name}: expects ${expected}, but found ${found === 0 ? 'none' : `${isTooFew ? 'only ' : ''}${found}`}`
}
