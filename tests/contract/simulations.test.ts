import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { Playback } from '../../renderer/domain/engine/playback'
import { seededRandom } from '../../renderer/domain/engine/random'
import { Run } from '../../renderer/domain/engine/run'
import { simulations } from '../../renderer/simulations'
import { gamesOf, inputsOf, playLive } from './arbitraries'

function isSound(value) {
  if (typeof value === 'number') return Number.isFinite(value)
  if (typeof value === 'string') return !/NaN|undefined/.test(value)
  return value === null || typeof value === 'boolean' || Object.values(value).every(isSound)
}

function deepFreeze(value) {
  if (typeof value === 'object' && value) Object.values(Object.freeze(value)).forEach(deepFreeze)
  return value
}

describe.each(simulations)('$id', (simulation) => {
  const always = (extra, check) =>
    fc.assert(
      fc.property(gamesOf(simulation), extra, (game, value) =>
        check(playLive(simulation, game), value, game),
      ),
    )
  const nothing = fc.constant(null)

  test('the same seed and inputs give the same run', () => {
    always(nothing, ({ worlds }, _, game) => {
      expect(JSON.stringify(playLive(simulation, game).worlds)).toBe(JSON.stringify(worlds))
    })
  })

  test('a world survives JSON', () => {
    always(nothing, ({ run: { world } }) => {
      expect(isSound(world)).toBe(true)
      expect(JSON.stringify(JSON.parse(JSON.stringify(world)))).toBe(JSON.stringify(world))
    })
  })

  test('playing in place equals playing on a fresh copy at every step', () => {
    always(nothing, ({ afterLastInput }, _, { params, seed, moves }) => {
      const ends = [(world) => world, (world) => JSON.parse(JSON.stringify(world))].map((take) => {
        const random = seededRandom(seed)
        let world = simulation.start(params, random)
        const step = (move, from = take(world)) => (world = move(from) ?? from)
        for (const { wait, input } of moves) {
          for (let tick = 0; tick < wait; tick++) step((at) => simulation.tick(at, params, random))
          step((at) => simulation.input(at, input, params, random))
        }
        return JSON.stringify(world)
      })
      expect(ends).toEqual([JSON.stringify(afterLastInput), JSON.stringify(afterLastInput)])
    })
  })

  test('a past world never changes, and neither do the parameters', () => {
    always(inputsOf(simulation), ({ run, worlds }, input) => {
      deepFreeze([worlds, run.params])
      const before = JSON.stringify(worlds)
      for (const one of [run.fork(), run]) {
        one.seek(one.length >> 1)
        one.input(input)
        for (let more = 0; more < 300; more++) one.step()
      }
      expect(JSON.stringify(worlds)).toBe(before)
    })
  })

  test('random clicks and keys never throw or give NaN', () => {
    always(nothing, ({ run: { params }, worlds }) => {
      const told = worlds.map((world, tick) => [
        world,
        simulation.describe(world, params),
        simulation.narrate(worlds[tick - 1] ?? world, world, params),
        simulation.movers(world, params),
        simulation.result(world, params) ?? null,
      ])
      expect(told.filter((all) => !isSound(all))).toEqual([])
    })
  })

  test('a result has the declared columns, and a still world does not move', () => {
    always(nothing, ({ run: { params }, worlds }) => {
      const results = worlds.map((world) => simulation.result(world, params)).filter(Boolean)
      const columns = Object.keys(simulation.columns).join()
      expect(results.filter((row) => Object.keys(row).join() !== columns)).toEqual([])
      const still = worlds.filter((world) => simulation.isStill(world))
      for (const world of new Set(still)) {
        const copy = structuredClone(world)
        expect(simulation.tick(copy, params, undefined) ?? copy).toEqual(world)
      }
    })
  })

  test('a replay equals live play, and a seek to any tick equals running to it', () => {
    always(fc.array(fc.nat(), { maxLength: 12 }), ({ run, worlds }, places) => {
      const replay = new Run(simulation, run.script)
      for (const tick of [...places.map((place) => place % (run.length + 1)), run.length]) {
        for (const seeker of [run, replay, run.fork()]) {
          seeker.seek(tick)
          expect(seeker.world).toEqual(worlds[tick])
        }
      }
    })
  })

  test('an input after a rewind continues from there', () => {
    always(fc.tuple(fc.nat(), inputsOf(simulation)), ({ run }, [place, input]) => {
      const tick = place % (run.length + 1)
      run.seek(tick)
      run.input(input)
      expect([run.length, run.inputs.at(-1)]).toEqual([tick, { tick, ...input }])
      for (let more = 0; more < 600; more++) run.step()
      const replay = new Run(simulation, run.script)
      for (const target of [run.length, tick + 300, tick]) {
        replay.seek(target)
        run.seek(target)
        expect(run.world).toEqual(replay.world)
      }
    })
  })

  test('a run is the same at 30, 60 and 144 Hz, and after a long stall', () => {
    always(nothing, ({ run, worlds }) => {
      for (const [hertz, stallMs] of [
        [30, 0],
        [60, 0],
        [144, 0],
        [60, 60_000],
      ]) {
        const playback = new Playback(simulation, run.script)
        const perSecond = simulation.ticksPerSecond(run.params)
        for (let frame = 0; frame <= 2 * hertz; frame++)
          playback.frame((frame * 1000) / hertz + (frame > 9 ? stallMs : 0))
        const { tick, world } = playback.run
        if (tick >= run.length) continue
        expect(world).toEqual(worlds[tick])
        // A stall is not caught up on, beyond a quarter of a second.
        expect(Math.abs(tick - 2 * perSecond)).toBeLessThanOrEqual(stallMs && perSecond / 4 + 1)
      }
    })
  })
})
