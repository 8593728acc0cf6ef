import type {
  HostWindow,
  PickOptions,
  Question,
  SaveOptions,
  Source,
  WindowRoute,
  Target,
} from '../renderer/services/host'
import type { Notices } from '../renderer/services/notices'
import { Store } from '../renderer/ui/store'
import { chooseFiles, download } from './files'
import { embeddedSprites } from './contents'

export interface Asked extends Question {
  readonly answer: (isYes: boolean) => void
}

type Listener = (name: string, payload: unknown) => void

/** The browser's tab or frame, as the services know it. */
export class PageWindow implements HostWindow {
  route: WindowRoute = { page: 'launcher' }
  readonly embeddedSprites = embeddedSprites
  /** The frame shows it: a course site's frame may forbid the browser's own dialogs. */
  readonly asked = new Store<Asked | undefined>(undefined)
  #listener: Listener | undefined
  #isHolding = true
  readonly #waiting: Parameters<Listener>[] = []

  constructor() {
    // The first is the browser's own F11, and the second the page's button.
    const full = matchMedia('(display-mode: fullscreen)')
    full.onchange = document.onfullscreenchange = () =>
      this.send('fullScreenChanged', full.matches || document.fullscreenElement !== null)
  }

  listen(listener: Listener): void {
    this.#listener = listener
    this.#deliver()
  }

  /** Notices wait while one route gives way to another. */
  holdNotices(isHolding: boolean): void {
    this.#isHolding = isHolding
    this.#deliver()
  }

  send<Name extends keyof Notices>(name: Name, payload: Notices[Name]): void {
    this.#waiting.push([name, payload])
    this.#deliver()
  }

  pickFiles({ several }: PickOptions): Promise<Source[]> {
    this.send('dialogShown', true)
    return chooseFiles(several).finally(() => this.send('dialogShown', false))
  }

  pickFolder(): Promise<never> {
    return Promise.reject(new Error('A web page cannot open a folder.'))
  }

  async pickTarget({ name }: SaveOptions): Promise<Target> {
    return { name, write: (content) => download(name, content) }
  }

  async confirm(question: Question): Promise<boolean> {
    if (this.asked.get()) return false
    const isYes = await new Promise<boolean>((answer) => this.asked.set({ ...question, answer }))
    this.asked.set(undefined)
    return isYes
  }

  /** A page cannot change its window's size, so the scene makes the room. */
  makeRoom(): void {}

  fillScreen(isFull: boolean): void {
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
  askBeforeClosing(question: () => Question | undefined): () => void {
    const ask = (event: Event): void => question() && event.preventDefault()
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
