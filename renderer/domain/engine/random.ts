import { uniformInt } from 'pure-rand/distribution/uniformInt'
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus'
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator'

export type Random = RandomGenerator

export const MAX_SEED = 4_294_967_295

/** A seed for a new run, short enough to read out to a class. */
export function newSeed(): number {
  return 1 + Math.floor(Math.random() * 999_999)
}

/** The generator of the run with this seed. */
export function seededRandom(seed: number): Random {
  const random = xoroshiro128plus(seed)
  // Small seeds are not mixed: without the jump, a third of first rolls would tie.
  random.jump()
  return random
}

/**
 * A whole number from `low` to `high`, both included. It is the number that uniformInt would give,
 * worked out in integers: the library's floating point halves the speed of a race.
 */
export function between(low: number, high: number, random: Random): number {
  const count = high - low + 1
  if (count > 2 ** 31) return uniformInt(random, low, high)
  const draw = (random.next() ^ (2 ** 31)) >>> 0
  const offset = (draw % (count >>> 0)) | 0
  // The last, incomplete round of `count` draws would favour the low numbers, so it draws again.
  return draw - offset + count <= 2 ** 32 ? low + offset : uniformInt(random, low, high)
}
