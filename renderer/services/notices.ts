import type { SpriteSettings } from '../domain/pictures/sprite-settings'

export interface Toast {
  readonly kind: 'info' | 'warning' | 'error'
  readonly text: string
}

/** What a menu can ask of a page. */
export type MenuCommand =
  | `toggle:${'workbench' | 'sprites' | 'results' | 'help' | 'explain'}`
  | `save-${'run' | 'setup' | 'page' | 'code' | 'copy'}`
  | `copy-${'link' | 'embed'}`
  | `export-${'trace' | 'png' | 'gif' | 'trials'}`
  | `step-${'forward' | 'back' | 'over' | 'out'}`
  | `${'next' | 'previous'}-line`
  | 'back-to-breakpoint'
  | 'play-pause'
  | 'faster'
  | 'slower'
  | 'restart'
  | 'undo'
  | 'redo'
  | 'take-over'
  | 'new-seed'
  | 'make-assignment'
  | 'trials'

/** The events that a host sends to a page. Each feature adds its own, in its `services/list.ts`. */
export interface Notices {
  toast: Toast
  menuCommand: MenuCommand
  /** A page with a debugger attached does not hear of this by itself. */
  windowBlurred: undefined
  /** One of the system's dialogs has opened over the window, or closed. */
  dialogShown: boolean
  /** In Electron, a page's styles cannot tell. */
  fullScreenChanged: boolean
  /** The mute holds for every window. */
  mutedChanged: boolean
  spriteSettingsChanged: SpriteSettings
}
