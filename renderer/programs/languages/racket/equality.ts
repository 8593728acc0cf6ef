import { compareImages } from './images/compare'
import { RacketImage } from './images/image'
import { areEqualNumbers } from './numbers/arithmetic'
import { Flonum, isInexact, isNumber } from './numbers/tower'
import type { RacketHost } from './program/host'
import { Pair, RacketCharacter, RacketSymbol, Structure, type Value } from './values'

const IMAGE_DOUBT =
  'It compares images that are nearly alike, and Racket may find another answer, because it smooths and rotates them in its own way. That limit is Tickworld’s, so try it in DrRacket.'

/** `eqv?`: the same object, or the same number, character or symbol. */
export function areEquivalent(a: Value, b: Value): boolean {
  if (a === b) return true
  if (typeof a !== 'object' || typeof b !== 'object') return false
  if (a instanceof RacketSymbol) return b instanceof RacketSymbol && a.name === b.name
  if (a instanceof RacketCharacter) return b instanceof RacketCharacter && a.text === b.text
  if (a instanceof Flonum) return b instanceof Flonum && Object.is(a.value, b.value)
  return isNumber(a) && isNumber(b) && isInexact(a) === isInexact(b) && areEqualNumbers(a, b)
}

/** `image=?`. A doubtful difference could fail a test that passes in Racket. */
export function looksTheSame(a: RacketImage, b: RacketImage, host: RacketHost): boolean {
  const { areEqual: areSame, isSure } = compareImages(a, b)
  if (!isSure) host.note(IMAGE_DOUBT, { isCaveat: !areSame })
  return areSame
}

/** Decides about two values, or leaves it to the usual rules by returning undefined. */
export type EqualityRule = (a: Value, b: Value) => boolean | undefined

/** `equal?`: the same contents. It has no recursion, so any depth is compared. */
export function areEqual(
  first: Value,
  second: Value,
  host: RacketHost,
  rule?: EqualityRule,
): boolean {
  const pending: [Value, Value][] = [[first, second]]
  for (let next = pending.pop(); next; next = pending.pop()) {
    const [a, b] = next
    const decision = rule?.(a, b)
    if (decision === false) return false
    if (decision || (!rule && a === b)) continue
    if (a instanceof Pair && b instanceof Pair) pending.push([a.rest, b.rest], [a.first, b.first])
    else if (a instanceof Structure && b instanceof Structure && a.type === b.type)
      for (let at = a.fields.length - 1; at >= 0; at--) pending.push([a.field(at), b.field(at)])
    else if (a instanceof RacketImage && b instanceof RacketImage) {
      if (!looksTheSame(a, b, host)) return false
    } else if (!areEquivalent(a, b)) return false
  }
  return true
}
