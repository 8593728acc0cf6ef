import type { ComponentType } from 'react'
import type { Params } from '../domain/engine/params'

export interface ViewProps<P = Params, World = unknown> {
  readonly world: World
  readonly params: P
  /** Simulation time, so that animations pause and rewind with the run. */
  readonly ms: number
}

export type View = ComponentType<ViewProps>

const views = import.meta.glob<{ default: View }>('../simulations/*/view/View.tsx')

export async function loadView(simulationId: string): Promise<View> {
  const load = views[`../simulations/${simulationId}/view/View.tsx`]
  if (!load) throw new Error(`The simulation ${simulationId} has no View.tsx.`)
  return (await load()).default
}
