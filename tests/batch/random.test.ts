import fc from 'fast-check'
import { uniformInt } from 'pure-rand/distribution/uniformInt'
import { expect, test } from 'vitest'
import { between, seededRandom } from '../../renderer/domain/engine/random'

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
