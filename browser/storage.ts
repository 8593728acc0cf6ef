import { del, get, set } from 'idb-keyval'
import { decodeText } from '../renderer/domain/text'
import type { Bytes, Folder, StoredFile } from '../renderer/services/host'
import { blobOf } from './files'

export const missing = (): Error =>
  Object.assign(new Error('It is not stored.'), { code: 'ENOENT' })

/** WebKit freezes a page that is left, and a transaction begun then would block the next page's. */
let isLeaving = false
addEventListener('pagehide', () => (isLeaving = true), { capture: true })
addEventListener('pageshow', () => (isLeaving = false))

/** Gives undefined where the browser refuses its storage, as in some frames and private windows. */
export function unlessRefused<Value>(action: () => Value): Value | undefined {
  try {
    return action()
  } catch {
    return undefined
  }
}

/**
 * The app's data. Text is in localStorage, which writes at once and which other tabs see, and
 * pictures are in IndexedDB. What the browser refuses stays in memory, and `onRefused` is told once.
 */
export function storedFolder(onRefused: () => void): Folder {
  const [texts, pictures] = [new Map<string, string>(), new Map<string, Bytes>()]

  function keepInMemory<Value>(memory: Map<string, Value>, path: string, value: Value): void {
    if (texts.size + pictures.size === 0) onRefused()
    memory.set(path, value)
  }

  function fileAt(path: string): StoredFile {
    const text = (): string | undefined =>
      texts.get(path) ?? unlessRefused(() => localStorage.getItem(path)) ?? undefined

    function readNow(): Bytes {
      const found = text()
      if (found === undefined) throw missing()
      return new TextEncoder().encode(found)
    }
    function writeNow(whole: string): void {
      const isStored =
        !texts.has(path) && unlessRefused(() => (localStorage.setItem(path, whole), true))
      if (!isStored) keepInMemory(texts, path, whole)
    }
    function removeNow(): void {
      texts.delete(path)
      pictures.delete(path)
      unlessRefused(() => localStorage.removeItem(path))
      if (!isLeaving) unlessRefused(() => del(path))?.catch(() => {})
    }

    return {
      name: path.slice(path.lastIndexOf('/') + 1),
      path,
      stamp: text,
      readNow,
      writeNow,
      removeNow,
      draft: async (bytes) => ({ commitNow: () => writeNow(decodeText(bytes)), discardNow() {} }),
      appendNow: (lines) => writeNow((text() ?? '') + lines),
      renameNow(name) {
        fileAt(path.replace(/[^/]*$/, () => name)).writeNow(text() ?? '')
        removeNow()
      },
      async read() {
        if (text() !== undefined) return readNow()
        const bytes = pictures.get(path) ?? (await unlessRefused(() => get<Bytes>(path)))
        if (!bytes) throw missing()
        return bytes
      },
      async write(content) {
        if (typeof content === 'string') return writeNow(content)
        const bytes = new Uint8Array(await (await blobOf(content)).arrayBuffer())
        try {
          await set(path, bytes)
        } catch {
          keepInMemory(pictures, path, bytes)
        }
      },
    }
  }

  function folderAt(path: string): Folder {
    function inside(): string[] {
      const paths = new Set([
        ...texts.keys(),
        ...(unlessRefused(() => Object.keys(localStorage)) ?? []),
      ])
      return [...paths].filter((other) => other.startsWith(`${path}/`)).toSorted()
    }
    return {
      name: path.slice(path.lastIndexOf('/') + 1),
      path,
      exists: () => inside().length > 0,
      make: async () => {},
      file: (name) => fileAt(`${path}/${name}`),
      folder: (name) => folderAt(`${path}/${name}`),
      list: async () => inside().map(fileAt),
    }
  }

  // A course site's other pages share this storage.
  return folderAt('tickworld')
}
