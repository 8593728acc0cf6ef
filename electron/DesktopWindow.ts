import { basename } from 'node:path'
import { app, screen, type BrowserWindow } from 'electron'
import type { Size } from '../renderer/domain/geometry'
import { lockedMessage } from '../renderer/services/file-errors'
import type {
  Folder,
  HostWindow,
  PickOptions,
  Question,
  ExtraSpace,
  SaveOptions,
  Source,
  WindowRoute,
  Target,
} from '../renderer/services/host'
import type { Notices } from '../renderer/services/notices'
import { afterClosing, askBeforeClosing } from './closing'
import { recoverFromCrashes } from './crashes'
import { chooseFiles, chooseFolder, chooseSavePath, confirm } from './dialogs'
import { fileAt, folderAt } from './disk'
import { growWindow, resizeWindow } from './room'

/** One of Electron's windows, as the services know it. */
export class DesktopWindow implements HostWindow {
  static readonly #all = new WeakMap<BrowserWindow, DesktopWindow>()
  readonly native: BrowserWindow
  route: WindowRoute
  /** The notices for a page that does not listen yet. */
  #waiting: [string, unknown][] | undefined = []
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
      this.#waiting = []
      this.send('toast', { kind: 'warning', text })
    })
  }

  send<Name extends keyof Notices>(name: Name, payload: Notices[Name]): void {
    if (this.#waiting) this.#waiting.push([name, payload])
    else if (!this.native.isDestroyed()) this.native.webContents.send('notice', name, payload)
  }

  deliverNotices(): void {
    for (const notice of this.#waiting ?? []) this.native.webContents.send('notice', ...notice)
    this.#waiting = undefined
  }

  async pickFiles(options: PickOptions): Promise<Source[]> {
    return (
      (await this.#during(() => chooseFiles(this.native, options)))?.map((path) => fileAt(path)) ??
      []
    )
  }

  async pickFolder(title: string): Promise<Folder | undefined> {
    const path = await this.#during(() => chooseFolder(this.native, title))
    return path === undefined ? undefined : folderAt(path)
  }

  async pickTarget(options: SaveOptions): Promise<Target | undefined> {
    const path = await this.#during(() => chooseSavePath(this.native, options))
    if (path === undefined) return undefined
    const message = lockedMessage(basename(path))
    return fileAt(path, { onLocked: () => this.confirm({ message, action: 'Try again' }) })
  }

  async confirm(question: Question): Promise<boolean> {
    return (await this.#during(() => confirm(this.native, question))) ?? false
  }

  makeRoom(room: ExtraSpace): void {
    growWindow(this.native, room)
  }

  resize(size: Size): void {
    resizeWindow(this.native, size)
  }

  fillScreen(isFull: boolean): void {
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

  askBeforeClosing(question: () => Question | undefined): () => void {
    return askBeforeClosing(this.native, question, (asked) => this.confirm(asked))
  }

  afterClosing(cleanUp: () => void | Promise<void>): () => void {
    return afterClosing(this.native, cleanUp)
  }

  /** One dialog at a time, so that a double click opens no second one. The page waits for it. */
  async #during<Answer>(dialog: () => Promise<Answer>): Promise<Answer | undefined> {
    if (this.#hasDialog) return undefined
    this.send('dialogShown', (this.#hasDialog = true))
    return dialog().finally(() => this.send('dialogShown', (this.#hasDialog = false)))
  }
}
