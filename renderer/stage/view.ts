import type { ComponentType, ReactNode } from 'react'
import type { Params } from '../domain/engine/params'
import type { Addon } from './addon'

export interface ViewProps<P = Params, World = unknown> {
  readonly world: World
  readonly params: P
  /** Simulation time, so that animations pause and rewind with the run. */
  readonly ms: number
  /** Explain's drawing and the trails. They go over the figures, and under signs and controls. */
  readonly children?: ReactNode
}

export type View = ComponentType<ViewProps>

/** A simulation's view/View.tsx. */
export interface ViewModule {
  // Declared as a method, so that TypeScript accepts a view of one particular world.
  default(this: void, props: ViewProps): ReactNode
  /** The add-ons that only this simulation's window has. */
  readonly addons?: readonly Addon[]
}
