import { expect, test } from 'vitest'
import { balloon } from '../../renderer/simulations/balloon'
import { lossAfter } from '../../renderer/simulations/balloon/model'
import { play } from '../play'

const started = (values = {}) => play(balloon, values).click()

test('it is a red circle of radius 50, which the first click starts and does not grow', () => {
  expect(play(balloon).tick(30).world).toMatchObject({ radius: 50, trend: 'shrinking', ticks: 0 })
  expect(started().world).toMatchObject({ radius: 50, phase: 'running', clicks: 0 })
})

test.each([
  [0, 1 / 8],
  [139, 1 / 8],
  [140, 1 / 4],
  [279, 1 / 4],
  [280, 1 / 2],
  [559, 1 / 2],
  [560, 1],
  [699, 1],
  [700, 9 / 8],
  [840, 10 / 8],
])('after %i ticks it loses %f a tick', (ticks, loss) => {
  expect(lossAfter(ticks, balloon.params.defaults)).toBe(loss)
})

test('left alone, it ends on tick 270', () => {
  expect(started().finish().result).toEqual({ ticks: 270, seconds: 270 / 28, clicks: 0 })
})

test('each click grows it a little, as far as the scene allows', () => {
  expect(started().click().world.radius).toBe(53.5)
  expect(started({ radius: 298 }).click().click().world.radius).toBe(300)
})

test('it is red with no clicks, yellow with one a second, and blue with two', () => {
  const trends = (clicks) => {
    const game = started()
    const seen = new Set()
    for (let tick = 0; tick < 140; tick++) {
      for (let click = 0; click < clicks && tick % 28 === 0; click++) game.click()
      seen.add(game.tick().world.trend)
    }
    return [...seen]
  }
  expect([0, 1, 2].map(trends)).toEqual([['shrinking'], ['steady'], ['growing']])
})

test('a window of 1 compares with the previous tick alone', () => {
  const game = started({ colorWindow: 1 }).tick().click()
  expect([game.tick().world.trend, game.tick().world.trend]).toEqual(['growing', 'shrinking'])
})

test('decimal constants that are equal on paper are equal here', () => {
  const game = started({ growth: 0.1, loss0: 0.3, colorWindow: 1 }).click().click().click()
  expect(game.tick().world.trend).toBe('steady')
  expect(started({ radius: 1, loss0: 0.1 }).finish().result.ticks).toBe(10)
})

test('even a click on every tick cannot keep it for ever', () => {
  const game = started()
  while (!game.result) game.click().tick()
  expect(game.world.radius).toBe(0)
})

test('a last frantic click does not clear the result, and a later one does', () => {
  const game = started().finish().click()
  expect(game.result.ticks).toBe(270)
  expect(game.tick(28).click().world).toMatchObject({ phase: 'waiting', radius: 50 })
})

test('its constants make it harder or easier', () => {
  expect(started({ radius: 10 }).finish().result.ticks).toBe(80)
  expect(started({ shrinkTime0: 9 }).finish().result.ticks).toBeGreaterThan(270)
})

test('shrink times out of order are refused', () => {
  expect(() => balloon.params.parse({ shrinkTime1: 5 })).toThrow('shrinkTime0 < shrinkTime1')
})
