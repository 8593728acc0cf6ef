import { messageOf } from '../../../domain/errors'
import type { call } from '../../../host/requests'
import { Store } from '../../../ui/store'
import type { ProgramSource } from '../../services/editing/ProgramEditor'
import type { ConflictChoice } from '../../services/editing/saving'

export interface EditedFile extends ProgramSource {
  /** What the file itself holds, and so what runs. */
  readonly saved: string
  /** The saved text that the editing began from. */
  readonly base: string
  /** Why the last save failed. */
  readonly problem?: string
}

export const isUnsaved = ({ text, saved }: EditedFile): boolean => text !== saved
/** The file was changed outside while it had unsaved changes here. */
export const hasConflict = (file: EditedFile): boolean =>
  isUnsaved(file) && file.base !== file.saved

/** The text in the editor's tabs. Every change goes to the host at once, in case the page crashes. */
export class EditedFiles {
  /** The main file comes first. */
  readonly store = new Store<readonly EditedFile[]>([])
  readonly #call: typeof call
  #queue: Promise<unknown> = Promise.resolve()
  #isRestored = false

  constructor(ask: typeof call) {
    this.#call = ask
  }

  get(path: string): EditedFile | undefined {
    return this.store.get().find((file) => file.path === path)
  }

  /** Reads the files again. Returns the paths whose text comes from an earlier window. */
  load(): Promise<string[]> {
    return this.#inTurn(() => this.#load())
  }

  edit(path: string, text: string): Promise<void> {
    const file = this.get(path)
    if (!file || file.text === text) return Promise.resolve()
    return this.#update(path, {
      text,
      isUsed: true,
      base: isUnsaved(file) ? file.base : file.saved,
    })
  }

  /** Saves all that it can. Returns the first file that needs the user's attention. */
  saveAll(): Promise<string | undefined> {
    return this.#inTurn(async () => {
      const failed: string[] = []
      for (const { path } of this.store.get().filter(isUnsaved))
        if (!(await this.#save(path))) failed.push(path)
      return failed[0]
    })
  }

  /** Returns the name of the file that keeps the other text. */
  resolve(path: string, choice: ConflictChoice): Promise<string | undefined> {
    return this.#inTurn(async () => (await this.#save(path, choice))?.copy)
  }

  /** Returns the file's path. */
  add(name: string): Promise<string> {
    return this.#inTurn(async () => {
      const path = await this.#call('program:addSource', name)
      await this.#load()
      if (!this.get(path)) throw new Error(`${path} is past the limits of a program’s folder.`)
      await this.#update(path, { isUsed: true })
      return path
    })
  }

  /** A read that overlapped a save could bring the older text back. */
  #inTurn<Result>(action: () => Promise<Result>): Promise<Result> {
    const result = this.#queue.then(action)
    this.#queue = result.catch(() => {})
    return result
  }

  async #load(): Promise<string[]> {
    const sources = await this.#call('program:getSources')
    const drafts = this.#isRestored ? [] : await this.#call('program:getDrafts')
    this.#isRestored = true
    const restored = drafts.map((draft) => ({ ...draft, saved: draft.base, isUsed: true }))
    const before: EditedFile[] = [...this.store.get(), ...restored]
    const files = sources.map((source): EditedFile => {
      const old = before.find(({ path }) => path === source.path)
      const isUsed = source.isUsed || old?.isUsed === true
      const file = { ...source, isUsed, saved: source.text, base: source.text }
      const isKept = old && isUnsaved(old) && old.text !== source.text
      return isKept ? { ...file, text: old.text, base: old.base, problem: old.problem } : file
    })
    const removed = before.filter(({ path }) => !sources.some((source) => source.path === path))
    await this.#set([...files, ...removed.filter(isUnsaved)])
    const unsaved = this.store.get().filter(isUnsaved)
    return drafts.map(({ path }) => path).filter((path) => unsaved.some((one) => one.path === path))
  }

  /** Returns nothing if the file is still to be saved. */
  async #save(path: string, choice?: ConflictChoice): Promise<{ copy?: string } | undefined> {
    const file = this.get(path)
    if (!file || !isUnsaved(file)) return {}
    const draft = { path, text: file.text, base: file.base }
    try {
      const { text: saved, copy } = await this.#call('program:saveSource', { draft, choice })
      const isDone = saved === draft.text || copy !== undefined
      // The user may have typed on in the meantime.
      const text = isDone && saved !== draft.text ? saved : (this.get(path)?.text ?? saved)
      await this.#update(path, {
        text,
        saved,
        base: isDone ? saved : file.base,
        problem: undefined,
      })
      return isDone ? { copy } : undefined
    } catch (error) {
      await this.#update(path, { problem: messageOf(error) })
      return undefined
    }
  }

  #update(path: string, change: Partial<EditedFile>): Promise<void> {
    const files = this.store.get()
    return this.#set(files.map((file) => (file.path === path ? { ...file, ...change } : file)))
  }

  #set(files: readonly EditedFile[]): Promise<void> {
    this.store.set(files)
    const drafts = files.filter(isUnsaved).map(({ path, text, base }) => ({ path, text, base }))
    return this.#call('program:keepDrafts', drafts)
  }
}
