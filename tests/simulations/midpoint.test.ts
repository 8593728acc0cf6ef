import { expect, test } from 'vitest'
import { Playback } from '../../renderer/domain/engine/playback'
import { freshScript, Run } from '../../renderer/domain/engine/run'
import { writeRunFile } from '../../renderer/domain/engine/run-file'
import { replay as replayFile } from '../../renderer/domain/engine/trace'
import { timingOf } from '../../renderer/simulations/midpoint/recording/frame-timing'
import { parseRun } from '../../renderer/services/runs/run-files'
import { midpoint } from '../../renderer/simulations/midpoint'
import { measureTrials } from '../../renderer/simulations/midpoint/measure'
import { play, seeds } from '../play'

const POINTS = { a: { x: 100, y: 100 }, b: { x: 301, y: 500 } }
const showing = () => play(midpoint, POINTS).click()

test('it takes the given points, and waits for a click', () => {
  expect(play(midpoint, POINTS).tick(500).world).toMatchObject({ ...POINTS, phase: 'ready' })
})

test('the seed picks points that are not set, well apart', () => {
  const worlds = seeds(200).map((seed) => play(midpoint, { a: POINTS.a }, seed).world)
  expect(new Set(worlds.map(({ b }) => `${b.x},${b.y}`)).size).toBeGreaterThan(190)
  for (const { a, b } of worlds)
    expect(Math.hypot(a.x - b.x, a.y - b.y)).toBeGreaterThanOrEqual(150)
})

test('the dots show for 3 s, then vanish', () => {
  const game = showing()
  expect([game.tick(179).world.phase, game.tick().world.phase]).toEqual(['showing', 'answering'])
})

test('clicks while they show are counted, and are no answer', () => {
  expect(showing().tick(9).click().click().world).toMatchObject({
    phase: 'showing',
    earlyClicks: 2,
    click: null,
  })
})

test('there is no time limit on the answer', () => {
  expect(showing().tick(50_000).world.phase).toBe('answering')
})

test('feedback shows for 2 s, and the result is the distance to the true midpoint', () => {
  const game = showing().tick(210).click(203.5, 304)
  expect(game.tick(119).world.phase).toBe('feedback')
  expect(game.tick().result).toMatchObject({ error_px: 5, mid_x: 200.5, mid_y: 300, rt_ms: 500 })
  expect(midpoint.announce(game.world, game.run.params)).toBe('5')
})

/** A live trial at a refresh rate, up to the frame on which the dots go. */
function showLive(hertz, inspected = false) {
  const playback = new Playback(midpoint, freshScript(midpoint.params.parse(POINTS), 1))
  const counts = { frames: 0, measured: 0 }
  playback.setInspected(inspected)
  measureTrials(playback, () => (counts.measured += 1))
  playback.input({ type: 'click', x: 0, y: 0, ms: 990 })
  for (playback.frame(1000); playback.run.world.phase === 'showing';) {
    playback.frame(1000 + (++counts.frames * 1000) / hertz + (counts.frames % 3) * 0.2)
  }
  return { playback, counts }
}

test.each([30, 60, 75, 144, 240])('at %i Hz the dots show for exactly 3 s of frames', (hertz) => {
  expect(showLive(hertz).counts.frames).toBe(3 * hertz)
})

test('measured times enter the run, so a replay gives the same numbers', () => {
  const { playback, counts } = showLive(144)
  playback.input({ type: 'click', x: 1, y: 2, ms: 4321.5 })
  const replay = new Run(midpoint, playback.run.script)
  replay.seek(replay.length)
  expect(replay.world).toEqual(playback.run.world)
  expect([replay.world.rtMs, counts.measured]).toEqual([321.5, 1])
})

test('a new measurement is rounded to 0.1 ms, and an older recording replays as it did', () => {
  const { playback } = showLive(60)
  playback.input({ type: 'click', x: 1, y: 2, ms: 4954.23 })
  for (let frame = 0; frame < 200; frame++) playback.frame(5000 + (frame * 1000) / 60)
  const file = writeRunFile({ simulation: midpoint, script: playback.run.script })
  const rtIn = (text) => replayFile(parseRun('', text)).result.rt_ms
  expect(rtIn(file)).toBe(954.2)
  expect(rtIn(file.replace(',"sinceFrameMs":954.2', ''))).toBe(954.1999999999998)
})

test('a time that is counted in ticks is not rounded', () => {
  expect(showing().tick(181).click().world.rtMs).toBe(1000 / 60)
})

test('the times of the frames are rounded to 0.1 ms too', () => {
  expect(timingOf([1000.1, 1016.8, 1033.4], 1000.1, 1050.2)).toEqual({
    shownMs: 50.1,
    frames: 3,
    frameMs: 16.7,
    longestFrameMs: 16.8,
  })
})

test('a press from before the dots went is no answer, however late it arrives', () => {
  const { playback } = showLive(60)
  playback.input({ type: 'click', x: 1, y: 2, ms: 3995 })
  expect(playback.run.world).toMatchObject({ phase: 'answering', earlyClicks: 1 })
})

test('the time controls are off in a recorded trial', () => {
  const { playback } = showLive(60)
  const { tick } = playback.run
  playback.seek(0)
  playback.setPlaying(false)
  playback.setSpeed(0.1)
  expect([playback.run.tick, playback.playing, playback.speed]).toEqual([tick, true, 1])
})

test('a trial played with the workbench open is not recorded', () => {
  const { playback, counts } = showLive(60, true)
  playback.input({ type: 'click', x: 1, y: 2, ms: 5000 })
  expect([playback.run.world.phase, counts.measured]).toEqual(['feedback', 0])
})
