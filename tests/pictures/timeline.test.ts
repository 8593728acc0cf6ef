import fc from 'fast-check'
import { expect, test } from 'vitest'
import { frameIndexAt, playedDelay } from '../../renderer/domain/pictures/timeline'

test('a delay of 10 ms or less plays as 100 ms', () => {
  expect([0, 10, 11, 20, 500].map(playedDelay)).toEqual([100, 100, 11, 20, 500])
})

test('each frame shows for its own delay, round and round', () => {
  const delays = fc.array(fc.integer({ min: 11, max: 60 }), { minLength: 1, maxLength: 6 })
  fc.assert(
    fc.property(delays, fc.integer({ min: -5, max: 10_000 }), (each, lap) => {
      const expected = each.flatMap((delay, frame) => Array(delay).fill(frame))
      const ends = each.map((_, frame) => expected.lastIndexOf(frame) + 1)
      expect(expected.map((_, ms) => frameIndexAt(ends, lap * expected.length + ms))).toEqual(
        expected,
      )
    }),
  )
})

test('a time that rounding left just short of a frame’s start shows that frame', () => {
  expect(frameIndexAt([100, 200], 99.999_999_999_99)).toBe(1)
})

test('a function picks among however many frames there are', () => {
  expect(frameIndexAt([5, 50, 500], (frames) => 7 % frames)).toBe(1)
})
