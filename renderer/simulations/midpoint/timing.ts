// Ticks are too coarse for measurement. In a live trial, frames and presses bring their own times.
import type { ClickInput, FrameInput } from '../../domain/engine/input'
import type { MidpointParams } from './params'
import { enter, type MidpointWorld } from './world'

export const TICKS_PER_SECOND = 60

/** In a measured trial, a frame hides the dots. A tick does so only if none comes, after a rewind. */
const GRACE_TICKS = 6

export function ticksIn(ms: number): number {
  return Math.ceil((ms * TICKS_PER_SECOND) / 1000)
}

/** After how many ticks the dots are hidden, unless a frame has hidden them already. */
export function ticksToShow({ shownMs }: MidpointWorld, { showMs }: MidpointParams): number {
  return ticksIn(showMs) + (shownMs === null ? 0 : GRACE_TICKS)
}

/** The dots' first frame, and the frame nearest to the end of their time. */
export function wantsFrame(
  world: MidpointWorld,
  frame: FrameInput,
  { showMs }: MidpointParams,
): boolean {
  if (world.phase !== 'showing') return false
  return world.shownMs === null || frame.ms + frame.intervalMs / 2 >= world.shownMs + showMs
}

export function showFrame(
  world: MidpointWorld,
  frame: FrameInput,
  params: MidpointParams,
): MidpointWorld {
  if (!wantsFrame(world, frame, params)) return world
  if (world.shownMs === null) return { ...world, shownMs: frame.ms }
  return enter('answering', { ...world, hiddenMs: frame.ms })
}

/** From the dots' vanishing to the press. Below 0 for a press from before, that arrived late. */
export function responseMs({ hiddenMs, ticks }: MidpointWorld, click: ClickInput): number {
  if (click.ms === undefined || hiddenMs === null) return (ticks * 1000) / TICKS_PER_SECOND
  return click.sinceFrameMs ?? click.ms - hiddenMs
}
