import { screen, type BrowserWindow, type Rectangle } from 'electron'
import type { Size } from '../renderer/domain/geometry'
import type { ExtraSpace } from '../renderer/services/host'
import { boundsWithoutPanels, clampToArea, type Growth } from './bounds'

const growths = new WeakMap<BrowserWindow, Growth>()
/** The space that a maximised or full-screen window asked for. It is applied on restoring. */
const postponed = new WeakMap<BrowserWindow, ExtraSpace>()

/** The rectangle, moved and shrunk to fit the screen that `near` is on. */
export function onScreen(bounds: Rectangle, near = bounds): Rectangle {
  return clampToArea(screen.getDisplayMatching(near).workArea, bounds)
}

/** Where the window would be without its panels. */
export function baseBoundsOf(window: BrowserWindow): Rectangle {
  return boundsWithoutPanels(window.getNormalBounds(), growths.get(window))
}

/** Grows a window for its panels, as far as the screen allows, or shrinks it back. */
export function growWindow(window: BrowserWindow, space: ExtraSpace): void {
  if (window.isFullScreen() || window.isMaximized()) return postpone(window, space)
  const hasNoPanels = space.right + space.below === 0
  if (hasNoPanels && !growths.has(window)) return
  const outer = window.getBounds()
  const base = baseBoundsOf(window)
  const frame = outer.height - window.getContentBounds().height
  const zoomed = (length: number): number => Math.round(length * window.webContents.getZoomFactor())
  const width = base.width + zoomed(space.right)
  const height = Math.max(base.height + zoomed(space.below), zoomed(space.minHeight) + frame)
  window.setBounds(hasNoPanels ? base : onScreen({ ...base, width, height }, outer))
  if (hasNoPanels) growths.delete(window)
  else growths.set(window, { base, grown: window.getBounds() })
}

/** Gives a window's content this size, as far as the screen allows. */
export function resizeWindow(window: BrowserWindow, size: Size): void {
  if (window.isFullScreen() || window.isMaximized()) return
  const [outer, inner] = [window.getBounds(), window.getContentBounds()]
  const zoom = window.webContents.getZoomFactor()
  const width = Math.round(size.width * zoom) + outer.width - inner.width
  const height = Math.round(size.height * zoom) + outer.height - inner.height
  window.setBounds(onScreen({ ...outer, width, height }, outer))
}

function postpone(window: BrowserWindow, space: ExtraSpace): void {
  function onResize(): void {
    const latest = postponed.get(window)
    if (!latest || window.isFullScreen() || window.isMaximized()) return
    window.off('resize', onResize)
    postponed.delete(window)
    growWindow(window, latest)
  }
  if (!postponed.has(window)) window.on('resize', onResize)
  postponed.set(window, space)
}
