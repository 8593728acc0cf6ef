import { join } from 'node:path'
import {
  app,
  BrowserWindow,
  nativeTheme,
  screen,
  type BrowserWindowConstructorOptions,
} from 'electron'
import icon from '../assets/icons/png/256x256.png?asset'
import { scaleToFit, type Size } from '../renderer/domain/geometry'
import type { WindowRoute } from '../renderer/services/host'
import type { Settings } from '../renderer/services/settings'
import { savedBounds, saveBoundsOnClose } from './saved-bounds'
import { APP_URL } from './protocol'
import { onScreen } from './window-size'

/** Space for a title bar, a menu bar and borders. */
const CHROME: Size = { width: 16, height: 64 }

export interface WindowOptions {
  readonly page: WindowRoute['page']
  readonly title: string
  /** The content area. It shrinks in proportion where the screen is too small. */
  readonly size: Size
  /** For a window that always opens at `size`: the key that its position is saved under. */
  readonly fixedSizeKey?: string
}

/** Where the window was last, or the middle of the screen that the pointer is on. */
function boundsFor(
  { page, size, fixedSizeKey }: WindowOptions,
  settings: Settings,
): BrowserWindowConstructorOptions {
  const saved = savedBounds(settings, fixedSizeKey ?? page)
  if (saved && !fixedSizeKey) return saved
  const { workArea } = screen.getDisplayNearestPoint(saved ?? screen.getCursorScreenPoint())
  const available = {
    width: workArea.width - CHROME.width,
    height: workArea.height - CHROME.height,
  }
  const scale = Math.min(1, scaleToFit(size, available))
  const [width, height] = [Math.round(size.width * scale), Math.round(size.height * scale)]
  const outer = { width: width + CHROME.width, height: height + CHROME.height }
  const corner = saved && onScreen({ ...saved, ...outer })
  return { useContentSize: true, width, height, x: corner?.x, y: corner?.y }
}

export function openWindow(options: WindowOptions, settings: Settings): BrowserWindow {
  const { page, title, fixedSizeKey } = options
  const window = new BrowserWindow({
    title,
    icon,
    ...boundsFor(options, settings),
    minWidth: 320,
    minHeight: 100,
    backgroundColor: nativeTheme.shouldUseDarkColors ? '#241c2e' : '#fff9ef',
    webPreferences: {
      preload: join(app.getAppPath(), 'out', 'preload', 'preload.cjs'),
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      spellcheck: false,
      v8CacheOptions: 'bypassHeatCheck',
    },
  })
  window.on('page-title-updated', (event) => event.preventDefault())
  saveBoundsOnClose(settings, fixedSizeKey ?? page, window)
  // Closing a window while it loads rejects this, which is not an error.
  window.loadURL(`${APP_URL}index.html?page=${page}`).catch(() => {})
  return window
}

export function bringToFront(window: BrowserWindow): void {
  if (window.isMinimized()) window.restore()
  window.focus()
}
