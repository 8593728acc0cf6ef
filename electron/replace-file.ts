import {
  existsSync,
  mkdirSync,
  realpathSync,
  rmdirSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs'
import { writeFile } from 'node:fs/promises'
import { dirname, join, parse } from 'node:path'
import fs from 'stubborn-fs'
import { isLock } from '../renderer/services/file-errors'
import type { Content } from '../renderer/services/host'

/** A virus scanner or an indexer holds a file for less than this. */
export const BRIEFLY = { timeout: 1000 }

export interface Writing {
  /** Missing folders are made, where they would otherwise be an error. */
  readonly makesFolders?: boolean
  /** Another program has the file open. Tells whether to try again. */
  readonly onLocked?: () => Promise<boolean>
}

/** Gives the first folder that had to be made. Windows refuses to make a drive's root, even if it exists. */
export function makeFolder(path: string): string | undefined {
  return parse(path).root === path ? undefined : mkdirSync(path, { recursive: true })
}

/** Makes a file's folder. Gives the function that removes what was made, as far as it is empty. */
export function makeFolderOf(path: string): () => void {
  const first = makeFolder(dirname(path))
  return () => {
    try {
      for (let folder = dirname(path); first && existsSync(first); folder = dirname(folder))
        rmdirSync(folder)
    } catch {
      // Another file has come into it.
    }
  }
}

/** A file beside the one that it will replace. It leaves nothing behind, also if the process ends. */
class Draft {
  static readonly #open = new Set<Draft>()
  static {
    process.on('exit', () => Draft.#open.forEach((draft) => draft.discard()))
  }

  readonly target: string
  readonly path: string
  readonly options: { flush: true; mode: number | undefined }
  readonly #unmakeFolders: (() => void) | undefined

  constructor(path: string, { makesFolders }: Writing) {
    const before = statSync(path, { throwIfNoEntry: false })
    if (before && !before.isFile())
      throw new Error(before.isDirectory() ? 'it is a folder' : 'it is not a plain file')
    this.#unmakeFolders = makesFolders ? makeFolderOf(path) : undefined
    // A link stays a link, and a private file stays private.
    this.target = before ? realpathSync(path) : path
    this.options = { flush: true, mode: before?.mode }
    this.path = join(dirname(this.target), `.tickworld-${crypto.randomUUID().slice(0, 8)}.part`)
    Draft.#open.add(this)
  }

  /** After the rename there is nothing left to remove. */
  discard(): void {
    Draft.#open.delete(this)
    if (existsSync(this.path)) rmSync(this.path)
    this.#unmakeFolders?.()
  }
}

/** Writes all of a file or none of it. */
export async function replaceFile(path: string, content: Content, how: Writing): Promise<void> {
  const draft = new Draft(path, how)
  const rename = (): Promise<void> =>
    fs.retry
      .rename(BRIEFLY)(draft.path, draft.target)
      .catch(async (error: unknown) => {
        if (!isLock(error, process.platform)) throw error
        if (await how.onLocked?.()) return rename()
        throw new Error('another program has it open')
      })
  try {
    await writeFile(draft.path, content, draft.options)
    await rename()
  } finally {
    draft.discard()
  }
}

export function replaceFileNow(path: string, text: string, how: Writing): void {
  const draft = new Draft(path, how)
  try {
    writeFileSync(draft.path, text, draft.options)
    fs.retry.renameSync(BRIEFLY)(draft.path, draft.target)
  } finally {
    draft.discard()
  }
}
