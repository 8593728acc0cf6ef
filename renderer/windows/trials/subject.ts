import type { Quantity } from '../../domain/batch/quantities'
import type { Params } from '../../domain/engine/params'
import type { Simulation } from '../../domain/engine/simulation'

/** What both tabs are about. */
export interface Subject {
  readonly simulation: Simulation
  readonly settings: Params
  readonly quantities: readonly Quantity[]
  /** The place in `quantities` of the one that is plotted. */
  readonly at: number
  readonly onFollow: (name: string) => void
}
