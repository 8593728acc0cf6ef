import type { Host, WindowRoute } from '../renderer/services/host'
import { embeddedSprites } from './contents'
import { PageWindow } from './PageWindow'
import { storedFolder } from './storage'
import { Router } from './Router'

const NOT_KEPT =
  'This browser stores nothing more for this page. Pictures, best times and midpoint trials last only until it is closed or reloaded, so export what you need.'

/** The services' Host in a web page. It has one window, in which the router shows one page at a time. */
export class BrowserHost implements Host {
  readonly window = new PageWindow(embeddedSprites)
  readonly router = new Router(this.window)
  readonly data = storedFolder(() => this.warn(NOT_KEPT))
  /** The document as it was loaded, before anything was rendered. */
  readonly #original = document.documentElement.cloneNode(true) as HTMLElement

  windows(): PageWindow[] {
    return [this.window]
  }

  open(route: WindowRoute): PageWindow {
    this.router.open(route)
    return this.window
  }

  workbookOf(): never {
    throw new Error('Workbooks are made by the desktop app.')
  }

  async blankPage(): Promise<string> {
    return `<!doctype html>\n${this.#original.outerHTML}`
  }

  warn(text: string): void {
    this.window.send('toast', { kind: 'warning', text })
  }

  print(line: string): void {
    console.log(line)
  }

  printError(line: string): void {
    console.warn(line)
  }

  /** A page has no exit status. */
  fail(): void {}
}
