import type { Playback } from '../../../domain/engine/playback'
import { newSeed } from '../../../domain/engine/random'
import { freshScript } from '../../../domain/engine/run'

export const SPEEDS = [0.1, 0.25, 0.5, 1, 2, 4, 8, 16]

function shiftSpeed(playback: Playback, by: number): void {
  playback.setSpeed(SPEEDS[SPEEDS.indexOf(playback.speed) + by] ?? playback.speed)
}

/** What the buttons, the menu and the shortcuts do, by the menu's command names. */
export const TIME_CONTROLS = {
  'play-pause': (playback) => playback.setPlaying(!playback.playing),
  'step-forward': (playback) => playback.step(1),
  'step-back': (playback) => playback.step(-1),
  faster: (playback) => shiftSpeed(playback, 1),
  slower: (playback) => shiftSpeed(playback, -1),
  restart: (playback) => playback.load(freshScript(playback.run.params, playback.run.seed)),
  'new-seed': (playback) => playback.load(freshScript(playback.run.params, newSeed())),
} satisfies Record<string, (playback: Playback) => void>

export type TimeControl = keyof typeof TIME_CONTROLS

/** No simulation listens for these keys. A test holds that. */
export const SHORTCUTS: ReadonlyMap<string, TimeControl> = new Map([
  ['k', 'play-pause'],
  ['.', 'step-forward'],
  [',', 'step-back'],
  [']', 'faster'],
  ['[', 'slower'],
])
