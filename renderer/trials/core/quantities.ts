import type { Params } from '../../domain/engine/params'
import type { Simulation } from '../../domain/engine/simulation'

/** A number that trials estimate: the share with one outcome in a column, or else its mean. */
export interface Quantity {
  readonly name: string
  readonly column: string
  readonly outcome?: number | string
  readonly colour?: string
  readonly exact?: number
}

export function quantitiesOf(simulation: Simulation, settings: Params): Quantity[] {
  const exact = simulation.exactChances?.(settings) ?? {}
  return Object.keys(simulation.columns).flatMap((column): Quantity[] => {
    const chances = exact[column]
    const shares = chances?.flatMap(({ value, chance, outcome }) =>
      outcome ? { ...outcome, column, outcome: value, exact: chance } : [],
    )
    if (shares?.length) return shares
    const mean = chances?.reduce((sum, { value, chance }) => sum + Number(value) * chance, 0)
    return [{ name: `Mean ${column}`, column, exact: mean }]
  })
}
