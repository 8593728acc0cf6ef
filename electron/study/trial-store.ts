import { existsSync } from 'node:fs'
import { rm, stat } from 'node:fs/promises'
import { basename, join } from 'node:path'
import { setImmediate as breathe } from 'node:timers/promises'
import { groupBy } from '../../renderer/domain/group'
import { idOf, lineOf, unreadable, type Data, type Entry } from '../../renderer/domain/study/lines'
import { causeOf } from '../file-errors'
import { writeUserFile } from '../files'
import { appendLines } from './append'
import {
  DATA_EXTENSION,
  dataFilesIn,
  readDataFile,
  readDataFiles,
  readDataText,
} from './data-files'

/** A folder with one file per session. Lines are only ever added, unless a user deletes them. */
export class TrialStore {
  readonly folder: string
  #cache = new Map<string, { stamp: string; data: Promise<Data> }>()

  constructor(folder: string) {
    this.folder = folder
  }

  /** Synchronous, so that nothing, not even quitting, comes between an answer and the disk. */
  append(entries: readonly Entry[]): void {
    for (const [session, group] of groupBy(entries, (entry) => entry.session))
      appendLines(this.#pathOf(session), group.map(lineOf).join(''))
  }

  has(session: string): boolean {
    return existsSync(this.#pathOf(session))
  }

  /** All that is stored, or the sessions whose IDs start so. */
  async read(prefix = ''): Promise<Data> {
    try {
      const paths = (await this.#paths()).filter((path) => basename(path).startsWith(prefix))
      return await readDataFiles(paths, (path) => this.#readFile(path))
    } catch (error) {
      return unreadable(`${this.folder} could not be read: ${causeOf(error)}.`)
    }
  }

  /** Stores the entries that are new here, and gives them. */
  async add(entries: readonly Entry[]): Promise<Entry[]> {
    const known = new Set((await this.read()).entries.map(idOf))
    const fresh = entries.filter((entry) => !known.has(idOf(entry)))
    for (const group of groupBy(fresh, ({ session }) => session).values()) {
      this.append(group)
      // Thousands of flushes in a row would freeze every window.
      await breathe()
    }
    return fresh
  }

  /** Removes these sessions' lines, torn ones too, and leaves every other line as it is. */
  async delete(sessions: ReadonlySet<string>): Promise<void> {
    const isDoomed = (line: string): boolean =>
      sessions.has(/"session":\s*"([^"]+)"/.exec(line)?.[1] ?? '')
    for (const path of await this.#paths()) {
      const { entries } = await this.#readFile(path)
      if (!entries.some(({ session }) => sessions.has(session))) continue
      const kept = (await readDataText(path)).split('\n').filter((line) => !isDoomed(line))
      await (kept.join('').trim() === '' ? rm(path) : writeUserFile(path, kept.join('\n')))
      this.#cache.delete(path)
    }
  }

  #pathOf(session: string): string {
    return join(this.folder, session + DATA_EXTENSION)
  }

  async #paths(): Promise<string[]> {
    return existsSync(this.folder) ? dataFilesIn(this.folder) : []
  }

  /** A file is parsed again only when it has changed, which another process may have done. */
  async #readFile(path: string): Promise<Data> {
    const stats = await stat(path).catch(() => undefined)
    const stamp = `${stats?.size} ${stats?.ctimeMs}`
    const known = this.#cache.get(path)
    if (known?.stamp === stamp) return known.data
    const data = readDataFile(path)
    this.#cache.set(path, { stamp, data })
    // It may only have been locked for a moment.
    if ((await data).entries.length === 0) this.#cache.delete(path)
    return data
  }
}
