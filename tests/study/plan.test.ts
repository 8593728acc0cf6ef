import fc from 'fast-check'
import { expect, test } from 'vitest'
import { angleOf, separationOf } from '../../renderer/simulations/midpoint/recording/click-error'
import { feedbackMsFor, HOME_TOLERANCE, homeFor, planOf } from '../../renderer/study/core/plan'
import { DEFAULT_STUDY } from '../../renderer/study/core/study'
import { fellBehind, timingOf } from '../../renderer/simulations/midpoint/recording/frame-timing'

const main = (plan) => plan.filter(({ block }) => block > 0)
const conditions = (plan) => main(plan).map(({ condition }) => condition)

test('the default study has 4 practice trials, then two blocks of 20, each condition twice', () => {
  const plan = planOf(DEFAULT_STUDY, 1)
  expect(plan.map(({ block }) => block).join('')).toBe('0000' + '1'.repeat(20) + '2'.repeat(20))
  for (const name of conditions(plan))
    expect(conditions(plan).filter((other) => other === name)).toHaveLength(2)
  expect(new Set(plan.map(({ a, b }) => `${a.x + b.x} ${a.y + b.y}`)).size).toBe(44)
})

test('the seed decides the order', () => {
  expect(planOf(DEFAULT_STUDY, 7)).toEqual(planOf(DEFAULT_STUDY, 7))
  expect(conditions(planOf(DEFAULT_STUDY, 7))).not.toEqual(conditions(planOf(DEFAULT_STUDY, 8)))
})

test('generated dots have their separation and angle, and keep off the edges', () => {
  const levels = [fc.integer({ min: 20, max: 500 }), fc.integer({ min: 0, max: 359 }), fc.nat()]
  fc.assert(
    fc.property(...levels, (separation, angle, seed) => {
      for (const trial of planOf(
        { ...DEFAULT_STUDY, separations: [separation], angles: [angle] },
        seed,
      )) {
        expect([separationOf(trial), angleOf(trial)]).toEqual([separation, angle])
        for (const { x, y } of [trial.a, trial.b])
          expect(Math.min(x, y, 800 - x, 600 - y)).toBeGreaterThanOrEqual(40)
        expect(homeFor(trial)).toEqual({ x: 400, y: 570 })
      }
    }),
    { seed: 1 },
  )
})

test('the home target is far from any midpoint', () => {
  for (let y = 0; y <= 600; y += 10) {
    const home = homeFor({ a: { x: 300, y }, b: { x: 500, y } })
    expect(Math.abs(home.y - y)).toBeGreaterThan(2 * HOME_TOLERANCE)
  }
})

test('a list can keep its own order', () => {
  const list = ['c', 'a', 'b'].map((condition) => ({ x1: 1, y1: 2, x2: 3, y2: 4, condition }))
  expect(conditions(planOf({ ...DEFAULT_STUDY, list, shuffle: false }, 1))).toEqual(['c', 'a', 'b'])
})

test.each([
  ['always', [2000, 2000]],
  ['practice', [2000, 0]],
  ['never', [0, 0]],
])('feedback: %s', (feedback, times) => {
  expect([0, 1].map((block) => feedbackMsFor({ ...DEFAULT_STUDY, feedback }, { block }))).toEqual(
    times,
  )
})

test('a dropped frame shows in the data, and a long gap or a late end makes the trial invalid', () => {
  const dropped = timingOf([0, 10, 30, 40, 50], 0, 50)
  expect(dropped).toEqual({ shownMs: 50, frames: 4, frameMs: 10, longestFrameMs: 20 })
  expect(fellBehind(dropped, 50)).toBe(false)
  expect(fellBehind(timingOf([0, 10, 120], 0, 130), 130)).toBe(true)
  expect(fellBehind(timingOf([0, 10], 0, 60), 20)).toBe(true)
})
