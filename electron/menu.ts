import { app, BrowserWindow, Menu } from 'electron'
// GTK reads this file itself, and cannot look into the app's archive.
import icon from '../assets/icons/png/128x128.png?asset&asarUnpack'
import type { Gateway } from '../renderer/services/gateway'
import type { Host } from '../renderer/services/host'
import { menuItemsFor } from '../renderer/services/menu-items'
import { DesktopWindow } from './DesktopWindow'
import { menuTemplate } from './menu-template'

/** macOS has one menu for all windows, so on every system the menu follows the focus. */
export function installMenu(host: Host, gateway: Gateway): void {
  const showLauncher = (): void => void host.open({ page: 'launcher' })

  function show(native: BrowserWindow | null): void {
    const items = menuItemsFor(host, gateway, DesktopWindow.of(native))
    const template = menuTemplate(items, showLauncher, process.platform)
    Menu.setApplicationMenu(Menu.buildFromTemplate(template))
  }

  app.on('browser-window-focus', (_event, native) => show(native))
  // There the menu stays in use when its window has gone, and no other has taken the focus.
  if (process.platform === 'darwin') {
    const follow = (): void => show(BrowserWindow.getFocusedWindow())
    app.on('browser-window-created', (_event, native) =>
      native.on('closed', follow).on('minimize', follow),
    )
  }
  app.setAboutPanelOptions({
    applicationName: 'Tickworld',
    applicationVersion: app.getVersion(),
    copyright: 'Free software under the MIT licence',
    iconPath: icon,
  })
  show(null)
}
