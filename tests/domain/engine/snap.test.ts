import { expect, test } from 'vitest'
import { settingsOf } from '../../../renderer/trials/core/settings'
import { snapped } from '../../../renderer/domain/engine/snap'
import { simulations } from '../../../renderer/simulations'
import { race } from '../../../renderer/simulations/race'

const TRACKS = [120, 173, 214, 341, 700]

/** The value at each pixel of a track. The browser first rounds to the slider's step. */
function dragAcross({ range, initial }, trackPx) {
  const { min, max } = range.useful
  return Array.from({ length: trackPx + 1 }, (_, px) => {
    const steps = Math.round(((max - min) * px) / trackPx / range.step)
    return snapped(Number((min + steps * range.step).toFixed(6)), range, trackPx, initial)
  })
}

test('every slider can be dragged to its default and its ends, and gives only allowed values', () => {
  const fields = simulations.flatMap((simulation) => Object.values(settingsOf(simulation).fields))
  for (const field of fields.filter(({ kind }) => kind === 'number')) {
    for (const trackPx of TRACKS) {
      const values = dragAcross(field, trackPx)
      const { min, max } = field.range.useful
      expect(values, field.label).toEqual(expect.arrayContaining([min, field.initial, max]))
      expect(values.map((value) => field.validate(value))).toEqual(values.toSorted((a, b) => a - b))
    }
  }
})

test.each(TRACKS)('on a track of %i px, Distance stops at every hundred', (trackPx) => {
  const values = dragAcross(race.params.fields.distance, trackPx)
  for (let hundred = 100; hundred < 2000; hundred += 100)
    expect(values.filter((value) => value === hundred).length).toBeGreaterThanOrEqual(2)
})

test('a track with a pixel for each value skips none', () => {
  expect(new Set(dragAcross({ ...race.params.fields.dice, initial: 6 }, 120)).size).toBe(100)
})
