import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { countFromText, pointsOf } from '../../renderer/trials/core/batch'
import { rowsHeader } from '../../renderer/trials/core/rows-csv'
import { trialSeed } from '../../renderer/domain/engine/seeds'
import { settingsOf, trialSetupOf } from '../../renderer/trials/core/settings'
import { sweepValues } from '../../renderer/trials/core/sweep'
import { CAP, playTrial } from '../../renderer/trials/core/trial'
import { MAX_SEED } from '../../renderer/domain/engine/random'
import { Run } from '../../renderer/domain/engine/run'
import { writeRunFile } from '../../renderer/domain/engine/run-file'
import { readRunFile } from '../../renderer/domain/engine/run-reader'
import { findSimulation, simulations } from '../../renderer/simulations'
import { defaultSweep } from '../../renderer/trials/ui/suggestions'
import { seeds } from '../play'

const anySeed = fc.integer({ min: 0, max: MAX_SEED })

function meanOf(id, settings, column, count) {
  const setup = trialSetupOf(findSimulation(id), settings)
  const values = seeds(count).map((seed) => playTrial(setup, seed).result[column])
  return values.reduce((sum, value) => sum + value) / count
}

describe.each(simulations)('trials of $id', (simulation) => {
  const { defaults } = settingsOf(simulation)

  test('replay exactly, also from a saved file, and at the far end of a sweep', () => {
    const points = pointsOf(simulation, defaults, defaultSweep(simulation))
    fc.assert(
      fc.property(anySeed, fc.constantFrom(defaults, points.at(-1)), (seed, settings) => {
        const { result, script } = playTrial(trialSetupOf(simulation, settings), seed)
        const saved = readRunFile(writeRunFile({ simulation, script }), findSimulation)
        const run = new Run(simulation, saved.script)
        run.seek(run.length)
        expect(result).toBeDefined()
        expect(simulation.result(run.world, run.params)).toEqual(result)
      }),
      { numRuns: 10 },
    )
  })

  test('have no two columns of one name', () => {
    const names = rowsHeader(simulation).trim().split(',')
    expect([...new Set(names)]).toEqual(names)
  })
})

describe('scripted players', () => {
  test('an even player clicks as often as it says', () => {
    const mean = (column) => meanOf('balloon', { clicksPerSecond: 7, unevenness: 0 }, column, 1)
    expect(Math.abs(mean('clicks') - 7 * mean('seconds'))).toBeLessThan(1.5)
  })

  test('aiming noise gives the mean miss of a round bell curve', () => {
    expect(meanOf('midpoint', { aimNoise: 0 }, 'error_px', 20)).toBe(0)
    const miss = meanOf('midpoint', { aimNoise: 10, showMs: 100 }, 'error_px', 2000)
    expect(miss).toBeCloseTo(10 * Math.sqrt(Math.PI / 2), 0)
  })

  test('a wary player is caught less often', () => {
    const catches = (wariness) => meanOf('chase', { wariness }, 'catches', 40)
    expect(catches(200)).toBeLessThan(catches(0) * 0.75)
  })

  test('a run that would not end is stopped at the cap', () => {
    const endless = { ...findSimulation('race'), tick: (world) => world }
    const { result, script } = playTrial(trialSetupOf(endless, {}), 1)
    expect([result, script.length]).toEqual([undefined, CAP.ticks])
  })

  test('so is a storm of clicks, while it still fits in a run file', () => {
    const simulation = findSimulation('balloon')
    const storm = { rate: 1, clicksPerSecond: 20, growth: 50, extraLoss: 0.025 }
    const { result, script } = playTrial(trialSetupOf(simulation, storm), 1)
    expect(result).toBeUndefined()
    const saved = readRunFile(writeRunFile({ simulation, script }), findSimulation)
    expect(saved.script.inputs.length).toBeGreaterThanOrEqual(CAP.inputs)
  })
})

test('trial seeds are the ones that earlier exports hold', () => {
  expect([1, 2, 3].map((trial) => trialSeed(1, trial))).toEqual([2729856656, 4203090103, 610513729])
})

test.each([
  [0.1, 0.3, 0.1, [0.1, 0.2, 0.3]],
  [10, 25, 10, [10, 20]],
  [3, 1, 1, [3, 2, 1]],
  [3, 1, -1, [3, 2, 1]],
  [5, 5, 1, [5]],
])('a sweep from %d to %d by %d', (from, to, step, values) => {
  expect(sweepValues({ name: 'x', from, to, step })).toEqual(values)
})

test.each(['10000', '10,000', '10.000', '10 000', '10_000', ' 1e4 '])('%s is a count', (text) => {
  expect(countFromText('--count', text)).toBe(10_000)
})
