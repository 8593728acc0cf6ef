import { messageOf } from '../../../domain/errors'
import { decodeLenient } from '../../../domain/text'
import { readVersioned } from '../../../domain/versioned'
import { hashOf } from '../../../services/hash'
import type { Host } from '../../../services/host'
import { jsonStore, type JsonStore } from '../../../services/json-store'
import { markBook, type MarkBook } from '../../core/marking/marks'

const FOLDER = 'marks'
const FORMAT = { noun: 'marks file', migrations: [] }
const RETRY_MS = 2000

type BookChange = (book: MarkBook) => MarkBook
type ProblemListener = (problem: string | undefined) => void

/** The marks of every assignment. A file that cannot be read is left for its own assignment to report. */
export async function allMarkBooks(host: Host): Promise<MarkBook[]> {
  const folder = host.data.folder(FOLDER)
  const files = folder.exists() ? await folder.list() : []
  return files
    .filter(({ name }) => name.endsWith('.json'))
    .flatMap((file) => {
      try {
        return markBook.parse(readVersioned(FORMAT, decodeLenient(file.readNow())))
      } catch {
        return []
      }
    })
}

/**
 * One assignment's marks. Each change is on the disk when `change` returns, or else is kept here and
 * tried again. It is applied to the file as it is then, so two windows do not undo each other.
 */
export class SavedMarks {
  readonly #store: JsonStore<MarkBook>
  readonly #onProblem: ProblemListener
  #unsaved: BookChange[] = []
  #retry: ReturnType<typeof setTimeout> | undefined
  /** Why there are changes that are not on the disk. */
  problem: string | undefined

  private constructor(store: JsonStore<MarkBook>, onProblem: ProblemListener) {
    this.#store = store
    this.#onProblem = onProblem
  }

  /** `onProblem` is called when `problem` changes. */
  static async open(
    host: Host,
    { assignment, title }: Pick<MarkBook, 'assignment' | 'title'>,
    onProblem: ProblemListener,
  ): Promise<SavedMarks> {
    const hash = await hashOf(new TextEncoder().encode(JSON.stringify([assignment, title])))
    const store = jsonStore(host, {
      folder: host.data.folder(FOLDER),
      name: `${hash.slice(0, 16)}.json`,
      description: `The file of marks for ${title}`,
      schema: markBook,
      initial: { assignment, title, students: {}, groupComments: {} },
      migrations: FORMAT.migrations,
    })
    return new SavedMarks(store, onProblem)
  }

  get book(): MarkBook {
    return this.#withUnsaved(this.#store.read())
  }

  change(change: BookChange): void {
    this.#unsaved.push(change)
    this.#save()
  }

  /** Tries once more, and then gives up what could not be saved. */
  close(): void {
    if (this.problem) this.#save()
    clearTimeout(this.#retry)
  }

  #withUnsaved(book: MarkBook): MarkBook {
    return this.#unsaved.reduce((latest, change) => change(latest), book)
  }

  #save(): void {
    const before = this.problem
    clearTimeout(this.#retry)
    try {
      this.#store.update((book) => this.#withUnsaved(book))
      this.#unsaved = []
      this.problem = undefined
    } catch (error) {
      this.problem = messageOf(error)
      this.#retry = setTimeout(() => this.#save(), RETRY_MS)
    }
    if (this.problem !== before) this.#onProblem(this.problem)
  }
}
