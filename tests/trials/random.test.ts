import fc from 'fast-check'
import { uniformInt } from 'pure-rand/distribution/uniformInt'
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus'
import { expect, test } from 'vitest'
import { between, MAX_SEED, seededRandom } from '../../renderer/domain/engine/random'

test('a seed starts the generator where the library’s own jump would', () => {
  const edges = [0, 1, 2 ** 31 - 1, 2 ** 31, MAX_SEED].map((seed) => [seed])
  fc.assert(
    fc.property(fc.noBias(fc.integer({ min: 0, max: MAX_SEED })), (seed) => {
      const library = xoroshiro128plus(seed)
      library.jump()
      expect(seededRandom(seed).getState()).toEqual(library.getState())
    }),
    { seed: 1, numRuns: 1000, examples: edges },
  )
})

test('between rolls the very numbers that the library would', () => {
  // The large counts reject many draws, which the small ones almost never do.
  const counts = fc.oneof(
    fc.integer({ min: 1, max: 100 }),
    fc.integer({ min: 2 ** 29, max: 2 ** 32 }),
    fc.constantFrom(2 ** 31 - 1, 2 ** 31, 2 ** 31 + 1),
  )
  fc.assert(
    fc.property(fc.nat(), fc.integer(), counts, (seed, low, count) => {
      const rolls = (draw, random = seededRandom(seed)) =>
        Array.from({ length: 50 }, () => draw(random, low + count - 1))
      expect(rolls((random, high) => between(low, high, random))).toEqual(
        rolls((random, high) => uniformInt(random, low, high)),
      )
    }),
    { numRuns: 300 },
  )
})
