import { basename } from 'node:path'
import { app, screen, type BrowserWindow } from 'electron'
import type { Size } from '../renderer/domain/geometry'
import { lockedMessage } from '../renderer/services/file-errors'
import type {
  Folder,
  HostWindow,
  PickOptions,
  Confirmation,
  ExtraSpace,
  SaveOptions,
  ReadableFile,
  WindowRoute,
  WritableFile,
} from '../renderer/services/host'
import type { Notices } from '../renderer/services/notices'
import { afterClosing, askBeforeClosing } from './closing'
import { recoverFromCrashes } from './crashes'
import { chooseFiles, chooseFolder, chooseSavePath, confirm } from './dialogs'
import { fileAt, folderAt } from './disk'
import { growWindow, resizeWindow } from './window-size'
import { bringToFront } from './windows'

/** One of Electron's windows, as the services know it. */
export class DesktopWindow implements HostWindow {
  static readonly #all = new WeakMap<BrowserWindow, DesktopWindow>()
  readonly native: BrowserWindow
  route: WindowRoute
  /** The notices for a page that does not listen yet. */
  #queuedNotices: [string, unknown][] | undefined = []
  #hasDialog = false

  static of(native: BrowserWindow | null | undefined): DesktopWindow | undefined {
    return native ? DesktopWindow.#all.get(native) : undefined
  }

  constructor(native: BrowserWindow, route: WindowRoute) {
    this.native = native
    this.route = route
    DesktopWindow.#all.set(native, this)
    native.on('blur', () => this.send('windowBlurred', undefined))
    native.on('enter-full-screen', () => this.send('fullScreenChanged', true))
    native.on('leave-full-screen', () => this.send('fullScreenChanged', false))
    recoverFromCrashes(native, (text) => {
      this.#queuedNotices = []
      this.send('toast', { kind: 'warning', text })
    })
  }

  send<Name extends keyof Notices>(name: Name, payload: Notices[Name]): void {
    if (this.#queuedNotices) this.#queuedNotices.push([name, payload])
    else if (!this.native.isDestroyed()) this.native.webContents.send('notice', name, payload)
  }

  deliverNotices(): void {
    for (const notice of this.#queuedNotices ?? [])
      this.native.webContents.send('notice', ...notice)
    this.#queuedNotices = undefined
  }

  async pickFiles(options: PickOptions): Promise<ReadableFile[]> {
    return (
      (await this.#showDialog(() => chooseFiles(this.native, options)))?.map((path) =>
        fileAt(path),
      ) ?? []
    )
  }

  async pickFolder(title: string): Promise<Folder | undefined> {
    const path = await this.#showDialog(() => chooseFolder(this.native, title))
    return path === undefined ? undefined : folderAt(path)
  }

  async pickSaveFile(options: SaveOptions): Promise<WritableFile | undefined> {
    const path = await this.#showDialog(() => chooseSavePath(this.native, options))
    if (path === undefined) return undefined
    const message = lockedMessage(basename(path))
    return fileAt(path, { onLocked: () => this.confirm({ message, action: 'Try again' }) })
  }

  async confirm(confirmation: Confirmation): Promise<boolean> {
    return (await this.#showDialog(() => confirm(this.native, confirmation))) ?? false
  }

  setExtraSpace(space: ExtraSpace): void {
    growWindow(this.native, space)
  }

  resize(size: Size): void {
    resizeWindow(this.native, size)
  }

  raise(): void {
    if (!this.native.isDestroyed()) bringToFront(this.native)
  }

  setFullScreen(isFull: boolean): void {
    this.native.setFullScreen(isFull)
    this.native.setMenuBarVisibility(!isFull)
  }

  /** A page knows only the scaled size, which is the same for 3840 × 2160 at 200% as for 1920 × 1080. */
  screenName(): string | undefined {
    // Wayland tells no window where it is, so each seems to be on the first screen.
    const isWayland = app.commandLine.getSwitchValue('ozone-platform') === 'wayland'
    if (isWayland && screen.getAllDisplays().length > 1) return undefined
    const { label, size, scaleFactor } = screen.getDisplayMatching(this.native.getBounds())
    const pixels = [size.width, size.height].map((length) => Math.round(length * scaleFactor))
    return `${label} ${pixels.join(' × ')}`.trim()
  }

  close(): void {
    this.native.close()
  }

  askBeforeClosing(confirmation: () => Confirmation | undefined): () => void {
    return askBeforeClosing(this.native, confirmation, (details) => this.confirm(details))
  }

  afterClosing(cleanUp: () => void | Promise<void>): () => void {
    return afterClosing(this.native, cleanUp)
  }

  /** One dialog at a time, so that a double click opens no second one. The page waits for it. */
  async #showDialog<Answer>(dialog: () => Promise<Answer>): Promise<Answer | undefined> {
    if (this.#hasDialog) return undefined
    this.send('dialogShown', (this.#hasDialog = true))
    return dialog().finally(() => this.send('dialogShown', (this.#hasDialog = false)))
  }
}
