import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { Run } from '../../renderer/domain/engine/run'
import { InputError } from '../../renderer/domain/errors'
import { readLink, writeLink } from '../../renderer/services/page/link'
import { findSimulation, simulations } from '../../renderer/simulations'
import { gamesOf, playLive } from '../contract/arbitraries'

const read = (text) => readLink(text, findSimulation)

describe.each(simulations)('$id', (simulation) => {
  test('a link gives back the run and its tick', () => {
    const isOwn = ({ input }) =>
      input.type !== 'key' || Object.hasOwn(simulation.keys ?? {}, input.key)
    fc.assert(
      fc.property(gamesOf(simulation), (game) => {
        const { run } = playLive(simulation, {
          ...game,
          moves: game.moves.filter(isOwn).slice(0, 20),
        })
        const link = { simulation, script: run.script, tick: run.length }
        expect(read(new URL(`https://example.org/#${writeLink(link)}`).hash.slice(1))).toEqual(link)
      }),
    )
  })
})

test('a link of version 1 plays as it did', () => {
  const { simulation, script, tick } = read(
    'race?v=1&seed=7&dice=6,7&distance=200&tick=20&run=q1bKSc1LL8lQsjIx01HKzCsoLSlWsoquVirJTM5WsjLQUSqpLEhVslJKzgEJ6ChVKFkZGwCFK5WsjAwMamNrAQ',
  )
  const run = new Run(simulation, script)
  run.seek(run.length)
  expect([tick, simulation.result(run.world, run.params)]).toMatchObject([
    20,
    { winner: 2, ticks: 46 },
  ])
})

test('a link may be typed by hand', () => {
  expect(read('Race?SEED=7&Dice=d6,d8&distance=30').script).toMatchObject({
    seed: 7,
    params: { dice: [6, 8], distance: 30 },
  })
})

test.each([
  ['rice', 'rice'],
  ['race?v=2', 'newer'],
  ['race?distance=0', 'distance'],
  ['race?distanse=30', 'distanse'],
  ['race?seed=-1', 'seed'],
  ['race?tick=1e99', 'tick'],
  ['race?run=abc', 'cut short'],
  [`race?seed=${'1'.repeat(4000)}`, 'longer than the limit'],
])('a bad link names its cause (%#)', (link, cause) => {
  expect(() => read(link)).toThrow(InputError)
  expect(() => read(link)).toThrow(cause)
})
