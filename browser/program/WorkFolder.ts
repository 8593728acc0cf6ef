import { delMany, getMany, keys, set } from 'idb-keyval'
import type { SourceFolder } from '../../renderer/programs/services/program-host'
import type { Bytes, ReadableFile, WritableFile } from '../../renderer/services/host'
import { blobOf } from '../files'
import { missing } from '../storage'

/**
 * A student's files. The browser stores only those that the student has saved or added. The others
 * come from the page, so a newer copy of it brings its new starter files and replaces no work.
 */
export class WorkFolder implements SourceFolder {
  readonly path: string
  /** How many writes the browser has refused to store. */
  refusedWrites = 0
  readonly #given: ReadonlyMap<string, Bytes>
  readonly #onRefused: () => void
  /** What the browser refused to store. */
  readonly #inMemory = new Map<string, Bytes>()
  readonly #changes = new EventTarget()

  constructor(workId: string, given: ReadonlyMap<string, Bytes>, onRefused: () => void) {
    this.path = `tickworld/work/${workId}`
    this.#given = given
    this.#onRefused = onRefused
  }

  async read(): Promise<ReadonlyMap<string, Bytes>> {
    const stored = await this.#stored().catch(() => (this.#onRefused(), []))
    return new Map([...this.#given, ...stored, ...this.#inMemory])
  }

  file(path: string): ReadableFile & WritableFile {
    return {
      name: path,
      read: async () => (await this.read()).get(path) ?? Promise.reject(missing()),
      write: async (content) => {
        const bytes = new Uint8Array(await (await blobOf(content)).arrayBuffer())
        try {
          await set(`${this.path}/${path}`, bytes)
          this.#inMemory.delete(path)
        } catch {
          this.#inMemory.set(path, bytes)
          this.refusedWrites++
          this.#onRefused()
        }
      },
    }
  }

  /** Another tab's save shows as a change to its drafts, or at the latest when this tab is used again. */
  watch(onChange: () => void): () => void {
    const stop = new AbortController()
    for (const type of ['storage', 'focus']) addEventListener(type, onChange, stop)
    this.#changes.addEventListener('change', onChange, stop)
    return () => stop.abort()
  }

  /** For a change that the editor did not make. */
  announceChange(): void {
    this.#changes.dispatchEvent(new Event('change'))
  }

  /** Goes back to the files that came with the page. */
  async clear(): Promise<void> {
    this.#inMemory.clear()
    await this.#keys().then(delMany, () => {})
    this.announceChange()
  }

  async #keys(): Promise<string[]> {
    return (await keys()).filter(
      (key): key is string => typeof key === 'string' && key.startsWith(`${this.path}/`),
    )
  }

  async #stored(): Promise<[string, Bytes][]> {
    const own = await this.#keys()
    const values = await getMany<Bytes | undefined>(own)
    return own.flatMap((key, at): [string, Bytes][] => {
      const bytes = values[at]
      return bytes ? [[key.slice(this.path.length + 1), bytes]] : []
    })
  }
}
