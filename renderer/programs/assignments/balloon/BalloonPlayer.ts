// The ways in which the checks play the balloon.
import type { Point } from '../../../domain/geometry'
import type { VisibleShape } from '../../core/visible-shapes'
import type { RunOpener } from '../worlds/game'
import type { WorldRun } from '../worlds/WorldRun'
import { countSpeeds, decorationsOf, sightOf, trendOf, type BalloonSight } from './sizes'

/** A balloon that has not changed by then waits for a first click. */
const PATIENCE_MS = 12_000
const LONGEST_GAME_MS = 300_000
/** For this long a balloon is kept alive, to see whether it ever shrinks faster. */
export const KEPT_ALIVE_MS = 130_000
const MAX_CLICKS_AT_ONCE = 64

export class BalloonPlayer {
  readonly #open: RunOpener
  #decorations: readonly VisibleShape[] = []
  #needsFirstClick = false

  constructor(open: RunOpener) {
    this.#open = open
  }

  /** From the first scene with a balloon. */
  sightsOf({ scenes }: WorldRun): BalloonSight[] {
    const sights = scenes.map((scene) => sightOf(scene, this.#decorations))
    const first = sights.findIndex(({ shape }) => shape)
    return first < 0 ? [] : sights.slice(first)
  }

  sizeNow({ scenes }: WorldRun): number {
    const scene = scenes.at(-1)
    return scene ? sightOf(scene, this.#decorations).size : 0
  }

  /** Some programs count only a click on the balloon. */
  aim({ scenes, size }: WorldRun): Point {
    const scene = scenes.at(-1)
    const box = scene && sightOf(scene, this.#decorations).shape?.visibleBox
    return box ?? { x: size.width / 2, y: size.height / 2 }
  }

  /** The first run, which learns how the game starts, and is then left alone to its end. */
  async leaveAlone(): Promise<WorldRun> {
    let run = this.#open()
    const hasChanged = (): boolean =>
      new Set(this.sightsOf(run).map(({ circles }) => String(circles.map(({ box }) => box.width))))
        .size > 1
    await run.waitUntil(hasChanged, PATIENCE_MS)
    if (!hasChanged() && !run.last.end) {
      this.#needsFirstClick = true
      run = await this.begin()
      await run.waitUntil(hasChanged, PATIENCE_MS)
    }
    this.#decorations = decorationsOf(run)
    await this.letShrink(run)
    return run
  }

  async begin(run = this.#open()): Promise<WorldRun> {
    await run.wait(0)
    if (this.#needsFirstClick) await run.press(this.aim(run))
    return run
  }

  /** Until it is gone, has stopped changing or has grown huge, and then a little longer. */
  async letShrink(run: WorldRun): Promise<void> {
    let [size, sinceMs] = [this.sizeNow(run), run.nowMs]
    const isOver = (): boolean => {
      if (this.sizeNow(run) !== size) [size, sinceMs] = [this.sizeNow(run), run.nowMs]
      return size === 0 || size > 1000 || run.nowMs - sinceMs > PATIENCE_MS
    }
    await run.waitUntil(isOver, LONGEST_GAME_MS, 1000)
    await run.wait(2000)
  }

  /** Clicks whenever it gets small, until it is seen to speed up twice. */
  async keepAlive(fullSize: number): Promise<WorldRun> {
    const run = await this.begin()
    let [clicks, nextLookMs] = [1, 5000]
    while (run.isTicking && run.nowMs < KEPT_ALIVE_MS && this.sizeNow(run) > 0) {
      const before = this.sizeNow(run)
      if (before < 0.8 * fullSize) {
        await run.press(this.aim(run), clicks)
        if (this.sizeNow(run) < 0.9 * fullSize) clicks = Math.min(2 * clicks, MAX_CLICKS_AT_ONCE)
        else if (this.sizeNow(run) > 1.5 * fullSize) clicks = Math.ceil(clicks / 2)
      }
      await run.wait(250)
      if (run.nowMs < nextLookMs) continue
      const sights = this.sightsOf(run)
      if (trendOf(sights) === 'faster' && countSpeeds(sights) > 2) break
      nextLookMs *= 1.5
    }
    return run
  }

  /** Clicks this many times on every frame for a while, and then rests. */
  async pump(clicks: number, ms: number): Promise<WorldRun> {
    const run = await this.begin()
    await run.wait(100)
    for (const untilMs = run.nowMs + ms; run.isTicking && run.nowMs < untilMs;) {
      await run.press(this.aim(run), clicks)
      await run.wait(0)
    }
    await run.wait(3000)
    return run
  }
}
