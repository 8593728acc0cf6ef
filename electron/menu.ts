import { app, Menu, type MenuItemConstructorOptions } from 'electron'
import icon from '../assets/icons/png/128x128.png?asset'
import type { Gateway } from '../renderer/services'
import type { Host } from '../renderer/services/host'
import { DesktopWindow } from './DesktopWindow'
import { menuItemsFor, type MenuItems } from './menu-items'

const isMac = process.platform === 'darwin'
const separator: MenuItemConstructorOptions = { type: 'separator' }

function template(host: Host, items: MenuItems | undefined): MenuItemConstructorOptions[] {
  const section = (
    name: keyof MenuItems,
    ...last: MenuItemConstructorOptions[]
  ): MenuItemConstructorOptions[] => {
    const groups = [...(items?.[name] ?? []), last].filter((group) => group.length > 0)
    const submenu = groups.flatMap((group) => [separator, ...group]).slice(1)
    return submenu.length > 0 ? [{ label: `&${name}`, submenu }] : []
  }
  return [
    ...(isMac ? [{ role: 'appMenu' } as const] : []),
    ...section('File', { role: 'close' }, ...(isMac ? [] : [{ role: 'quit' } as const])),
    { role: 'editMenu' },
    ...section('Run'),
    ...section(
      'View',
      { role: 'zoomIn' },
      // On many keyboards the plus needs Shift, which nobody presses to zoom.
      { role: 'zoomIn', accelerator: 'CmdOrCtrl+=', visible: false },
      { role: 'zoomOut' },
      { role: 'resetZoom' },
      { role: 'togglefullscreen' },
    ),
    ...section('Window', {
      label: 'Launcher',
      accelerator: 'CmdOrCtrl+L',
      click: () => void host.open({ page: 'launcher' }),
    }),
    ...section('Help', { role: 'about' }),
  ]
}

/** macOS has one menu for all windows, so on every system the menu follows the focus. */
export function installMenu(host: Host, gateway: Gateway): void {
  function show(window?: DesktopWindow): void {
    const items = window && menuItemsFor(host, gateway, window)
    Menu.setApplicationMenu(Menu.buildFromTemplate(template(host, items)))
  }
  app.on('browser-window-focus', (_event, native) => show(DesktopWindow.of(native)))
  app.on('window-all-closed', () => show())
  app.setAboutPanelOptions({
    applicationName: 'Tickworld',
    applicationVersion: app.getVersion(),
    copyright: 'Free software under the MIT licence',
    iconPath: icon,
  })
  show()
}
