import type { Params } from '../engine/params'
import type { Simulation } from '../engine/simulation'
import { exactChances } from './exact'

/** A number that trials estimate: the share with one outcome in a column, or else its mean. */
export interface Quantity {
  readonly column: string
  readonly outcome?: number | string
  readonly exact?: number
}

export function quantitiesOf(simulation: Simulation, settings: Params): Quantity[] {
  const exact = exactChances(simulation, settings)
  return Object.keys(simulation.columns).flatMap((column): Quantity[] => {
    const chances = exact[column]
    // A column with a word in it has no mean.
    if (chances?.some(({ value }) => typeof value === 'string'))
      return chances.map(({ value, chance }) => ({ column, outcome: value, exact: chance }))
    const mean = chances?.reduce((sum, { value, chance }) => sum + Number(value) * chance, 0)
    return [{ column, exact: mean }]
  })
}
