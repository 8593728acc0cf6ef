/** What the time controls act on: a simulation's playback, or a program's. */
export interface Controlled {
  readonly playing: boolean
  readonly speed: number
  on(event: 'change', listener: () => void): () => void
  setPlaying(playing: boolean): void
  setSpeed(speed: number): void
  step(direction: 1 | -1): void
  seek(to: number): void
}

export const SPEEDS = [0.1, 0.25, 0.5, 1, 2, 4, 8, 16]

function shiftSpeed(playback: Controlled, by: number): void {
  playback.setSpeed(SPEEDS[SPEEDS.indexOf(playback.speed) + by] ?? playback.speed)
}

/** By the menu's command names. */
export const PLAY_CONTROLS = {
  'play-pause': (playback) => playback.setPlaying(!playback.playing),
  'step-forward': (playback) => playback.step(1),
  'step-back': (playback) => playback.step(-1),
  faster: (playback) => shiftSpeed(playback, 1),
  slower: (playback) => shiftSpeed(playback, -1),
} satisfies Record<string, (playback: Controlled) => void>

/** No simulation listens for these keys. A test holds that. */
export const SHORTCUTS: ReadonlyMap<string, keyof typeof PLAY_CONTROLS> = new Map([
  ['k', 'play-pause'],
  ['.', 'step-forward'],
  [',', 'step-back'],
  [']', 'faster'],
  ['[', 'slower'],
])
