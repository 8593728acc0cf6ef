import { BrowserWindow, type Rectangle } from 'electron'
import type { Settings } from '../renderer/services/settings'
import { unrounded } from './bounds'
import { plainBoundsOf } from './room'
import { onScreen } from './screens'

/** How far a window is set off from one that it would cover. */
const CASCADE = 32

/** Where a window of this kind was last closed, on a screen that is still there. */
export function lastPlace(settings: Settings, kind: string): Rectangle | undefined {
  const stored = settings.read().places[kind]
  if (!stored) return undefined
  const open = BrowserWindow.getAllWindows().map((window) => window.getBounds())
  const place = { ...stored }
  while (open.some(({ x, y }) => x === place.x && y === place.y)) {
    place.x += CASCADE
    place.y += CASCADE
  }
  return onScreen(place)
}

export function rememberPlace(settings: Settings, kind: string, window: BrowserWindow): void {
  const given = settings.read().places[kind]
  window.on('close', () => {
    const place = unrounded(plainBoundsOf(window), given)
    try {
      settings.update((stored) => ({ ...stored, places: { ...stored.places, [kind]: place } }))
    } catch (error) {
      // The window is going, and a place is not worth keeping it for.
      console.error(error)
    }
  })
}
