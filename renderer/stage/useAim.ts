import { useState, type KeyboardEvent as ReactKeyEvent } from 'react'
import type { Playback } from '../domain/engine/playback'
import { clamp, type Point, type Size } from '../domain/geometry'

const ARROWS: Readonly<Record<string, Point>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
}
const TAP_STEP = 2
const HELD_STEP = 14

interface Aim {
  /** Where the crosshair is, once the arrows have moved it. */
  point: Point | undefined
  onKeyDown: (event: KeyboardEvent | ReactKeyEvent) => void
  clear: () => void
}

/** Clicking by keyboard: arrows (with Shift, where they steer) aim, and Enter or Space clicks. */
export function useAim(playback: Playback, size: Size, start?: Point): Aim {
  const [point, setPoint] = useState<Point>()

  function onKeyDown(event: KeyboardEvent | ReactKeyEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return
    const { x, y } = point ?? start ?? { x: size.width / 2, y: size.height / 2 }
    const arrow = ARROWS[event.key]
    if (arrow && (event.shiftKey || !playback.simulation.keys?.[event.key])) {
      const step = event.repeat ? HELD_STEP : TAP_STEP
      setPoint({
        x: clamp(x + arrow.x * step, 0, size.width),
        y: clamp(y + arrow.y * step, 0, size.height),
      })
      event.preventDefault()
    } else if (event.key === 'Enter' || event.key === ' ') {
      if (!event.repeat) playback.input({ type: 'click', x, y, ms: event.timeStamp })
      event.preventDefault()
    }
  }

  return { point, onKeyDown, clear: () => setPoint(undefined) }
}
