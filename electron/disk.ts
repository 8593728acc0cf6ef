import { existsSync, rmSync, statSync } from 'node:fs'
import { stat } from 'node:fs/promises'
import { basename, dirname, join } from 'node:path'
import fs from 'stubborn-fs'
import type { Bytes, Folder, StoredFile } from '../renderer/services/host'
import { appendLines } from './append'
import {
  BRIEFLY,
  draftFile,
  makeFolder,
  replaceFile,
  replaceFileNow,
  type Writing,
} from './replace-file'
import { pathsBelow } from './walk'

async function read(path: string, mostBytes: number): Promise<Bytes> {
  const stats = await stat(path)
  if (!stats.isFile())
    throw new Error(stats.isDirectory() ? 'it is a folder' : 'it is not a plain file')
  if (stats.size > mostBytes)
    throw new Error(`it is larger than the limit of ${mostBytes / 1e6} MB`)
  return new Uint8Array((await fs.retry.readFile(BRIEFLY)(path)) as Buffer)
}

function stampOf(path: string): string | undefined {
  if (!existsSync(path)) return undefined
  const { size, ctimeMs } = statSync(path)
  return `${size} ${ctimeMs}`
}

export function fileAt(path: string, how: Writing = {}): StoredFile {
  return {
    name: basename(path),
    place: path,
    stamp: () => stampOf(path),
    read: (mostBytes) => read(path, mostBytes),
    write: (content) => replaceFile(path, content, how),
    readNow: () => new Uint8Array(fs.retry.readFileSync(BRIEFLY)(path) as Buffer),
    writeNow: (text) => replaceFileNow(path, text, how),
    draft: (bytes) => draftFile(path, bytes, how),
    appendNow: (lines) => appendLines(path, lines),
    renameNow: (name) => fs.retry.renameSync(BRIEFLY)(path, join(dirname(path), name)),
    removeNow: () => rmSync(path, { force: true }),
  }
}

export function folderAt(path: string): Folder {
  return {
    name: basename(path),
    place: path,
    exists: () => existsSync(path),
    make: async () => void makeFolder(path),
    file: (name) => fileAt(join(path, name), { makesFolders: true }),
    folder: (name) => folderAt(join(path, name)),
    list: async () => (await pathsBelow(path)).toSorted().map((place) => fileAt(place)),
  }
}
