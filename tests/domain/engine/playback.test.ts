import { readFileSync } from 'node:fs'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { Playback } from '../../../renderer/domain/engine/playback'
import { freshScript } from '../../../renderer/domain/engine/run'
import { fitsInFile, RUN_LIMITS } from '../../../renderer/domain/engine/run-file'
import { fittingPart } from '../../../renderer/domain/engine/scripts'
import { replay, traceRows } from '../../../renderer/domain/engine/trace'
import { parseRun } from '../../../renderer/services/runs/run-files'
import { balloon } from '../../../renderer/simulations/balloon'
import { chase } from '../../../renderer/simulations/chase'
import { race } from '../../../renderer/simulations/race'
import { play } from '../../play'

const CLICK = { type: 'click', x: 1, y: 1 }
const raceOf7 = play(race, {}, 7).click().finish().run.script
const chaseTo478 = play(chase).tick(100).key('ArrowUp').tick(378).run.script

function playOut(playback, frames = 2000) {
  for (let frame = 0; frame < frames; frame++) playback.frame((frame * 1000) / 60)
}

const sentence = ({ simulation, worldBeforeMove, run }) =>
  simulation.narrate(worldBeforeMove, run.world, run.params)

test('a click or a key plays a replay, which stops at its end unchanged', () => {
  for (const input of [CLICK, { type: 'key', key: 'ArrowLeft' }]) {
    const playback = new Playback(chase, chaseTo478, 'mine.tickworld')
    playback.setPlaying(false)
    playback.input(input)
    playOut(playback)
    playback.step(1)
    expect([playback.run.tick, playback.isAtEnd, playback.playing]).toEqual([478, true, false])
    expect(playback.run.script).toEqual(chaseTo478)
    playback.input(input)
    expect([playback.run.tick, playback.playing]).toEqual([0, true])
  }
})

test('whatever is done to a recording, undoing leads back to it, and redoing forward again', () => {
  const acts = fc.constantFrom(
    (playback) => playback.takeOver(),
    (playback) => playback.input(CLICK),
    (playback) => playback.restart(7),
    (playback) => playback.restart(8),
    (playback) => playback.pauseAt(40),
    (playback) => playback.step(1),
    (playback) => playback.revise({ params: race.params.parse({ distance: 30 }) }),
    (playback) => playback.go('undo'),
  )
  fc.assert(
    fc.property(fc.array(acts, { maxLength: 12 }), (done) => {
      const playback = new Playback(race, raceOf7, 'r')
      for (const act of done) act(playback)
      const last = playback.run.script
      let steps = 0
      for (; playback.changeTo('undo'); steps++) playback.go('undo')
      expect([playback.run.script, playback.replayOf]).toEqual([raceOf7, 'r'])
      for (; steps > 0; steps--) playback.go('redo')
      expect(playback.run.script).toEqual(last)
    }),
  )
})

test('under faster dice it lands on the finish, and under the old ones where it was', () => {
  const playback = new Playback(race, raceOf7)
  playback.pauseAt(161)
  playback.revise({ params: race.params.parse({ dice: [6, 7] }) })
  const { tick, length, world, resultTicks } = playback.run
  expect([tick, length, world.ticks, resultTicks]).toEqual([149, 149, 149, [149]])
  playback.step(-1)
  expect(playback.run.world.ticks).toBe(148)

  playback.go('undo')
  for (const dice of [
    [60, 7],
    [6, 6],
  ])
    playback.revise({ params: race.params.parse({ dice }) })
  expect([playback.run.tick, playback.run.length]).toEqual([161, 162])
})

test('a click on the paused balloon is told once, and before the shrinking when rewound', () => {
  const playback = new Playback(balloon, freshScript(balloon.params.defaults, 1))
  playback.input(CLICK)
  expect(sentence(playback)).toBe('The click started the clock.')
  playback.step(1)
  playback.input(CLICK)
  expect(sentence(playback)).toBe('A click grew it: radius 49.875 → 53.375.')
  playback.seek(1)
  expect(sentence(playback)).toBe('A click grew it: radius 49.875 → 53.375.')
  playback.step(1)
  expect(sentence(playback)).toBe('It shrank by 0.125: radius 53.375 → 53.25.')
  playback.seek(2)
  expect(sentence(playback)).toBe(
    'A click grew it, then it shrank by 0.125: radius 49.875 → 53.25.',
  )
})

test('a race that ends on a click is a tie after 1 tick, with its roll in the trace', () => {
  const run = parseRun('', readFileSync('tests/fixtures/race-ends-on-a-click.tickworld', 'utf8'))
  expect(replay(run)).toMatchObject({ finished: true, result: { winner: 'tie', ticks: 1 } })
  expect([...traceRows(run)].at(-1)).toMatchObject({ 'horses.1.x': 51, 'tally.ties': 1 })
})

test('the part of an overlong run that is offered fits in a file', () => {
  const inputs = Array.from({ length: RUN_LIMITS.inputs + 5 }, (_, at) => ({ ...CLICK, tick: at }))
  const long = { ...raceOf7, length: RUN_LIMITS.ticks + 9 }
  expect(fittingPart(long, 500).length).toBe(500)
  expect(fittingPart(long, long.length).length).toBe(RUN_LIMITS.ticks)
  expect(fittingPart({ ...long, inputs }, long.length).inputs).toHaveLength(RUN_LIMITS.inputs)
  expect([fitsInFile(long), fitsInFile(fittingPart(long, Infinity))]).toEqual([false, true])
})

test('each change of a parameter is undone by itself, and a drag as a whole', () => {
  const playback = new Playback(chase, chaseTo478)
  const { defaults } = chase.params
  const [lag] = Object.keys(defaults)
  const set = (value, continues) =>
    playback.revise({ params: chase.params.parse({ [lag]: value }) }, continues)
  set(10)
  set(10)
  set(20)
  for (let value = 30; value < 130; value++) {
    set(value, value > 30)
    playback.step(1)
  }
  const undone = []
  while (playback.changeTo('undo')) {
    playback.go('undo')
    undone.push(playback.run.params[lag])
  }
  expect(undone).toEqual([20, 10, defaults[lag]])
})
