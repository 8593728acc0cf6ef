import fc from 'fast-check'
import { expect, test } from 'vitest'
import { seededRandom } from '../../renderer/domain/engine/random'
import { race } from '../../renderer/simulations/race'
import { crossedFinishLine, newHorse } from '../../renderer/simulations/race/horse'
import { play, seeds } from '../play'

const xs = (world) => world.horses.map((horse) => horse.x)

/** One tick of one-sided dice, from these places. */
function finishFrom(...places) {
  const params = race.params.parse({ dice: places.map(() => 1) })
  const random = seededRandom(1)
  const horses = places.map((x) => ({ ...newHorse(1), x }))
  const world = { ...race.start(params, random), phase: 'running', horses }
  race.tick(world, params, random)
  return race.result(world, params) && race.announce(world, params)
}

test('two horses with six-sided dice stand at x = 50 in a scene of 700 × 350', () => {
  expect(race.size(race.params.defaults)).toEqual({ width: 700, height: 350 })
  expect(play(race).world.horses.map(({ x, dice }) => [x, dice.sides])).toEqual([
    [50, 6],
    [50, 6],
  ])
})

test('each horse has a lane of its own', () => {
  const { run } = play(race, { dice: [1, 2, 3, 4, 5, 6] })
  expect(new Set(race.movers(run.world, run.params).map(({ y }) => y)).size).toBe(6)
})

test('the race waits for a click, and keys do not start it', () => {
  expect(xs(play(race).key('r').tick(50).world)).toEqual([50, 50])
})

test('each tick every horse rolls once, from 1 to its sides, and goes that far', () => {
  const dice = fc.array(fc.integer({ min: 1, max: 100 }), { minLength: 2, maxLength: 6 })
  fc.assert(
    fc.property(dice, fc.nat(), (sides, seed) => {
      const game = play(race, { dice: sides }, seed).click()
      for (
        let before = xs(game.world);
        !game.result && game.world.ticks < 20;
        before = xs(game.world)
      ) {
        game.tick().world.horses.forEach(({ x, rolled: face }, lane) => {
          expect(x - before[lane]).toBe(face)
          expect(face >= 1 && face <= sides[lane]).toBe(true)
        })
      }
    }),
  )
})

test('a horse has crossed at the line, and not a pixel before', () => {
  expect([649, 650].map((x) => crossedFinishLine({ ...newHorse(6), x }, 650))).toEqual([
    false,
    true,
  ])
  expect(finishFrom(648, 648)).toBeUndefined()
})

test('the one horse that crossed is the winner', () => {
  expect(finishFrom(649, 100)).toBe('Horse 1 is the winner')
  expect(finishFrom(100, 649)).toBe('Horse 2 is the winner')
  expect(finishFrom(1, 2, 3, 4, 5, 649)).toBe('Horse 6 is the winner')
})

test('if more than one crossed it is a tie, even when one is further ahead', () => {
  expect(finishFrom(660, 649)).toBe('Tie')
  expect(
    play(race, { dice: [1, 1], distance: 7 })
      .click()
      .finish().result,
  ).toEqual({ winner: 'tie', ticks: 7 })
})

test('a click during the race changes nothing', () => {
  expect(play(race).click().tick(9).click().finish().result).toEqual(
    play(race).click().finish().result,
  )
})

test('the result stays until a click, which readies a new race and keeps the tally', () => {
  const game = play(race, { dice: [1, 100] })
    .click()
    .finish()
  const finished = game.world
  expect(game.tick(100).world).toBe(finished)
  expect(game.click().world).toMatchObject({ phase: 'waiting', tally: { wins: [0, 1], ties: 0 } })
  expect(xs(game.world)).toEqual([50, 50])
  expect(game.click().finish().world.tally.wins).toEqual([0, 2])
})

test('the first rolls over seeds 1 to 10,000 are fair and independent', () => {
  const pairs = Array.from({ length: 36 }, () => 0)
  for (const seed of seeds(10_000)) {
    const [first, second] = play(race, {}, seed).click().tick().world.horses
    pairs[(first.rolled - 1) * 6 + second.rolled - 1] += 1
  }
  const expected = 10_000 / 36
  const chiSquare = pairs.reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0)
  // The 99.9th percentile for 35 degrees of freedom.
  expect(chiSquare).toBeLessThan(66.6)
})
