import { expect, test } from 'vitest'
import { pointsOf } from '../../renderer/trials/core/batch'
import { settingsOf } from '../../renderer/trials/core/settings'
import { sweepableNames, sweepValues } from '../../renderer/trials/core/sweep'
import { simulations } from '../../renderer/simulations'
import { race } from '../../renderer/simulations/race'
import { sweepPlot } from '../../renderer/trials/ui/plots/sweep'
import { suggestSweep } from '../../renderer/trials/ui/suggestions'
import { provenance } from '../../renderer/trials/ui/format'

test.each(simulations)(
  'every sweep suggested for $id plays its values as they are',
  (simulation) => {
    const { fields, defaults } = settingsOf(simulation)
    for (const name of sweepableNames(fields)) {
      const sweep = suggestSweep(simulation, defaults, name)
      const played = pointsOf(simulation, defaults, sweep).map((point) => point[name])
      expect(played, name).toEqual(sweepValues(sweep))
      expect(played.length, name).toBeGreaterThan(4)
    }
  },
)

test('a dot at 0% opens no trial', () => {
  const quantity = { name: 'Tie', column: 'winner', outcome: 'tie' }
  const sweepPoints = [10, 20].map((value) => ({ value, quantities: [quantity] }))
  const points = [0, 1].map((value) => ({
    estimates: [{ mean: value, most: { value, trial: 3 } }],
  }))
  const input = { quantity, index: 0, field: race.params.fields.distance, sweepPoints }
  const { hitAreas } = sweepPlot(input, { findings: { points } })
  expect(hitAreas.map(({ trial }) => trial)).toEqual([undefined, 3])
})

test('an exported plot says how many trials were capped', () => {
  const plan = { simulation: race, points: [race.params.defaults] }
  const results = { batch: { seed: 1 }, findings: { done: 100, capped: 7 } }
  expect(provenance(plan, results).join(', ')).toContain(
    '100 trials, 7 of them stopped at the cap and left out',
  )
})
