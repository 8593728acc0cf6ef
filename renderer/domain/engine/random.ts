import { uniformInt } from 'pure-rand/distribution/uniformInt'
import { xoroshiro128plus, xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus'
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator'

export type Random = RandomGenerator

/** The 128 bits of a xoroshiro128+ generator, in pure-rand's order. */
type State = readonly [number, number, number, number]

export const MAX_SEED = 4_294_967_295

/** A seed for a new run, short enough to read out to a class. */
export function newSeed(): number {
  return 1 + Math.floor(Math.random() * 999_999)
}

/** Small seeds are not mixed: without the jump, a third of first rolls would tie. */
function stateAfterJump(seed: number): State {
  const random = xoroshiro128plus(seed)
  random.jump()
  return random.getState() as State
}

const STATE_OF_ZERO = stateAfterJump(0)
/** For each of a seed's 32 bits, the bits that it flips in each of the state's four numbers. */
const FLIPS = Int32Array.from(
  Array.from({ length: 32 }, (_, bit) => stateAfterJump(1 << bit)).flat(),
  (word, at) => word ^ (STATE_OF_ZERO[at % 4] as number),
)

/**
 * The same as `stateAfterJump`, several times faster. A jump only shifts bits and combines them
 * with exclusive or, so each bit of the seed has an effect of its own that can be looked up.
 */
export function startingState(seed: number): State {
  let [a, b, c, d] = STATE_OF_ZERO
  for (let bit = 0; bit < 32; bit++) {
    const mask = -((seed >>> bit) & 1)
    a ^= mask & (FLIPS[4 * bit] as number)
    b ^= mask & (FLIPS[4 * bit + 1] as number)
    c ^= mask & (FLIPS[4 * bit + 2] as number)
    d ^= mask & (FLIPS[4 * bit + 3] as number)
  }
  return [a, b, c, d]
}

/** The generator of the run with this seed. */
export function seededRandom(seed: number): Random {
  return xoroshiro128plusFromState(startingState(seed))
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
