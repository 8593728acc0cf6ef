import type { Simulation } from '../../domain/engine/simulation'
import type { Addon } from '../../stage/addon'
import help from './help/addon'
import pictures from './pictures/addon'
import sound from './sound/addon'
import workbench from './workbench/addon'

/** A simulation's add-ons, with its own ones, in the order of their buttons in the toolbar. */
export function addonsFor(simulation: Simulation, own: readonly Addon[] = []): Addon[] {
  return [workbench, ...own, pictures, help, sound].filter(
    (addon: Addon) => addon.appliesTo?.(simulation) ?? true,
  )
}
