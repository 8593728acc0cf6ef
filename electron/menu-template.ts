import type { MenuItemConstructorOptions } from 'electron'
import type { MenuItems } from '../renderer/services/menu-items'

type Item = MenuItemConstructorOptions

const SEPARATOR: Item = { type: 'separator' }

/** The menu bar: our items among the system's own, where that system has them. */
export function menuTemplate(items: MenuItems, showLauncher: () => void, platform: string): Item[] {
  const onMac = (mac: Item[], other: Item[] = []): Item[] => (platform === 'darwin' ? mac : other)

  function menu(name: keyof MenuItems, groups: Item[][], role?: Item['role']): Item[] {
    const submenu = groups.flatMap((group) => (group.length > 0 ? [SEPARATOR, ...group] : []))
    if (submenu.length === 0) return []
    const plain = { label: `&${name}`, submenu: submenu.slice(1) }
    // By the role, macOS knows where to list the open windows, and where to put its search.
    return onMac([{ ...plain, role }], [plain])
  }

  const zoom: Item[] = [
    { role: 'zoomIn' },
    // On many keyboards the plus needs Shift, which nobody presses to zoom.
    { role: 'zoomIn', accelerator: 'CmdOrCtrl+=', visible: false },
    { role: 'zoomOut' },
    { role: 'resetZoom' },
    { role: 'togglefullscreen' },
  ]
  const launcher = { label: 'Launcher', accelerator: 'CmdOrCtrl+L', click: showLauncher }
  return [
    ...onMac([{ role: 'appMenu' }]),
    ...menu('File', [...items.File, [{ role: 'close' }, ...onMac([], [{ role: 'quit' }])]]),
    { role: 'editMenu' },
    ...menu('Run', items.Run),
    ...menu('View', [...items.View, zoom]),
    ...menu(
      'Window',
      [
        onMac([{ role: 'minimize' }, { role: 'zoom' }]),
        ...items.Window,
        [launcher],
        onMac([{ role: 'front' }]),
      ],
      'window',
    ),
    ...menu('Help', [...items.Help, onMac([], [{ role: 'about' }])], 'help'),
  ]
}
