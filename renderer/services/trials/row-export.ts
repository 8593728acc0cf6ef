import type { HostWindow } from '../host'
import { RowFile } from './row-file'

interface Export {
  readonly file: RowFile
  readonly stopWatching: () => void
}

/** Each window's export under way. It is discarded if its window goes. */
export class RowExport {
  readonly #exports = new WeakMap<HostWindow, Export>()

  /** Gives the file's name, or undefined if the user cancels. */
  async begin(window: HostWindow, name: string): Promise<string | undefined> {
    const target = await window.pickTarget({ title: 'Export the rows', name: `${name}.csv` })
    if (!target) return undefined
    if (this.#exports.has(window)) await this.end(window, false)
    const file = new RowFile(target)
    this.#exports.set(window, { file, stopWatching: window.afterClosing(() => file.discard()) })
    return target.name
  }

  write(window: HostWindow, text: string): Promise<void> {
    return this.#exportOf(window).file.write(text)
  }

  async end(window: HostWindow, keep: boolean): Promise<void> {
    const { file, stopWatching } = this.#exportOf(window)
    this.#exports.delete(window)
    await (keep ? file.keep() : file.discard()).finally(stopWatching)
  }

  #exportOf(window: HostWindow): Export {
    const found = this.#exports.get(window)
    if (!found) throw new Error('No rows are being exported.')
    return found
  }
}
