import { sha256 } from '@noble/hashes/sha2.js'
import { bytesToHex, randomBytes, utf8ToBytes } from '@noble/hashes/utils.js'
import * as z from 'zod'
import { decodeText } from '../../../domain/text'
import { readVersioned, writeVersioned, type FileFormat } from '../../../domain/versioned'
import { causeOf } from '../../../services/file-errors'
import type { Host, StoredFile } from '../../../services/host'
import { FILE_LIMITS } from '../../core/limits'

const FORMAT: FileFormat = { noun: 'draft', migrations: [] }
/** Each write waits for the disk, so fast typing is written this often. */
const WRITE_EVERY_MS = 300

const code = z.string().max(FILE_LIMITS.folderBytes)

/** A file's unsaved text. `base` is the saved text that it began from. */
export const sourceDraft = z.object({
  path: z.string().max(1000),
  text: code,
  base: code,
})
export const sourceDrafts = z.array(sourceDraft).max(FILE_LIMITS.folderFiles)

export type SourceDraft = z.infer<typeof sourceDraft>

/** The draft files of open windows. Two windows on one program must not share one. */
const inUse = new WeakMap<Host, Set<string>>()

function draftsIn(file: StoredFile): SourceDraft[] {
  return sourceDrafts.parse(readVersioned(FORMAT, decodeText(file.readNow())).files)
}

/** One window's unsaved text, kept in the app's data until it is saved. */
export class Drafts {
  list: readonly SourceDraft[] = []
  /** Why the list could not be written, if it could not. */
  problem: string | undefined
  readonly #host: Host
  readonly #program: string
  readonly #onProblem: (cause: string) => void
  #file: StoredFile | undefined
  #timer: ReturnType<typeof setTimeout> | undefined
  #isWritten = true

  /** `program` is where the main file is. */
  constructor(host: Host, program: string, onProblem: (cause: string) => void) {
    this.#host = host
    this.#program = program
    this.#onProblem = onProblem
  }

  /** Takes over the drafts that a closed window left. A file that cannot be read is left alone. */
  async restore(): Promise<void> {
    const folder = this.#host.data.folder('drafts')
    const prefix = bytesToHex(sha256(utf8ToBytes(this.#program))).slice(0, 16)
    const stored = folder.exists() ? await folder.list().catch(() => []) : []
    const taken = inUse.get(this.#host) ?? new Set()
    inUse.set(this.#host, taken)
    for (const file of stored) {
      if (this.#file || !file.name.startsWith(prefix) || taken.has(file.name)) continue
      try {
        this.list = draftsIn(file)
        this.#file = file
      } catch {
        this.#host.warn(`Unsaved text could not be restored. It is still in ${file.path}.`)
      }
    }
    this.#file ??= folder.file(`${prefix}-${bytesToHex(randomBytes(4))}.json`)
    taken.add(this.#file.name)
  }

  keep(list: readonly SourceDraft[]): void {
    this.list = list
    this.#isWritten = false
    if (list.length === 0) return this.writeNow()
    this.#timer ??= setTimeout(() => this.writeNow(), WRITE_EVERY_MS)
  }

  writeNow(): void {
    clearTimeout(this.#timer)
    this.#timer = undefined
    if (this.#isWritten) return
    try {
      if (this.list.length === 0) this.#file?.removeNow()
      else
        this.#file?.writeNow(writeVersioned(FORMAT, { program: this.#program, files: this.list }))
      this.#isWritten = true
      this.problem = undefined
    } catch (error) {
      if (!this.problem && this.list.length > 0) this.#onProblem(causeOf(error))
      this.problem = causeOf(error)
    }
  }

  close(): void {
    this.writeNow()
    if (this.#file) inUse.get(this.#host)?.delete(this.#file.name)
  }
}
