// The copy of its folder that a program is given.
import { InputError } from '../../domain/errors'
import { FILE_LIMITS } from '../core/limits'
import { isProgramName, nameOf, maxSourceBytes } from './file-names'
import { decodeLenient } from '../../domain/text'
import { readUserFile } from '../../services/files'
import type { Bytes } from '../../services/host'
import type { FolderEntry, ProgramFiles } from './program-host'

const DATA_FILE = /\.(gif|png|p[pg]m|jpe?g|txt|csv|tsv|json|dat)$/i

/** `code` is in lower case. */
export function isNamedIn(code: string, path: string): boolean {
  const name = nameOf(path).toLowerCase()
  return code.includes(isProgramName(name) ? name.replace(/\.\w+$/, '') : name)
}

function read(entry: FolderEntry): Promise<Bytes> {
  return readUserFile({ name: nameOf(entry.path), read: () => entry.read() }, entry.size)
}

/** The files that were not left out. */
export function includedFiles(files: ProgramFiles): [string, Bytes][] {
  return [...files].flatMap(([path, bytes]): [string, Bytes][] => (bytes ? [[path, bytes]] : []))
}

/** Reads as many files as the limits allow: first those that the code names, then the nearest. */
export async function filesOf(given: readonly FolderEntry[], main: string): Promise<ProgramFiles> {
  const program = given.findLast(({ path }) => path === main)
  if (!program) throw new InputError(`${main} could not be read: it does not exist.`)
  if (program.size > maxSourceBytes(main))
    throw new InputError(`${main} is larger than the limit of ${maxSourceBytes(main) / 1e6} MB.`)
  const bytes = await read(program)
  const code = decodeLenient(bytes).toLowerCase()
  // A Mac may store an accented or Korean name decomposed, and the code may spell it either way.
  const entries = given.map((entry) => {
    const decomposed = entry.path.normalize('NFD')
    const isSpelledSo =
      entry !== program && decomposed !== entry.path && isNamedIn(code, decomposed)
    return isSpelledSo ? { ...entry, path: decomposed } : entry
  })
  const isNamed = (path: string): boolean => isNamedIn(code, path)
  const rank = ({ path }: FolderEntry): number =>
    (isNamed(path) ? 0 : 100) + (isProgramName(path) ? 0 : 1) + 2 * path.split('/').length
  const wanted = entries
    .filter(
      ({ path }) => path !== main && (isProgramName(path) || DATA_FILE.test(path) || isNamed(path)),
    )
    .filter(({ path, size }) => !isProgramName(path) || size <= maxSourceBytes(path))
    .map((entry) => ({ entry, order: rank(entry) }))
    .toSorted((a, b) => a.order - b.order || (a.entry.path < b.entry.path ? -1 : 1))

  const files = new Map<string, Bytes | null>([[main, bytes]])
  let bytesLeft = FILE_LIMITS.folderBytes
  for (const { entry } of wanted) {
    if (entry.size > bytesLeft || files.size >= FILE_LIMITS.folderFiles) continue
    bytesLeft -= entry.size
    files.set(entry.path, await read(entry).catch(() => null))
  }
  for (const { path } of entries) if (!files.has(path)) files.set(path, null)
  return files
}
