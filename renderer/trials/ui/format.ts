import type { Quantity } from '../core/quantities'
import { settingsOf } from '../core/settings'
import { paramCells } from '../../domain/engine/params'
import { counted, percent } from '../../domain/words'
import type { BatchPlan, BatchResults } from './BatchRunner'

export function formatQuantity({ outcome }: Quantity, value: number | undefined): string {
  if (value === undefined) return '–'
  if (outcome !== undefined) return percent(value)
  return value.toLocaleString('en', { minimumFractionDigits: 2, maximumFractionDigits: 2 })
}

/** The simulation, seed and settings that an exported plot names. */
export function provenance({ simulation, points }: BatchPlan, results?: BatchResults): string[] {
  const { done = 0, capped = 0 } = results?.findings ?? {}
  const [first = {}, last = {}] = [points[0], points.at(-1)].map((point) =>
    paramCells(settingsOf(simulation), point ?? {}),
  )
  const fixed = Object.entries(first).filter(
    ([name, value]) => value !== '' && value === last[name],
  )
  return [
    simulation.title,
    ...(results ? [`seed ${results.batch.seed}`, counted(done, 'trial')] : []),
    ...(capped > 0
      ? [`${capped.toLocaleString('en')} of them stopped at the cap and left out`]
      : []),
    ...(simulation.bot ? ['simulated player'] : []),
    ...fixed.map(([name, value]) => `${name}=${value}`),
  ]
}
