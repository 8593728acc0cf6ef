import type { Simulation } from '../../domain/engine/simulation'
import type { Addon } from '../../stage/addon'

const all = import.meta.glob<Addon>(
  ['./*/addon.tsx', '../trials/addon.tsx', '../../simulations/*/view/addon.tsx'],
  {
    eager: true,
    import: 'default',
  },
)

export function addonsFor(simulation: Simulation): Addon[] {
  return Object.values(all)
    .filter((addon) => addon.appliesTo?.(simulation) ?? true)
    .toSorted((a, b) => (a.button?.order ?? 0) - (b.button?.order ?? 0))
}
