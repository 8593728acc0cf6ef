import { groupBy } from '../../domain/group'
import type { Decision, NewDecision } from '../../domain/study/decisions'
import {
  asDecided,
  idOf,
  merge,
  NO_DATA,
  storedSessionsOf,
  type Data,
  type Entry,
  type StoredSession,
} from '../../domain/study/entries'
import { lineOf, readLine } from '../../domain/study/lines'
import { causeOf } from '../file-errors'
import { writeUserFile } from '../files'
import type { Bytes, Folder, StoredFile } from '../host'
import { pause } from '../next-task'
import {
  byteLinesOf,
  DATA_EXTENSION,
  dataFilesIn,
  lineIn,
  readDataFile,
  readEach,
} from './data-files'

const DECISIONS = 'decisions'

export interface Stored extends Data {
  readonly storedSessions: readonly StoredSession[]
}

async function gather(files: readonly Data[]): Promise<Stored> {
  const data = asDecided(await merge(files, pause))
  await pause()
  return { ...data, storedSessions: await storedSessionsOf(data.entries, pause) }
}

/** A folder with one file per session. Lines are only ever added, unless a user deletes or renames. */
export class TrialStore {
  readonly folder: Folder
  #cache = new Map<string, { stamp: string | undefined; data: Promise<Data> }>()
  #last: { files: readonly Data[]; stored: Promise<Stored> } | undefined
  /** Settles once the decisions made so far are stored, or have failed. */
  #deciding: Promise<unknown> = Promise.resolve()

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

  /** All that is stored, or the sessions whose IDs start so. It obeys a decision just made. */
  async read(prefix = ''): Promise<Stored> {
    await this.#deciding
    const files = await this.#files()
      .then((all) =>
        readEach(
          all.filter(({ name }) => name.startsWith(prefix)),
          (file) => this.#readFile(file),
        ),
      )
      .catch((error: unknown) => [
        { ...NO_DATA, problems: [`${this.folder.place} could not be read: ${causeOf(error)}.`] },
      ])
    const last = this.#last
    if (last?.files.length === files.length && files.every((data, at) => data === last.files[at]))
      return last.stored
    this.#last = { files, stored: gather(files) }
    return this.#last.stored
  }

  /** Stores the entries that are new here, and gives them. */
  async add(entries: readonly Entry[]): Promise<Entry[]> {
    const known = new Set((await this.read()).entries.map(idOf))
    const fresh = entries.filter((entry) => !known.has(idOf(entry)))
    for (const group of groupBy(fresh, ({ session }) => session).values()) {
      await pause()
      this.append(group)
    }
    return fresh
  }

  /** Stores decisions that were made elsewhere. */
  adopt(decisions: readonly Decision[]): void {
    if (decisions.length > 0) this.#fileOf(DECISIONS).appendNow(decisions.map(lineOf).join(''))
  }

  decide(decisions: readonly NewDecision[]): Promise<void> {
    const noted = this.read().then((stored) => this.#noteAfter(stored.decisions, decisions))
    this.#deciding = noted.catch(() => {})
    return noted
  }

  /** They count as the latest, even if this machine's clock is behind another's. */
  #noteAfter(earlier: readonly Decision[], decisions: readonly NewDecision[]): void {
    const times = earlier.map(({ time }) => Date.parse(time) + 1)
    const time = new Date(times.reduce((a, b) => Math.max(a, b), Date.now())).toISOString()
    try {
      this.adopt(
        decisions.map((one) => ({
          format: 'tickworld-decision',
          version: 1,
          id: crypto.randomUUID(),
          time,
          ...one,
        })),
      )
    } catch (error) {
      throw new Error(`That could not be noted in ${this.folder.place}: ${causeOf(error)}.`)
    }
  }

  /** Removes these sessions' lines, torn ones too, and leaves every other line as it is. */
  delete(sessions: ReadonlySet<string>): Promise<void> {
    return this.#rewrite(sessions, () => new Uint8Array())
  }

  /** Writes another ID into these sessions' lines, so that the old one is gone from the disk. */
  rename(sessions: ReadonlySet<string>, participant: string): Promise<void> {
    return this.#rewrite(sessions, (bytes) => {
      const read = readLine(lineIn(bytes))
      if (typeof read === 'string' || !('participant' in read)) return bytes
      return new TextEncoder().encode(lineOf({ ...read, participant }))
    })
  }

  async #rewrite(sessions: ReadonlySet<string>, change: (line: Bytes) => Bytes): Promise<void> {
    const isTheirs = (line: Bytes): boolean =>
      sessions.has(/"session":\s*"([^"]+)"/.exec(lineIn(line).text)?.[1] ?? '')
    for (const file of await this.#files()) {
      await pause()
      const { entries, decisions } = await this.#readFile(file)
      const earlierNames = decisions.filter((one) => one.kind === 'rename')
      if (![...entries, ...earlierNames].some(({ session }) => sessions.has(session))) continue
      const lines = (await byteLinesOf(file)).map((line) => (isTheirs(line) ? change(line) : line))
      if (lines.every((line) => lineIn(line).text.trim() === '')) file.removeNow()
      else await writeUserFile(file, new Uint8Array(await new Blob(lines).arrayBuffer()))
      this.#cache.delete(file.place)
    }
  }

  #fileOf(name: string): StoredFile {
    return this.folder.file(name + DATA_EXTENSION)
  }

  async #files(): Promise<StoredFile[]> {
    return this.folder.exists() ? dataFilesIn(this.folder) : []
  }

  /** A file is parsed again only when it has changed, which another process may have done. */
  async #readFile(file: StoredFile): Promise<Data> {
    const stamp = file.stamp()
    const known = this.#cache.get(file.place)
    if (known && known.stamp === stamp) return known.data
    const data = readDataFile(file, (owner) =>
      owner ? `The data of ${owner}` : `The data file ${file.name}`,
    )
    this.#cache.set(file.place, { stamp, data })
    // It may only have been locked for a moment.
    const { entries, decisions } = await data
    if (entries.length + decisions.length === 0) this.#cache.delete(file.place)
    return data
  }
}
