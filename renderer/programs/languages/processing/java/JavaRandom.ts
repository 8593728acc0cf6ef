import { log } from './maths'
import { libraryType } from './types'
import { JavaObject } from './values'

const MULTIPLIER = 0x5deece66d
const HALF = 2 ** 24
const [MULTIPLIER_HIGH, MULTIPLIER_LOW] = [Math.floor(MULTIPLIER / HALF), MULTIPLIER % HALF]

/** The generator that Java specifies. Its 48 bits are kept in halves, so that products are exact. */
export class JavaRandom extends JavaObject {
  readonly type = libraryType('Random')
  #high = 0
  #low = 0
  #spareGaussian: number | undefined

  constructor(seed: bigint) {
    super()
    this.setSeed(seed)
  }

  setSeed(seed: bigint): void {
    const state = Number(BigInt.asUintN(48, seed ^ BigInt(MULTIPLIER)))
    this.#high = Math.floor(state / HALF)
    this.#low = state % HALF
    this.#spareGaussian = undefined
  }

  /** So many random bits, as a number that is not negative. */
  next(bits: number): number {
    const low = this.#low * MULTIPLIER_LOW + 11
    const high = this.#high * MULTIPLIER_LOW + this.#low * MULTIPLIER_HIGH + Math.floor(low / HALF)
    this.#high = high & (HALF - 1)
    this.#low = low & (HALF - 1)
    return ((this.#high << 8) | (this.#low >> 16)) >>> (32 - bits)
  }

  nextFloat(): number {
    return this.next(24) / HALF
  }

  nextDouble(): number {
    return (this.next(26) * 0x8000000 + this.next(27)) / 2 ** 53
  }

  nextInt(bound: number): number {
    if ((bound & (bound - 1)) === 0) return Math.floor((bound * this.next(31)) / 2 ** 31)
    for (;;) {
      const bits = this.next(31)
      if (bits - (bits % bound) + bound <= 2 ** 31) return bits % bound
    }
  }

  /** The polar method, which gives two values at a time. */
  nextGaussian(): number {
    const spare = this.#spareGaussian
    this.#spareGaussian = undefined
    if (spare !== undefined) return spare
    for (;;) {
      const [x, y] = [2 * this.nextDouble() - 1, 2 * this.nextDouble() - 1]
      const squared = x * x + y * y
      if (squared >= 1 || squared === 0) continue
      const scale = Math.sqrt((-2 * log(squared)) / squared)
      this.#spareGaussian = y * scale
      return x * scale
    }
  }

  toString(): string {
    return 'Random'
  }
}
