import { paramCells } from '../../domain/engine/params'
import { counted } from '../../domain/words'
import { laneColour } from '../../simulations/race/view/colours'
import type { Batch } from '../../domain/batch/batch'
import type { Quantity } from '../../domain/batch/quantities'
import { botOf, settingsOf } from '../../domain/batch/settings'

/** A share in percent. What is merely rare is not rounded to never, nor what is likely to always. */
export function percent(share: number, digits = 2): string {
  const least = 10 ** -digits
  if (share === 0 || share === 1) return `${share * 100}%`
  if (share * 100 < least) return `<${least.toFixed(digits)}%`
  if (share * 100 > 100 - least) return `>${(100 - least).toFixed(digits)}%`
  return `${(share * 100).toFixed(digits)}%`
}

/** A value of the race's `winner` column, which is the only one with outcomes. */
export function outcomeName(outcome: number | string): string {
  return typeof outcome === 'number' ? `Horse ${outcome}` : 'Tie'
}

export function outcomeColour(outcome: number | string): string {
  return typeof outcome === 'number' ? laneColour(outcome - 1) : 'var(--edge)'
}

export function quantityName({ column, outcome }: Quantity): string {
  if (outcome === undefined) return `Mean ${column}`
  return typeof outcome === 'number' ? `${outcomeName(outcome)} wins` : outcomeName(outcome)
}

export function amount({ outcome }: Quantity, value: number | undefined): string {
  if (value === undefined) return '–'
  if (outcome !== undefined) return percent(value)
  return value.toLocaleString('en', { minimumFractionDigits: 2, maximumFractionDigits: 2 })
}

/** What an exported plot says of where it came from. */
export function provenance(
  { simulation, points }: Pick<Batch, 'simulation' | 'points'>,
  played?: { readonly seed: number; readonly trials: number },
): string[] {
  const [first = {}, last = {}] = [points[0], points.at(-1)].map((point) =>
    paramCells(settingsOf(simulation), point ?? {}),
  )
  const fixed = Object.entries(first).filter(
    ([name, value]) => value !== '' && value === last[name],
  )
  return [
    simulation.title,
    ...(played ? [counted(played.trials, 'trial'), `seed ${played.seed}`] : []),
    ...(botOf(simulation) ? ['simulated player'] : []),
    ...fixed.map(([name, value]) => `${name}=${value}`),
  ]
}
