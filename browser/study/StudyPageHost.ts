import type { Folder, Host } from '../../renderer/services/host'
import { Store } from '../../renderer/ui/store'
import { PageWindow } from '../PageWindow'
import { storedFolder } from '../storage'

class StudyPageWindow extends PageWindow {
  /** A phone or a course site's frame may have no full screen. The study then fills the page. */
  override setFullScreen(isFull: boolean): void {
    if (document.fullscreenEnabled && isFull !== (document.fullscreenElement !== null))
      super.setFullScreen(isFull)
  }
}

const unavailable = (): never => {
  throw new Error('This page only runs its study.')
}

/** The services' Host in a study's web page. */
export class StudyPageHost implements Host {
  readonly window = new StudyPageWindow()
  readonly data: Folder
  /** Whether the browser has refused to store something, which a reload would then lose. */
  readonly isInMemory = new Store(false)
  readonly open = unavailable
  readonly blankPage = unavailable
  readonly workbookOf = unavailable
  readonly print = console.log
  readonly printError = console.warn
  readonly fail = console.warn

  /** Pages on one site, or on one disk, share their storage, so each design has a folder. */
  constructor(design: string) {
    this.data = storedFolder(() => this.isInMemory.set(true)).folder(`study-${design}`)
    // The participant is told before the first trial, and not after it.
    this.data.file('opened').writeNow('')
    this.window.holdNotices(false)
    addEventListener('beforeunload', (event) => this.isInMemory.get() && event.preventDefault())
  }

  windows(): PageWindow[] {
    return [this.window]
  }

  warn(text: string): void {
    this.window.send('toast', { kind: 'warning', text })
  }
}
