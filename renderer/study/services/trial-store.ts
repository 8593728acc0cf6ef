import { groupBy } from '../../domain/group'
import { activeDecisions, decisionOf, type Decision, type NewDecision } from '../core/decisions'
import {
  applyDecisions,
  idOf,
  mergeData,
  NO_DATA,
  storedSessionsOf,
  type StudyData,
  type DataEntry,
  type StoredSession,
} from '../core/entries'
import { lineOf } from '../core/lines'
import { isSimulated } from '../core/trial'
import { causeOf } from '../../services/file-errors'
import type { StagedFile, Folder, StoredFile } from '../../services/host'
import { yieldIfBusy } from '../../services/next-task'
import { CHANGE_MARKER } from './crash-marker'
import { DATA_EXTENSION, dataFilesIn, readDataFile, readEach } from './data-files'
import { draftOf, isOutdated, type Changes } from './rewrite'

const DECISIONS = 'decisions'

export interface StoreContents extends StudyData {
  readonly storedSessions: readonly StoredSession[]
}

async function gather(files: readonly StudyData[]): Promise<StoreContents> {
  const data = applyDecisions(await mergeData(files, yieldIfBusy))
  await yieldIfBusy()
  return { ...data, storedSessions: await storedSessionsOf(data.entries, yieldIfBusy) }
}

/**
 * A folder with one file per session. Lines are only ever added, unless a user deletes or renames.
 *
 * Such a change happens wholly or not at all. Every file that it touches is first written as a draft,
 * so a full disk stops it before anything has changed. It takes effect in one step, when the file of
 * decisions is replaced. The other drafts follow, and after a crash they are made again from the
 * decisions.
 */
export class TrialStore {
  readonly folder: Folder
  readonly #simulated: Folder | undefined
  #cache = new Map<string, { stamp: string | undefined; data: Promise<StudyData> }>()
  #last: { files: readonly StudyData[]; stored: Promise<StoreContents> } | undefined
  /** Settles once the changes asked for so far are stored, or have failed. */
  #changing: Promise<unknown> = Promise.resolve()
  /** Whether the files are known to agree with the decisions. */
  #isUpToDate = false

  /** Simulated sessions have a folder of their own, so that a copy of the real one holds none. */
  constructor(folder: Folder, simulated?: Folder) {
    this.folder = folder
    this.#simulated = simulated
  }

  /** Synchronous, so that nothing, not even quitting, comes between an answer and the disk. */
  append(entries: readonly DataEntry[]): void {
    for (const [session, group] of groupBy(entries, (entry) => entry.session))
      this.#fileOf(session).appendNow(group.map(lineOf).join(''))
  }

  has(session: string): boolean {
    return this.#fileOf(session).stamp() !== undefined
  }

  /** Reads the sessions whose IDs start with `prefix`, after any pending change is stored. */
  async read(prefix = ''): Promise<StoreContents> {
    const unfinished = await this.#inTurn(async () => (prefix ? [] : this.#finishChanges()))
    const files = await this.#files()
      .then((all) =>
        readEach(
          all.filter(({ name }) => name.startsWith(prefix)),
          (file) => this.#readFile(file),
        ),
      )
      .then((all) => [...unfinished, ...all])
      .catch((error: unknown) => [
        { ...NO_DATA, problems: [`${this.folder.path} could not be read: ${causeOf(error)}.`] },
      ])
    const last = this.#last
    if (last?.files.length === files.length && files.every((data, at) => data === last.files[at]))
      return last.stored
    this.#last = { files, stored: gather(files) }
    return this.#last.stored
  }

  /** Stores the entries that are new here, and gives them. */
  async add(entries: readonly DataEntry[]): Promise<DataEntry[]> {
    const known = new Set((await this.read()).entries.map(idOf))
    const fresh = entries.filter((entry) => !known.has(idOf(entry)))
    for (const group of groupBy(fresh, ({ session }) => session).values()) {
      await yieldIfBusy()
      this.append(group)
    }
    return fresh
  }

  /** Stores decisions that were made elsewhere, and carries them out. */
  async adopt(decisions: readonly Decision[]): Promise<void> {
    if (decisions.length > 0) await this.#inTurn(() => this.#carryOut(() => decisions))
  }

  /** Stores decisions, and carries them out. If it throws, nothing has changed. */
  async decide(decisions: readonly NewDecision[]): Promise<void> {
    // They count as the latest, even if this machine's clock is behind another's.
    function after(earlier: readonly Decision[]): Decision[] {
      const times = earlier.map(({ time }) => Date.parse(time) + 1)
      const time = new Date(times.reduce((a, b) => Math.max(a, b), Date.now())).toISOString()
      return decisions.map((one) => decisionOf(one, crypto.randomUUID(), time))
    }
    try {
      await this.#inTurn(() => this.#carryOut(after))
    } catch (error) {
      throw new Error(
        `Nothing was changed, because ${this.folder.path} could not be written: ${causeOf(error)}.`,
      )
    }
  }

  /** Removes these sessions' lines, and keeps no record of them. */
  delete(sessions: ReadonlySet<string>): Promise<void> {
    const changes: Changes = { names: new Map(), withdrawn: sessions }
    return this.#inTurn(async () => {
      for (const file of await this.#outdatedFiles(changes)) {
        const draft = await draftOf(file, changes)
        try {
          draft.commitNow()
        } finally {
          draft.discardNow()
        }
      }
    })
  }

  #inTurn<Value>(change: () => Promise<Value>): Promise<Value> {
    const done = this.#changing.then(change)
    this.#changing = done.catch(() => {})
    return done
  }

  /** Finishes what a crash or a locked file interrupted. Gives the problem, if it still cannot. */
  async #finishChanges(): Promise<StudyData[]> {
    try {
      if (!this.#isUpToDate) await this.#carryOut(() => [])
      return []
    } catch (error) {
      const problem = `A file in ${this.folder.path} may still hold a replaced ID or withdrawn data, and could not be changed: ${causeOf(error)}. Tickworld tries again whenever it reads the data.`
      return [{ ...NO_DATA, problems: [problem] }]
    }
  }

  /** Stores the new decisions, if there are any, and makes the files agree with all decisions. */
  async #carryOut(decide: (earlier: readonly Decision[]) => readonly Decision[]): Promise<void> {
    const [log, marker] = [this.#fileOf(DECISIONS), this.folder.file(CHANGE_MARKER)]
    // A draft that a crash left may hold a whole session.
    for (const file of this.folder.exists() ? await this.folder.list() : [])
      if (/^\.tickworld-.*\.part$/.test(file.name)) file.removeNow()
    const files = await readEach(await this.#files(), (file) => this.#readFile(file))
    const earlier = files.flatMap(({ decisions }) => decisions)
    const added = decide(earlier)
    const { names, withdrawn } = activeDecisions([...earlier, ...added])
    // A withdrawal in a file that was only copied into the folder hides data, and deletes none.
    const own = activeDecisions([...(await this.#readFile(log)).decisions, ...added]).withdrawn
    const changes = { names, withdrawn: new Set([...own].filter((id) => withdrawn.has(id))) }
    const outdated = await this.#outdatedFiles(changes)

    const drafts: StagedFile[] = []
    let isDecided = false
    try {
      if (added.length > 0) drafts.push(await draftOf(log, changes, added.map(lineOf).join('')))
      for (const file of outdated)
        if (added.length === 0 || file.path !== log.path) drafts.push(await draftOf(file, changes))
      this.#isUpToDate = false
      if (added.length > 0 && outdated.length > 0) marker.writeNow('')
      for (const draft of drafts) {
        draft.commitNow()
        isDecided = added.length > 0
      }
      if (marker.stamp() !== undefined) marker.removeNow()
      this.#isUpToDate = true
    } catch (error) {
      // Once the decision is stored it holds. The next read does the rest, or reports why it cannot.
      if (!isDecided) throw error
    } finally {
      for (const draft of drafts) draft.discardNow()
      if (drafts.length > 0) for (const { path } of [log, ...outdated]) this.#cache.delete(path)
    }
  }

  async #outdatedFiles(changes: Changes): Promise<StoredFile[]> {
    const outdated: StoredFile[] = []
    if (changes.names.size + changes.withdrawn.size === 0) return outdated
    for (const file of await this.#files()) {
      await yieldIfBusy()
      if (isOutdated(await this.#readFile(file), changes)) outdated.push(file)
    }
    return outdated
  }

  #fileOf(name: string): StoredFile {
    const folder = (isSimulated(name) && this.#simulated) || this.folder
    return folder.file(name + DATA_EXTENSION)
  }

  async #files(): Promise<StoredFile[]> {
    const folders = [this.folder, this.#simulated].flatMap((one) => (one?.exists() ? [one] : []))
    return (await Promise.all(folders.map(dataFilesIn))).flat()
  }

  /** A file is parsed again only when it has changed, which another process may have done. */
  async #readFile(file: StoredFile): Promise<StudyData> {
    const stamp = file.stamp()
    const known = this.#cache.get(file.path)
    if (known && known.stamp === stamp) return known.data
    const data = readDataFile(file, (owner) =>
      owner ? `The data of ${owner}` : `The data file ${file.name}`,
    )
    this.#cache.set(file.path, { stamp, data })
    // It may only have been locked for a moment.
    const { entries, decisions } = await data
    if (entries.length + decisions.length === 0) this.#cache.delete(file.path)
    return data
  }
}
