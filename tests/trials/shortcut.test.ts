import fc from 'fast-check'
import { expect, test } from 'vitest'
import { CAP, playTrial } from '../../renderer/trials/core/trial'
import { MAX_SEED, seededRandom } from '../../renderer/domain/engine/random'
import { simulations } from '../../renderer/simulations'
import { race } from '../../renderer/simulations/race'

const anySeed = fc.integer({ min: 0, max: MAX_SEED })
// Long races seldom end in a tie, so short ones get their own share.
const anyRace = fc.record({
  dice: fc.array(fc.integer({ min: 1, max: 100 }), { minLength: 1, maxLength: 6 }),
  distance: fc.oneof(fc.integer({ min: 1, max: 2000 }), fc.integer({ min: 1, max: 100 })),
})

function byModel(params, seed, maxTicks = CAP.ticks) {
  return playTrial({ simulation: race, params, botParams: {} }, seed, maxTicks).result
}

test('every shortcut has a property test here', () => {
  expect(simulations.filter((simulation) => 'shortcut' in simulation)).toEqual([race])
})

test('the race’s shortcut gives the model’s result', () => {
  fc.assert(
    fc.property(anyRace, anySeed, (params, seed) => {
      expect(race.shortcut(params, seed, CAP.ticks)).toEqual(byModel(params, seed))
    }),
    { numRuns: 3000 },
  )
})

test('it stops at the tick limit exactly where the model does', () => {
  fc.assert(
    fc.property(anyRace, anySeed, fc.integer({ min: -2, max: 1 }), (params, seed, spare) => {
      const limit = byModel(params, seed).ticks + spare
      const result = race.shortcut(params, seed, limit)
      expect(result).toEqual(byModel(params, seed, limit))
      expect(result === undefined).toBe(spare < 0)
    }),
    { numRuns: 300 },
  )
})

// About one draw in forty million is this high, so random seeds would not find one.
test.each([
  [1_822_571, 51],
  [5_265_196, 6],
  [5_514_646, 53],
])('it rejects the same draws as the model, with seed %d', (seed, position) => {
  const random = seededRandom(seed)
  const draws = Array.from({ length: position + 1 }, () => random.next() + 2 ** 31)
  expect(draws[position]).toBeGreaterThanOrEqual(2 ** 32 - (2 ** 32 % 100))
  for (let sides = 1; sides <= 100; sides++) {
    const params = { dice: [sides, sides, sides], distance: 2000 }
    expect(race.shortcut(params, seed, CAP.ticks)).toEqual(byModel(params, seed))
  }
})
