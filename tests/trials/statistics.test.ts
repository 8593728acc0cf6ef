import fc from 'fast-check'
import { mean, sampleStandardDeviation, sum } from 'simple-statistics'
import { describe, expect, test } from 'vitest'
import { barsOf } from '../../renderer/trials/core/bars'
import { playChunk } from '../../renderer/trials/core/chunk'
import { FindingsBuilder } from '../../renderer/trials/core/findings'
import { Histogram } from '../../renderer/trials/core/histogram'
import { quantitiesOf } from '../../renderer/trials/core/quantities'
import { shareInterval, studentT, Tally } from '../../renderer/domain/statistics'
import { percent } from '../../renderer/domain/words'
import { race } from '../../renderer/simulations/race'
import { chancesNow } from '../../renderer/simulations/race/chances'
import { upsetIn } from '../../renderer/trials/ui/suggestions'
import { play, seeds } from '../play'

function fill(counter, values) {
  values.forEach((value, at) => counter.add(value, at + 1))
  return counter
}
const barsFor = (values, chances?) => barsOf(fill(new Histogram(), values).counts(), chances)

/** The findings of a batch of races, played in chunks of this size. */
function findingsOf(settings, count, size = count) {
  const summary = new FindingsBuilder({ simulation: race, points: [settings], count, seed: 1 })
  const job = { simulation: 'race', settings, batchSeed: 1, form: 'columns' } as const
  for (let first = 1; first <= count; first += size)
    summary.add(playChunk(race, { ...job, first, count: Math.min(size, count - first + 1) }))
  return summary.findings()
}

describe('estimates', () => {
  test('a tally agrees with the sums over all values', () => {
    fc.assert(
      fc.property(fc.array(fc.integer({ min: -999, max: 999 }), { minLength: 2 }), (values) => {
        const estimate = fill(new Tally('mean'), values).estimate()
        expect(estimate.mean).toBeCloseTo(mean(values), 9)
        expect(estimate.deviation).toBeCloseTo(sampleStandardDeviation(values), 9)
        expect(values[estimate.most.trial - 1]).toBe(Math.max(...values))
        expect(values[estimate.least.trial - 1]).toBe(Math.min(...values))
      }),
    )
  })

  test('intervals match the tables', () => {
    expect(shareInterval(0.5, 100)).toEqual([expect.closeTo(0.4038, 4), expect.closeTo(0.5962, 4)])
    expect(shareInterval(0, 10)).toEqual([0, expect.closeTo(0.2775, 4)])
    const table = { 1: 12.706, 6: 2.447, 10: 2.228, 30: 2.042, 1000: 1.962 }
    for (const [freedom, t] of Object.entries(table))
      expect(Math.abs(studentT(Number(freedom)) - t)).toBeLessThan(0.0015)
  })

  test('how a batch is cut into chunks changes nothing', () => {
    const settings = { dice: [6, 7], distance: 30 }
    expect(findingsOf(settings, 500, 7)).toEqual(findingsOf(settings, 500))
  })

  test('a hundred times the trials take little more room', () => {
    const room = (count) => JSON.stringify(findingsOf({ dice: [6, 6], distance: 9 }, count)).length
    expect(room(100_000)).toBeLessThan(3 * room(1000))
  })

  test('an upset is a win of the slower horse, and equal horses have none', () => {
    const upset = (settings) =>
      upsetIn(quantitiesOf(race, settings), findingsOf(settings, 200).points[0])
    const settings = { dice: [7, 6], distance: 30 }
    const job = { simulation: 'race', settings, batchSeed: 1, form: 'columns', count: 1 } as const
    expect(playChunk(race, { ...job, first: upset(settings) }).columns.winner).toEqual([2])
    expect(upset({ dice: [6, 6, 6], distance: 30 })).toBeUndefined()
  })

  test('the chance in mid-race averages out to the chance at the start', () => {
    const chanceAfter = (ticks, seed) => {
      const { world, run } = play(race, { dice: [6, 7], distance: 30 }, seed)
        .click()
        .tick(ticks)
      return chancesNow(world, run.params)[1].chance
    }
    for (const ticks of [4, 8, 30]) {
      const chances = seeds(2000).map((seed) => chanceAfter(ticks, seed))
      expect(Math.abs(mean(chances) - chanceAfter(0, 1))).toBeLessThan(0.035)
    }
  })

  test('what is rare is not called impossible', () => {
    const shares = [0, 1e-9, 0.47793, 1 - 1e-9, 1]
    expect(shares.map((share) => percent(share)).join(' ')).toBe('0% <0.01% 47.79% >99.99% 100%')
  })
})

describe('histograms', () => {
  test('every bar counts the values in its stretch, and names a trial that is in it', () => {
    const whole = fc.integer({ min: -3000, max: 3000 })
    const kinds = [1, 100, 1 / 28].map((step) => whole.map((value) => value * step))
    const lists = [...kinds, whole.map((value) => Math.sqrt(value + 3000))].flatMap((kind) => [
      fc.array(kind, { minLength: 1 }),
      fc.array(kind, { minLength: 5000, maxLength: 5000 }),
    ])
    fc.assert(
      fc.property(fc.oneof(...lists), (values) => {
        const bars = barsFor(values)
        expect(bars.length).toBeLessThanOrEqual(65)
        expect(sum(bars.map(({ count }) => count))).toBe(values.length)
        for (const { from, to, count, trial = 0 } of bars) {
          const inside = (value) => from <= value && value < to
          expect([count, trial]).toEqual([
            values.filter(inside).length,
            values.findIndex(inside) + 1,
          ])
        }
      }),
      { numRuns: 60 },
    )
  })

  test('bars follow the steps that the values come in', () => {
    const labels = (values) => barsFor(values).map(({ label }) => label)
    expect(labels([-200, 100, -200, 0])).toEqual(['-200', '-100', '0', '100'])
    expect(labels([10, 12, 15])).toEqual(['10', '11', '12', '13', '14', '15'])
  })

  test('a horse that cannot win keeps its bar', () => {
    const chances = [1, 2, 'tie'].map((value) => ({ value, chance: Number(value === 2) }))
    const bars = barsFor([2], chances)
    expect(bars.map(({ label, count }) => `${label}:${count}`)).toEqual(['1:0', '2:1', 'tie:0'])
  })

  test('any number of different values fits in a bounded number of bins', () => {
    const { bins } = fill(new Histogram(), seeds(100_000).map(Math.sqrt)).counts()
    expect(bins.length).toBeLessThanOrEqual(2048)
  })
})
