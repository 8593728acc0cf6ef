import { readFileSync } from 'node:fs'
import fc from 'fast-check'
import Papa from 'papaparse'
import { describe, expect, test } from 'vitest'
import { percent } from '../../renderer/domain/words'
import { raceOdds, winnerChances } from '../../renderer/simulations/race/chances'
import { oddsFor } from '../../renderer/simulations/race/odds'

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0)
const dice = (most, sides) =>
  fc.array(fc.integer({ min: 1, max: sides }), { minLength: 2, maxLength: most })

/** Walks through every way that the dice can fall. */
function enumerate(sides, gaps) {
  const found = { wins: sides.map(() => 0), tie: 0, lengths: [] }
  function roll(left, lane, tick, chance) {
    if (lane < sides.length) {
      for (let face = 1; face <= sides[lane]; face++)
        roll(left.with(lane, left[lane] - face), lane + 1, tick, chance / sides[lane])
      return
    }
    const crossed = left.flatMap((gap, at) => (gap <= 0 ? [at] : []))
    if (crossed.length === 0) return roll(left, 0, tick + 1, chance)
    if (crossed.length === 1) found.wins[crossed[0]] += chance
    else found.tie += chance
    found.lengths[tick] = (found.lengths[tick] ?? 0) + chance
  }
  roll(gaps, 0, 1, 1)
  return found
}

describe('exact odds', () => {
  test.skipIf(!process.env.RACE_ODDS)('match a table computed in exact fractions', () => {
    const text = readFileSync(process.env.RACE_ODDS, 'utf8')
    const { data } = Papa.parse(text, { header: true, skipEmptyLines: true })
    expect(data.length).toBeGreaterThan(0)
    for (const row of data) {
      const odds = raceOdds({ dice: row.dice.split(',').map(Number), distance: +row.distance })
      const { chance } = winnerChances(odds).find(({ value }) => String(value) === row.outcome)
      expect(Math.abs(chance - row.probability)).toBeLessThan(1e-12)
    }
  })

  test('match a count of every way the dice can fall, from any position', () => {
    const gaps = fc.array(fc.integer({ min: 1, max: 5 }), { minLength: 4, maxLength: 4 })
    fc.assert(
      fc.property(dice(4, 4), gaps, (sides, all) => {
        const left = all.slice(0, sides.length)
        const [odds, counted] = [oddsFor(sides, 5)(left), enumerate(sides, left)]
        odds.wins.forEach((chance, lane) => expect(chance).toBeCloseTo(counted.wins[lane], 12))
        odds.lengths.forEach((chance, at) =>
          expect(chance).toBeCloseTo(counted.lengths[at] ?? 0, 12),
        )
        expect(odds.tie).toBeCloseTo(counted.tie, 12)
      }),
    )
  })

  test('add up to 1, over the winners and over the lengths', () => {
    fc.assert(
      fc.property(dice(6, 100), fc.integer({ min: 1, max: 600 }), (sides, distance) => {
        const { wins, tie, lengths } = raceOdds({ dice: sides, distance })
        expect(sum(wins) + tie).toBeCloseTo(1, 12)
        expect(sum(lengths)).toBeCloseTo(1, 12)
      }),
    )
  })

  test('one-sided dice always tie, on the last possible tick', () => {
    const { wins, tie, lengths } = raceOdds({ dice: [1, 1], distance: 600 })
    expect([wins, tie, lengths[600]]).toEqual([[0, 0], 1, 1])
  })

  const shown = (sides, gaps) =>
    winnerChances(oddsFor(sides, 80)(gaps)).map(({ chance }) => percent(chance, 1))

  test('a certain win reads 100%, and a nearly certain one does not', () => {
    expect(shown([6, 6], [1, 50])).toEqual(['100%', '0%', '0%'])
    expect(shown([6, 7], [1, 50])).toEqual(['100%', '0%', '0%'])
    expect(shown([6, 7], [1, 1])).toEqual(['0%', '0%', '100%'])
    expect(shown([1, 2], [80, 80])).toEqual(['0%', '>99.9%', '<0.1%'])
  })

  test('one outcome reads 100% exactly when all the others read 0%', () => {
    const gaps = fc.array(fc.integer({ min: 1, max: 80 }), { minLength: 4, maxLength: 4 })
    fc.assert(
      fc.property(dice(4, 20), gaps, (sides, all) => {
        const possible = shown(sides, all).filter((text) => text !== '0%')
        expect(possible.includes('100%')).toBe(possible.length === 1)
      }),
    )
  })

  test('a tiny chance keeps its digits', () => {
    // The one-sided die ties only if the other rolls nothing but ones, up to its last roll.
    const { wins, tie } = raceOdds({ dice: [1, 2], distance: 80 })
    expect(wins[0]).toBe(0)
    expect(tie / 2 ** -79).toBeCloseTo(1, 12)
  })
})
