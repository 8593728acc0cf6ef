import { createWriteStream, existsSync, readFileSync, renameSync, rmSync, statSync } from 'node:fs'
import { mkdir, readdir, readFile, rename, rm, stat } from 'node:fs/promises'
import { basename, dirname, join } from 'node:path'
import { pipeline } from 'node:stream/promises'
import { writeFile, writeFileSync } from 'atomically'
import type { Bytes, Content, Folder, StoredFile } from '../renderer/services/host'
import { appendLines } from './append'

async function read(path: string, mostBytes: number): Promise<Bytes> {
  const stats = await stat(path)
  if (!stats.isFile())
    throw new Error(stats.isDirectory() ? 'it is a folder' : 'it is not a plain file')
  if (stats.size > mostBytes)
    throw new Error(`it is larger than the limit of ${mostBytes / 1e6} MB`)
  return new Uint8Array(await readFile(path))
}

async function write(path: string, content: Content): Promise<void> {
  if (typeof content === 'string' || content instanceof Uint8Array) {
    // A mistyped folder should be an error, and the library would make it.
    await stat(dirname(path))
    return writeFile(path, content, { timeout: 1000 })
  }
  const draft = `${path}.${process.pid}.part`
  try {
    await pipeline(content, createWriteStream(draft, { flush: true }))
    await rename(draft, path)
  } catch (error) {
    await rm(draft, { force: true })
    throw error
  }
}

function stampOf(path: string): string | undefined {
  if (!existsSync(path)) return undefined
  const { size, ctimeMs } = statSync(path)
  return `${size} ${ctimeMs}`
}

export function fileAt(path: string): StoredFile {
  return {
    name: basename(path),
    place: path,
    stamp: () => stampOf(path),
    read: (mostBytes) => read(path, mostBytes),
    write: (content) => write(path, content),
    readNow: () => readFileSync(path),
    writeNow: (text) => writeFileSync(path, text),
    appendNow: (lines) => appendLines(path, lines),
    renameNow: (name) => renameSync(path, join(dirname(path), name)),
    removeNow: () => rmSync(path, { force: true }),
  }
}

export function folderAt(path: string): Folder {
  return {
    name: basename(path),
    place: path,
    exists: () => existsSync(path),
    make: () => mkdir(path, { recursive: true }).then(() => {}),
    file: (name) => fileAt(join(path, name)),
    folder: (name) => folderAt(join(path, name)),
    list: async () =>
      (await readdir(path, { recursive: true })).toSorted().map((name) => fileAt(join(path, name))),
  }
}
