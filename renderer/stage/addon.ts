import type { LucideIcon } from 'lucide-react'
import type { ComponentType, ReactNode } from 'react'
import type { Playback } from '../domain/engine/playback'
import type { Simulation } from '../domain/engine/simulation'

export interface AddonProps {
  readonly playback: Playback
}

export interface OverlayProps extends AddonProps {
  readonly isOpen: boolean
  readonly open: () => void
}

type AddonComponent = ComponentType<AddonProps>

/** Something a simulation's window has besides the scene. */
export interface Addon {
  /** The menu command `toggle:<id>` opens and closes it. */
  readonly id: string
  /** Its button in the toolbar. */
  readonly button?: { readonly label: string; readonly Icon: LucideIcon }
  appliesTo?(simulation: Simulation): boolean
  /** Always mounted, over the scene. It can listen to the playback, or be a drop target. */
  // Declared as a method, so that TypeScript accepts an overlay for one particular world.
  Overlay?(this: void, props: OverlayProps): ReactNode
  /** A toolbar button of its own, for an add-on that opens nothing. */
  readonly ToolButton?: AddonComponent
  /** While open: beside the scene, or under it. One panel is open at a time. */
  readonly Panel?: AddonComponent
  /** While open: a strip under the scene. */
  readonly dock?: { readonly height: number; readonly Dock: AddonComponent }
  /** While open: Konva nodes in the scene, which lie under its signs and controls. */
  readonly InScene?: AddonComponent
  /** While open: the canvas reaches this many scene pixels further down, for `InScene` to draw in. */
  readonly sceneBelow?: number
  /** It starts open on a touch screen. */
  readonly opensOnTouch?: boolean
}
