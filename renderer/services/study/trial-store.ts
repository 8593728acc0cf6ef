import { groupBy } from '../../domain/group'
import { idOf, lineOf, unreadable, type Data, type Entry } from '../../domain/study/lines'
import { causeOf } from '../file-errors'
import { writeUserFile } from '../files'
import type { Folder, StoredFile } from '../host'
import { nextTask } from '../next-task'
import {
  DATA_EXTENSION,
  dataFilesIn,
  readDataFile,
  readDataFiles,
  readDataText,
} from './data-files'

/** A folder with one file per session. Lines are only ever added, unless a user deletes them. */
export class TrialStore {
  readonly folder: Folder
  #cache = new Map<string, { stamp: string | undefined; data: Promise<Data> }>()

  constructor(folder: Folder) {
    this.folder = folder
  }

  /** Synchronous, so that nothing, not even quitting, comes between an answer and the disk. */
  append(entries: readonly Entry[]): void {
    for (const [session, group] of groupBy(entries, (entry) => entry.session))
      this.#fileOf(session).appendNow(group.map(lineOf).join(''))
  }

  has(session: string): boolean {
    return this.#fileOf(session).stamp() !== undefined
  }

  /** All that is stored, or the sessions whose IDs start so. */
  async read(prefix = ''): Promise<Data> {
    try {
      const files = (await this.#files()).filter(({ name }) => name.startsWith(prefix))
      return await readDataFiles(files, (file) => this.#readFile(file))
    } catch (error) {
      return unreadable(`${this.folder.place} could not be read: ${causeOf(error)}.`)
    }
  }

  /** Stores the entries that are new here, and gives them. */
  async add(entries: readonly Entry[]): Promise<Entry[]> {
    const known = new Set((await this.read()).entries.map(idOf))
    const fresh = entries.filter((entry) => !known.has(idOf(entry)))
    for (const group of groupBy(fresh, ({ session }) => session).values()) {
      this.append(group)
      // Thousands of flushes in a row would freeze every window.
      await nextTask()
    }
    return fresh
  }

  /** Removes these sessions' lines, torn ones too, and leaves every other line as it is. */
  async delete(sessions: ReadonlySet<string>): Promise<void> {
    const isDoomed = (line: string): boolean =>
      sessions.has(/"session":\s*"([^"]+)"/.exec(line)?.[1] ?? '')
    for (const file of await this.#files()) {
      const { entries } = await this.#readFile(file)
      if (!entries.some(({ session }) => sessions.has(session))) continue
      const kept = (await readDataText(file)).split('\n').filter((line) => !isDoomed(line))
      if (kept.join('').trim() === '') file.removeNow()
      else await writeUserFile(file, kept.join('\n'))
      this.#cache.delete(file.place)
    }
  }

  #fileOf(session: string): StoredFile {
    return this.folder.file(session + DATA_EXTENSION)
  }

  async #files(): Promise<StoredFile[]> {
    return this.folder.exists() ? dataFilesIn(this.folder) : []
  }

  /** A file is parsed again only when it has changed, which another process may have done. */
  async #readFile(file: StoredFile): Promise<Data> {
    const stamp = file.stamp()
    const known = this.#cache.get(file.place)
    if (known && known.stamp === stamp) return known.data
    const data = readDataFile(file)
    this.#cache.set(file.place, { stamp, data })
    // It may only have been locked for a moment.
    if ((await data).entries.length === 0) this.#cache.delete(file.place)
    return data
  }
}
