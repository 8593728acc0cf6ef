import type { LucideIcon } from 'lucide-react'
import type { ComponentType, ReactNode } from 'react'
import type { Playback } from '../domain/engine/playback'
import type { Simulation } from '../domain/engine/simulation'

export interface AddonProps {
  readonly playback: Playback
}

export interface ResidentProps extends AddonProps {
  readonly isOpen: boolean
  readonly open: () => void
}

type Part = ComponentType<AddonProps>

/** Something a simulation's window has besides the scene. */
export interface Addon {
  /** The menu command `toggle:<id>` opens and closes it. */
  readonly id: string
  /** Its button in the toolbar. */
  readonly button?: { readonly label: string; readonly Icon: LucideIcon }
  appliesTo?(simulation: Simulation): boolean
  /** Always there, over the scene's rectangle: for listening, and for drop targets. */
  // As a method, it admits a resident of one particular world.
  Resident?(this: void, props: ResidentProps): ReactNode
  /** A toolbar button of its own, for an add-on that opens nothing. */
  readonly ToolButton?: Part
  /** While open: beside the scene, or under it. One panel is open at a time. */
  readonly Panel?: Part
  /** While open: a strip under the scene. */
  readonly dock?: { readonly height: number; readonly Dock: Part }
  /** While open: Konva nodes in the scene, which lie under its signs and controls. */
  readonly InScene?: Part
  /** While open: the canvas reaches this many scene pixels further down, for `InScene` to draw in. */
  readonly sceneBelow?: number
  /** It is open at first where the main pointer is a finger. */
  readonly opensForFingers?: boolean
}
