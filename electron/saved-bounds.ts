import { BrowserWindow, type Rectangle } from 'electron'
import type { Settings } from '../renderer/services/settings'
import { unrounded } from './bounds'
import { baseBoundsOf, onScreen } from './window-size'

/** How far a window is offset from one that it would cover. */
const CASCADE = 32

/** Where a window of this kind was last closed, on a screen that is still there. */
export function savedBounds(settings: Settings, kind: string): Rectangle | undefined {
  const stored = settings.read().places[kind]
  if (!stored) return undefined
  const open = BrowserWindow.getAllWindows().map((window) => window.getBounds())
  const bounds = { ...stored }
  while (open.some(({ x, y }) => x === bounds.x && y === bounds.y)) {
    bounds.x += CASCADE
    bounds.y += CASCADE
  }
  return onScreen(bounds)
}

export function saveBoundsOnClose(settings: Settings, kind: string, window: BrowserWindow): void {
  const given = settings.read().places[kind]
  window.on('close', () => {
    const bounds = unrounded(baseBoundsOf(window), given)
    try {
      settings.update((stored) => ({ ...stored, places: { ...stored.places, [kind]: bounds } }))
    } catch (error) {
      // Failing to save the bounds must not keep the window from closing.
      console.error(error)
    }
  })
}
