import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { simulations } from '../../renderer/simulations'
import { viewOf } from '../../renderer/simulations/views'
import { gamesOf } from './arbitraries'

describe.each(simulations)('$id', (simulation) => {
  test('has help that reads well under any parameters', () => {
    fc.assert(
      fc.property(gamesOf(simulation), ({ params }) => {
        for (const sentence of [simulation.howToPlay, ...simulation.explain(params)]) {
          expect(sentence).toMatch(/^[A-Z].*\.$/)
          expect(sentence).not.toMatch(/undefined|NaN|object/)
        }
      }),
    )
  })

  test('has a view and a card', () => {
    expect(viewOf(simulation.id).card).toContain('svg')
  })

  test('has no sounds if it measures people', () => {
    expect('isMeasuring' in simulation && 'sound' in simulation).toBe(false)
  })
})
