import type { Playback } from '../../../domain/engine/playback'
import { newSeed } from '../../../domain/engine/random'
import { freshScript } from '../../../domain/engine/run'
import { PLAY_CONTROLS } from '../../../stage/workbench/controls'

/** What the buttons, the menu and the shortcuts do, by the menu's command names. */
export const TIME_CONTROLS = {
  ...PLAY_CONTROLS,
  restart: (playback) => playback.load(freshScript(playback.run.params, playback.run.seed)),
  'new-seed': (playback) => playback.load(freshScript(playback.run.params, newSeed())),
} satisfies Record<string, (playback: Playback) => void>

export type TimeControl = keyof typeof TIME_CONTROLS
