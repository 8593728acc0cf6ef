// L'Ecuyer's generator MRG32k3a, seeded as Racket's `random-seed` does it.

const FIRST_MODULUS = 4_294_967_087
const SECOND_MODULUS = 4_294_944_443
/** `random` takes no larger argument. */
export const MAX_RANDOM = FIRST_MODULUS

/** The last three terms of one of the two sequences, the newest first. */
type Terms = readonly [number, number, number]

function positiveRemainder(value: number, modulus: number): number {
  return ((value % modulus) + modulus) % modulus
}

/** A small multiply-with-carry generator, which spreads a seed over the six terms. */
function spreader(seed: number): () => number {
  let state = seed
  const nextHalf = (): number => {
    const half = state & 0xffff
    state = 30_903 * half + (state >>> 16)
    return half
  }
  return () => nextHalf() * 0x10000 + nextHalf()
}

/** Racket's sums overflow at 32 bits, so these must too. */
function stir([a, b, c]: Terms, modulus: number, next: () => number): Terms {
  const mix = (term: number, range: number): number => ((term + (next() % range)) >>> 0) % range
  return [1 + mix(a, modulus - 1), mix(b, modulus), mix(c, modulus)]
}

export class RacketRandom {
  #first: Terms = [1_062_452_522, 2_961_816_100, 342_112_271]
  #second: Terms = [2_854_655_037, 3_321_940_838, 3_542_344_109]

  constructor(seed: number) {
    for (const half of [seed & 0xffff, seed >>> 16]) {
      const next = spreader(half)
      this.#first = stir(this.#first, FIRST_MODULUS, next)
      this.#second = stir(this.#second, SECOND_MODULUS, next)
    }
  }

  /** From 0 to `count - 1`. */
  below(count: number): number {
    const share = Math.floor(FIRST_MODULUS / count)
    for (;;) {
      const drawn = this.#next()
      if (drawn < share * count) return Math.floor(drawn / share)
    }
  }

  #next(): number {
    const [[a, b, c], [d, e, f]] = [this.#first, this.#second]
    this.#first = [positiveRemainder(1_403_580 * b - 810_728 * c, FIRST_MODULUS), a, b]
    this.#second = [positiveRemainder(527_612 * d - 1_370_589 * f, SECOND_MODULUS), d, e]
    return positiveRemainder(this.#first[0] - this.#second[0], FIRST_MODULUS)
  }
}
