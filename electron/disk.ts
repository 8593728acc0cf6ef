import { existsSync, rmSync, statSync } from 'node:fs'
import { stat } from 'node:fs/promises'
import { basename, dirname, join } from 'node:path'
import fs from 'stubborn-fs'
import { tooLarge } from '../renderer/services/file-errors'
import type { Bytes, Folder, StoredFile } from '../renderer/services/host'
import { appendLines } from './append'
import {
  RETRY,
  checkIsFile,
  stageFile,
  makeFolder,
  replaceFile,
  replaceFileNow,
  type WriteOptions,
} from './replace-file'
import { pathsBelow } from './walk'

async function read(path: string, maxBytes: number): Promise<Bytes> {
  const stats = await stat(path)
  checkIsFile(stats)
  if (stats.size > maxBytes) throw tooLarge(maxBytes)
  return new Uint8Array((await fs.retry.readFile(RETRY)(path)) as Buffer)
}

function stampOf(path: string): string | undefined {
  if (!existsSync(path)) return undefined
  const { size, ctimeMs } = statSync(path)
  return `${size} ${ctimeMs}`
}

export function isFolder(path: string): boolean {
  return existsSync(path) && statSync(path).isDirectory()
}

export function fileAt(path: string, options: WriteOptions = {}): StoredFile {
  return {
    name: basename(path),
    path: path,
    stamp: () => stampOf(path),
    read: (maxBytes) => read(path, maxBytes),
    write: (content) => replaceFile(path, content, options),
    readNow: () => new Uint8Array(fs.retry.readFileSync(RETRY)(path) as Buffer),
    writeNow: (text) => replaceFileNow(path, text, options),
    draft: (bytes) => stageFile(path, bytes, options),
    appendNow: (lines) => appendLines(path, lines),
    renameNow: (name) => fs.retry.renameSync(RETRY)(path, join(dirname(path), name)),
    removeNow: () => rmSync(path, { force: true }),
  }
}

export function folderAt(path: string): Folder {
  return {
    name: basename(path),
    path: path,
    exists: () => existsSync(path),
    make: async () => void makeFolder(path),
    file: (name) => fileAt(join(path, name), { makesFolders: true }),
    folder: (name) => folderAt(join(path, name)),
    list: async () => (await pathsBelow(path)).toSorted().map((file) => fileAt(file)),
  }
}
