import type { Quantity } from '../core/quantities'
import type { Params } from '../../domain/engine/params'
import type { Simulation } from '../../domain/engine/simulation'

/** The props that both tabs take. */
export interface TrialsTabProps {
  readonly simulation: Simulation
  readonly settings: Params
  readonly quantities: readonly Quantity[]
  /** The index in `quantities` of the one that is plotted. */
  readonly plottedIndex: number
  readonly onPlot: (name: string) => void
}
