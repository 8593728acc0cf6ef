import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { Playback } from '../../renderer/domain/engine/playback'
import { Run } from '../../renderer/domain/engine/run'
import { writeRunFile } from '../../renderer/domain/engine/run-file'
import { readRunFile } from '../../renderer/domain/engine/run-reader'
import { flatten, traceRows } from '../../renderer/domain/engine/trace'
import { trailsBetween } from '../../renderer/domain/engine/trails'
import { findSimulation, simulations } from '../../renderer/simulations'
import { SHORTCUTS } from '../../renderer/workbench/controls'
import { gamesOf, playLive } from './arbitraries'

describe.each(simulations)('$id', (simulation) => {
  // A window passes on only the simulation's own keys.
  const isOwn = ({ input }) =>
    input.type !== 'key' || Object.hasOwn(simulation.keys ?? {}, input.key)
  const games = gamesOf(simulation).map((game) => ({ ...game, moves: game.moves.filter(isOwn) }))
  const always = (check) =>
    fc.assert(fc.property(games, (game) => check(playLive(simulation, game))))

  test('saving and opening changes nothing', () => {
    always(({ run }) => {
      const text = writeRunFile({ simulation, script: run.script })
      const opened = readRunFile(text, findSimulation)
      const again = new Run(opened.simulation, opened.script)
      again.seek(again.length)
      expect(opened.script).toEqual(run.script)
      expect(again.world).toEqual(run.world)
      expect(writeRunFile(opened)).toBe(text)
    })
  })

  test('the trace has a row for each tick of live play', () => {
    always(({ run, worlds }) => {
      const rows = [...traceRows({ simulation, script: run.script })]
      expect(rows).toHaveLength(worlds.length)
      for (const tick of [0, run.length >> 1, run.length])
        expect(rows[tick]).toMatchObject({ tick, ...flatten(worlds[tick]) })
    })
  })

  test('an open workbench, looking back and ahead, changes no result', () => {
    always(({ run }) => {
      const playback = new Playback(simulation, run.script)
      playback.setInspected(true)
      for (let ticks = 0; ticks < run.length; ticks++) {
        playback.step(1)
        if (ticks % 97 > 0) continue
        trailsBetween(playback.run, ticks - 50, ticks + 50)
        playback.run.fork().seek(ticks - 1)
      }
      expect(playback.run.world).toEqual(run.world)
      expect(playback.run.script).toEqual(run.script)
    })
  })

  test('no shortcut clashes with its own keys', () => {
    expect(Object.keys(simulation.keys ?? {}).filter((key) => SHORTCUTS.has(key))).toEqual([])
  })
})
