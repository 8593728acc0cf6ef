import { BrowserWindow, screen, type Rectangle } from 'electron'
import { clamp } from '../renderer/domain/geometry'
import type { Settings } from '../renderer/services/settings'

/** How far a window is set off from one that it would cover. */
const CASCADE = 32

/** The same rectangle, moved and shrunk as little as it takes to lie on the screen of `near`. */
export function onScreen(bounds: Rectangle, near = bounds): Rectangle {
  const { workArea } = screen.getDisplayMatching(near)
  const width = Math.min(bounds.width, workArea.width)
  const height = Math.min(bounds.height, workArea.height)
  return {
    x: clamp(bounds.x, workArea.x, workArea.x + workArea.width - width),
    y: clamp(bounds.y, workArea.y, workArea.y + workArea.height - height),
    width,
    height,
  }
}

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
  window.on('close', () => {
    const place = window.getNormalBounds()
    try {
      settings.update((stored) => ({ ...stored, places: { ...stored.places, [kind]: place } }))
    } catch (error) {
      // The window is going, and a place is not worth keeping it for.
      console.error(error)
    }
  })
}
