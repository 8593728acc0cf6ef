import {
  closeSync,
  existsSync,
  fsyncSync,
  mkdirSync,
  openSync,
  realpathSync,
  rmdirSync,
  rmSync,
  statSync,
  writeFileSync,
  type Stats,
} from 'node:fs'
import { writeFile } from 'node:fs/promises'
import { dirname, join, parse } from 'node:path'
import fs from 'stubborn-fs'
import { isLock } from '../renderer/services/file-errors'
import type { Bytes, WritableData, StagedFile } from '../renderer/services/host'

/** How long to retry. A virus scanner or an indexer locks a file for less than this. */
export const RETRY = { timeout: 1000 }

export interface WriteOptions {
  /** Missing folders are made, where they would otherwise be an error. */
  readonly makesFolders?: boolean
  /** Called when another program has the file open. Resolves to true to try again. */
  readonly onLocked?: () => Promise<boolean>
}

export function checkIsFile(stats: Stats): void {
  if (stats.isDirectory()) throw new Error('it is a folder')
  if (!stats.isFile()) throw new Error('it is not a plain file')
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

/** A file's name is stored in its folder, which Windows does not let us flush. */
export function flushFolderOf(path: string): void {
  if (process.platform === 'win32') return
  const folder = openSync(dirname(path), 'r')
  try {
    fsyncSync(folder)
  } finally {
    closeSync(folder)
  }
}

/**
 * A file beside the one that it will replace. Only a killed process leaves it behind, and the
 * process ID in its name lets `removeLeftovers` tell that.
 */
class PartFile implements StagedFile {
  static readonly #open = new Set<PartFile>()
  static {
    process.on('exit', () => PartFile.#open.forEach((draft) => draft.discardNow()))
  }

  readonly target: string
  readonly path: string
  readonly options: { flush: true; mode: number | undefined }
  readonly #removeNewFolders: (() => void) | undefined

  constructor(path: string, { makesFolders }: WriteOptions) {
    const before = statSync(path, { throwIfNoEntry: false })
    if (before) checkIsFile(before)
    this.#removeNewFolders = makesFolders ? makeFolderOf(path) : undefined
    // A link stays a link, and a private file stays private.
    this.target = before ? realpathSync(path) : path
    this.options = { flush: true, mode: before?.mode }
    this.path = join(
      dirname(this.target),
      `.tickworld-${process.pid}-${crypto.randomUUID().slice(0, 8)}.part`,
    )
    PartFile.#open.add(this)
  }

  commitNow(): void {
    fs.retry.renameSync(RETRY)(this.path, this.target)
  }

  /** After the rename there is nothing left to remove. */
  discardNow(): void {
    PartFile.#open.delete(this)
    if (existsSync(this.path)) rmSync(this.path)
    this.#removeNewFolders?.()
  }
}

/** Writes all of a file or none of it. */
export async function replaceFile(
  path: string,
  content: WritableData,
  options: WriteOptions,
): Promise<void> {
  const draft = new PartFile(path, options)
  const rename = (): Promise<void> =>
    fs.retry
      .rename(RETRY)(draft.path, draft.target)
      .catch(async (error: unknown) => {
        if (!isLock(error, process.platform)) throw error
        if (await options.onLocked?.()) return rename()
        throw new Error('another program has it open')
      })
  try {
    await writeFile(draft.path, content, draft.options)
    await rename()
  } finally {
    draft.discardNow()
  }
}

export function replaceFileNow(path: string, text: string, options: WriteOptions): void {
  const draft = new PartFile(path, options)
  try {
    writeFileSync(draft.path, text, draft.options)
    draft.commitNow()
  } finally {
    draft.discardNow()
  }
}

/** Writes a file's next contents beside it. Staged files take effect in the order of their commits. */
export async function stageFile(
  path: string,
  bytes: Bytes,
  options: WriteOptions,
): Promise<StagedFile> {
  const draft = new PartFile(path, options)
  try {
    await writeFile(draft.path, bytes, draft.options)
  } catch (error) {
    draft.discardNow()
    throw error
  }
  return {
    commitNow() {
      draft.commitNow()
      try {
        flushFolderOf(draft.target)
      } catch {
        // The file has been replaced, so this must not be reported as a failure to replace it.
      }
    },
    discardNow: () => draft.discardNow(),
  }
}
