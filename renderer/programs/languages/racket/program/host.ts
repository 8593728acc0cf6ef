// All that a program can reach outside itself.
import type { MachineTask } from '../evaluator/tasks'
import type { RacketImage } from '../images/image'
import type { RacketRandom } from '../numbers/random'
import type { Value } from '../values'

export type WorldEvent =
  | { readonly type: 'tick' | 'close' }
  | { readonly type: 'key' | 'release'; readonly key: string }
  | { readonly type: 'mouse'; readonly x: number; readonly y: number; readonly action: string }

export interface WorldSettings {
  readonly title: string
  /** Without one, the window is as large as its first image. */
  readonly size?: readonly [width: number, height: number]
  /** There is none if nothing happens on a tick. */
  readonly secondsPerTick?: number
  readonly hasMouse: boolean
  readonly hasKeys: boolean
}

/** The window of one `big-bang`. */
export interface WorldWindow {
  noteWorld(world: Value): void
  show(image: RacketImage): void
  /** It may pause the machine. */
  nextEvent(): MachineTask<WorldEvent>
  close(): void
}

export interface RacketHost {
  /** `check-random` replaces it for a while. */
  random: RacketRandom
  /** By path. A file that was left out is null. */
  readonly files: Map<string, Uint8Array | null>
  /** How long the program has run, in its own time. */
  seconds(): number
  print(piece: string | RacketImage): void
  /** Tells the user where this run differs from one in Racket. After a caveat, no check fails it. */
  note(text: string, options?: { readonly isCaveat: boolean }): void
  openWindow(settings: WorldSettings): WorldWindow
}

/** As if the user closed it as soon as it opened. */
export const CLOSED_WINDOW: WorldWindow = {
  noteWorld: () => {},
  show: () => {},
  // oxlint-disable-next-line require-yield -- it never has to wait
  *nextEvent() {
    return { type: 'close' }
  },
  close: () => {},
}
