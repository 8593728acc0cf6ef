import { webPage } from '../renderer/host/requests'
import type { Gateway } from '../renderer/services/gateway'
import type { Host, HostWindow } from '../renderer/services/host'
import { menuItemsFor, type MenuItem } from '../renderer/services/menu-items'
import type { MenuCommand } from '../renderer/services/notices'

export type PageMenu = Readonly<Record<string, readonly MenuItem[]>>

/** Reloading, a new tab and the change of tabs stay the browser's. */
const BROWSERS_OWN = /\+[RT\d]$/

/** The desktop's items, with what its system adds, and the links that only a hosted page has. */
export function menuOf(
  host: Host & { window: HostWindow },
  gateway: Gateway,
  showAbout: () => void,
): PageMenu {
  const { window } = host
  const groups = menuItemsFor(host, gateway, window)
  const command = (label: string, name: MenuCommand): MenuItem => ({
    label,
    click: () => window.send('menuCommand', name),
  })
  const hasLinks = webPage()?.isHosted && window.route.page === 'simulation'
  const menu = {
    File: [
      ...groups.File,
      hasLinks ? [command('Copy Link', 'copy-link'), command('Copy Embed', 'copy-embed')] : [],
    ],
    Run: groups.Run,
    View: groups.View,
    'Go to': [
      [{ label: 'Launcher', click: () => void host.open({ page: 'launcher' }) }],
      ...groups.Window,
    ],
    Help: [...groups.Help, [{ label: 'About Tickworld', click: showAbout }]],
  }
  return usableInPage(menu)
}

/** Leaves out the items that need the desktop, and the shortcuts that are the browser's. */
export function usableInPage(menu: Readonly<Record<string, MenuItem[][]>>): PageMenu {
  const usable = (items: MenuItem[][]): MenuItem[] =>
    items
      .flat()
      .filter(({ needsDesktop }) => !needsDesktop)
      .map((item) =>
        BROWSERS_OWN.test(item.accelerator ?? '') ? { ...item, accelerator: undefined } : item,
      )
  return Object.fromEntries(Object.entries(menu).map(([name, items]) => [name, usable(items)]))
}
