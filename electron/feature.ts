import type { BrowserWindow, MenuItemConstructorOptions } from 'electron'
import { menuCommand } from '../renderer/bridge/app-channels'
import { messageOf } from '../renderer/domain/errors'
import { send, tell } from './ipc'

export type MenuItems = Partial<
  Record<'File' | 'Run' | 'View' | 'Window' | 'Help', MenuItemConstructorOptions[]>
>

/** The main-process half of one thing the app does: the default export of a folder's feature.ts. */
export interface Feature {
  /** Sets up its channels, once the app is ready. */
  register(): void
  /** What it adds to the menus while this window has the focus. */
  menu?(window: BrowserWindow): MenuItems
}

/** A menu item that a page's `useCommands` acts on. */
export function commandItem(
  window: BrowserWindow,
  label: string,
  command: string,
  accelerator?: string,
): MenuItemConstructorOptions {
  return { label, accelerator, click: () => send(window, menuCommand, command) }
}

/** Does something for the user, and shows the message in the window if it fails. */
export function attempt(window: BrowserWindow, action: () => unknown): void {
  const run = async (): Promise<unknown> => await action()
  run().catch((error: unknown) => tell(window, 'error', messageOf(error)))
}
