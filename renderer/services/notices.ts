import type { Params } from '../domain/engine/params'
import type { SpriteSettings } from '../domain/pictures/sprite-settings'
import type { Verdict } from '../programs/core/verdicts'
import type { Study } from '../domain/study/study'

export interface Toast {
  readonly kind: 'info' | 'warning' | 'error'
  readonly text: string
}

/** What a menu can ask of a page. */
export type MenuCommand =
  | `toggle:${'workbench' | 'sprites' | 'results' | 'help' | 'explain'}`
  | `save-${'run' | 'setup' | 'page'}`
  | `copy-${'link' | 'embed'}`
  | `export-${'trace' | 'png' | 'gif' | 'trials'}`
  | `step-${'forward' | 'back'}`
  | 'play-pause'
  | 'faster'
  | 'slower'
  | 'restart'
  | 'undo'
  | 'redo'
  | 'take-over'
  | 'new-seed'
  | 'trials'

/** What a host tells a page unasked. */
export interface Notices {
  toast: Toast
  menuCommand: MenuCommand
  /** A page with a debugger attached does not hear of this by itself. */
  windowBlurred: undefined
  /** One of the system's dialogs has come over the window, or gone. */
  dialogShown: boolean
  /** In Electron, a page's styles cannot tell. */
  fullScreenChanged: boolean
  /** The mute holds for every window. */
  mutedChanged: boolean
  singleTrialsChanged: undefined
  /** From a file, for the study's window to run. */
  studyOpened: Study
  spriteSettingsChanged: SpriteSettings
  /** The files of the window's program have changed. */
  programSaved: undefined
  /** One more of a class's submissions has its verdicts. */
  submissionChecked: { readonly row: number; readonly verdicts: Verdict[] }
  trialsSubject: { readonly simulation: string; readonly params: Params }
}
