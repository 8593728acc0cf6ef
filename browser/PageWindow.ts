import type {
  EmbeddedSprites,
  HostWindow,
  PickOptions,
  Confirmation,
  SaveOptions,
  ReadableFile,
  WindowRoute,
  WritableFile,
} from '../renderer/services/host'
import type { Notices } from '../renderer/services/notices'
import { Store } from '../renderer/ui/store'
import { chooseFiles, download } from './files'

export interface PendingConfirmation extends Confirmation {
  readonly answer: (isYes: boolean) => void
}

type Listener = (name: string, payload: unknown) => void

/** The browser's tab or frame, as the services know it. */
export class PageWindow implements HostWindow {
  route: WindowRoute = { page: 'launcher' }
  readonly embeddedSprites: EmbeddedSprites | undefined
  /** `Frame` shows it, because a course site's frame may forbid the browser's own dialogs. */
  readonly pendingConfirmation = new Store<PendingConfirmation | undefined>(undefined)
  #listener: Listener | undefined
  #isHolding = true
  readonly #waiting: Parameters<Listener>[] = []

  constructor(embeddedSprites?: EmbeddedSprites) {
    this.embeddedSprites = embeddedSprites
    // The first is the browser's own F11, and the second the page's button.
    const full = matchMedia('(display-mode: fullscreen)')
    full.onchange = document.onfullscreenchange = () =>
      this.send('fullScreenChanged', full.matches || document.fullscreenElement !== null)
  }

  listen(listener: Listener): void {
    this.#listener = listener
    this.#deliver()
  }

  /** Notices are queued during navigation, so that the next page receives them. */
  holdNotices(isHolding: boolean): void {
    this.#isHolding = isHolding
    this.#deliver()
  }

  send<Name extends keyof Notices>(name: Name, payload: Notices[Name]): void {
    this.#waiting.push([name, payload])
    this.#deliver()
  }

  pickFiles({ multiple }: PickOptions): Promise<ReadableFile[]> {
    this.send('dialogShown', true)
    return chooseFiles(multiple).finally(() => this.send('dialogShown', false))
  }

  pickFolder(): Promise<never> {
    return Promise.reject(new Error('A web page cannot open a folder.'))
  }

  async pickSaveFile({ name }: SaveOptions): Promise<WritableFile> {
    return { name, write: (content) => download(name, content) }
  }

  async confirm(confirmation: Confirmation): Promise<boolean> {
    if (this.pendingConfirmation.get()) return false
    const isYes = await new Promise<boolean>((answer) =>
      this.pendingConfirmation.set({ ...confirmation, answer }),
    )
    this.pendingConfirmation.set(undefined)
    return isYes
  }

  /** A page cannot change its window's size, so the scene shrinks instead. */
  setExtraSpace(): void {}

  setFullScreen(isFull: boolean): void {
    const change = isFull ? document.documentElement.requestFullscreen() : document.exitFullscreen()
    change.catch(() =>
      this.send('toast', { kind: 'warning', text: 'The browser refused full screen.' }),
    )
  }

  screenName(): string {
    return `${screen.width} × ${screen.height}`
  }

  close(): void {
    window.close()
  }

  /** The browser asks in words of its own. */
  askBeforeClosing(confirmation: () => Confirmation | undefined): () => void {
    const ask = (event: Event): void => confirmation() && event.preventDefault()
    addEventListener('beforeunload', ask)
    return () => removeEventListener('beforeunload', ask)
  }

  afterClosing(cleanUp: () => void | Promise<void>): () => void {
    const onHide = (): void => void cleanUp()
    addEventListener('pagehide', onHide)
    return () => removeEventListener('pagehide', onHide)
  }

  #deliver(): void {
    if (this.#isHolding || !this.#listener) return
    for (const notice of this.#waiting.splice(0)) this.#listener(...notice)
  }
}
