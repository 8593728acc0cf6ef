import type { BrowserWindow } from 'electron'
import type { Size } from '../renderer/domain/geometry'
import type { Room } from '../renderer/services/host'
import { onScreen } from './places'

/** The size of each grown window when it held the scene alone. */
const plainSizes = new WeakMap<BrowserWindow, Size>()

/** Grows a window for its panels, as far as the screen allows, or shrinks it back. */
export function growWindow(window: BrowserWindow, { right, below, minHeight }: Room): void {
  const isPlain = right + below === 0
  if (isPlain && !plainSizes.has(window)) return
  const content = window.getContentBounds()
  const plain = plainSizes.get(window) ?? content
  if (window.isFullScreen() || window.isMaximized()) return
  if (isPlain) plainSizes.delete(window)
  else plainSizes.set(window, plain)

  const outer = window.getBounds()
  const zoom = window.webContents.getZoomFactor()
  const wanted = {
    width: plain.width + right * zoom,
    height: Math.max(plain.height + below * zoom, minHeight * zoom),
  }
  const width = Math.round(wanted.width) + outer.width - content.width
  const height = Math.round(wanted.height) + outer.height - content.height
  window.setBounds(onScreen({ ...outer, width, height }, outer))
}
