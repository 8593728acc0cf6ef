// Lists folders and zips alike. A file is read only when it is needed, and a link is never followed.
import { isUtf8 } from 'node:buffer'
import { createReadStream } from 'node:fs'
import { lstat, readdir, stat } from 'node:fs/promises'
import { join } from 'node:path'
import type { Readable } from 'node:stream'
import { buffer } from 'node:stream/consumers'
import { promisify } from 'node:util'
import { TextDecoder } from '@exodus/bytes/encoding.js'
import yauzl from 'yauzl'
import { FILE_LIMITS } from '../../renderer/programs/core/limits'
import { DEFAULT_ZIP_ENCODING } from '../../renderer/programs/core/zip-encodings'
import { isIgnoredName, isZipName } from '../../renderer/programs/services/file-names'
import { counted } from '../../renderer/domain/words'
import { causeOf, tooLarge } from '../../renderer/services/file-errors'
import type { FolderEntry } from '../../renderer/programs/services/program-host'
import { fileAt } from '../disk'

const TOO_MANY = `it holds more than the limit of ${counted(FILE_LIMITS.entries, 'file')}`

/** Breadth first, so that what a limit leaves out is the farthest. */
async function* walk(root: string, depth: number): AsyncGenerator<FolderEntry> {
  const folders = ['']
  for (const folder of folders) {
    const found = await readdir(join(root, folder), { withFileTypes: true }).catch(
      (error: unknown) => (folder ? [] : Promise.reject(error)),
    )
    for (const one of found.filter(({ name }) => !isIgnoredName(name))) {
      const [path, fullPath] = [folder + one.name, join(root, folder, one.name)]
      if (one.isDirectory() && path.split('/').length <= depth) folders.push(`${path}/`)
      const stats = one.isFile() ? await lstat(fullPath).catch(() => undefined) : undefined
      if (stats)
        yield { path, size: stats.size, read: () => fileAt(fullPath).read(stats.size + 1e6) }
    }
  }
}

/** A program may lie in a folder as large as Downloads, so this gives only what is near it. */
export async function entriesNear(folder: string): Promise<FolderEntry[]> {
  const entries: FolderEntry[] = []
  for await (const entry of walk(folder, 2))
    if (entries.push(entry) >= 5000 && entry.path.includes('/')) break
  return entries
}

/** Opens the file for each read, so that nothing stays open while a window does. */
class PathReader extends yauzl.RandomAccessReader {
  readonly #path: string

  constructor(path: string) {
    super()
    this.#path = path
  }

  override _readStreamForRange(start: number, end: number): Readable {
    return createReadStream(this.#path, { start, end: end - 1 })
  }
}

/** Without `lazyEntries`, opening a zip to read one file would list all of them again. */
const OPTIONS = { autoClose: false, lazyEntries: true, decodeStrings: false }
const openBytes = promisify<Buffer, yauzl.Options, yauzl.ZipFile>(yauzl.fromBuffer)
const openReader = promisify<yauzl.RandomAccessReader, number, yauzl.Options, yauzl.ZipFile>(
  yauzl.fromRandomAccessReader,
)

type OpenZip = () => Promise<yauzl.ZipFile>

async function unpack(open: OpenZip, entry: yauzl.Entry): Promise<Uint8Array<ArrayBuffer>> {
  if (entry.isEncrypted()) throw new Error('it is locked with a password')
  const zip = await open()
  // yauzl stops at the size that the entry states.
  const stream = await promisify<yauzl.Entry, Readable>(zip.openReadStream.bind(zip))(entry)
  return new Uint8Array(await buffer(stream))
}

/** The sizes that a zip states are checked before anything is unpacked. */
async function entriesOfZip(
  open: OpenZip,
  maxBytes: number,
  encoding?: string,
): Promise<FolderEntry[]> {
  const zip = await open().catch(() => Promise.reject(new Error('it is not a whole zip file')))
  if (zip.entryCount > FILE_LIMITS.entries) throw new Error(TOO_MANY)
  const listed: yauzl.Entry[] = []
  await new Promise((resolve, reject) =>
    zip
      .on('entry', (entry: yauzl.Entry) => (listed.push(entry), zip.readEntry()))
      .on('end', resolve)
      .on('error', reject)
      .readEntry(),
  )
  if (listed.reduce((sum, entry) => sum + entry.uncompressedSize, 0) > maxBytes)
    throw new Error(`unpacked, it is larger than the limit of ${maxBytes / 1e6} MB`)
  return listed.flatMap((entry) => {
    const parts = nameOf(entry, encoding).split('/')
    if (parts.at(-1) === '' || parts.some(isIgnoredName)) return []
    const path = parts.filter(Boolean).join('/')
    const hasUnknownEncoding = !encoding && !hasUnicodeName(entry)
    return {
      path,
      size: entry.uncompressedSize,
      hasUnknownEncoding,
      read: () => unpack(open, entry),
    }
  })
}

const UTF8_FLAG = 0x800
const UNICODE_PATH_FIELD = 0x7075

/** Finder writes UTF-8 names without saying so. */
function hasUnicodeName({ fileNameRaw, extraFields }: yauzl.Entry): boolean {
  return isUtf8(fileNameRaw) || extraFields.some(({ id }) => id === UNICODE_PATH_FIELD)
}

function nameOf(entry: yauzl.Entry, encoding?: string): string {
  const { fileNameRaw, extraFields } = entry
  const flags = isUtf8(fileNameRaw) ? UTF8_FLAG : 0
  const name =
    encoding && encoding.toLowerCase() !== DEFAULT_ZIP_ENCODING && !hasUnicodeName(entry)
      ? new TextDecoder(encoding).decode(new Uint8Array(fileNameRaw)).replaceAll('\\', '/')
      : yauzl.getFileNameLowLevel(flags, fileNameRaw, extraFields, false)
  return name.replace(/^\.\//, '')
}

/** Students' own zips count as folders. One that cannot be opened is kept, with its error. */
async function withInnerZips(
  entries: FolderEntry[],
  encoding?: string,
  depth = 1,
): Promise<FolderEntry[]> {
  const { innerZipBytes: maxBytes, innerZipDepth } = FILE_LIMITS
  const all: FolderEntry[] = []
  for (const entry of entries) {
    const open = async (): Promise<yauzl.ZipFile> =>
      openBytes(Buffer.from((await entry.read()).buffer), OPTIONS)
    try {
      if (!isZipName(entry.path)) all.push(entry)
      else if (entry.size > maxBytes) throw tooLarge(maxBytes)
      else if (depth > innerZipDepth) throw new Error(`it lies inside ${innerZipDepth} other zips`)
      else {
        const listed = await entriesOfZip(open, maxBytes, encoding)
        for (const inner of await withInnerZips(listed, encoding, depth + 1)) {
          const hasUnknownEncoding = entry.hasUnknownEncoding || inner.hasUnknownEncoding
          all.push({ ...inner, path: `${entry.path}/${inner.path}`, hasUnknownEncoding })
        }
        if (listed.length === 0) throw new Error('it is empty')
      }
    } catch (error) {
      all.push({ ...entry, error: causeOf(error) })
    }
    if (all.length > FILE_LIMITS.entries) throw new Error(TOO_MANY)
  }
  return all
}

/** Every file in a folder or a zip. `encoding` is for the names in zips that declare none. */
export async function entriesAt(path: string, encoding?: string): Promise<FolderEntry[]> {
  const stats = await stat(path)
  if (!stats.isDirectory()) {
    const open: OpenZip = () => openReader(new PathReader(path), stats.size, OPTIONS)
    return withInnerZips(await entriesOfZip(open, FILE_LIMITS.unpackedBytes, encoding), encoding)
  }
  const entries: FolderEntry[] = []
  for await (const entry of walk(path, 8))
    if (entries.push(entry) > FILE_LIMITS.entries) throw new Error(TOO_MANY)
  return withInnerZips(entries, encoding)
}
