import type { Playback } from '../../../domain/engine/playback'
import { newSeed } from '../../../domain/engine/random'
import { PLAY_CONTROLS } from '../../../workbench/controls'

/** What the buttons, the menu and the shortcuts do, by the menu's command names. */
export const TIME_CONTROLS = {
  ...PLAY_CONTROLS,
  restart: (playback) => playback.restart(playback.run.seed),
  'new-seed': (playback) => playback.restart(newSeed()),
  'take-over': (playback) => playback.takeOver(),
  undo: (playback) => playback.go('undo'),
  redo: (playback) => playback.go('redo'),
} satisfies Record<string, (playback: Playback) => void>

export type TimeControl = keyof typeof TIME_CONTROLS
