// A course site's zip of submissions, as it is downloaded.
import { unzipSync } from 'fflate'
import { InputError } from '../../domain/errors'
import { decodeLenient } from '../../domain/text'
import type { Bytes, ReadableFile } from '../../services/host'

const MAX_UNPACKED_BYTES = 400e6
const MAX_ENTRIES = 20_000
/** A student may zip their file before they hand it in. */
const MAX_DEPTH = 2

export const isZipName = (name: string): boolean => /\.zip$/i.test(name)

/** Folders, and what macOS and Windows add to them. */
const isClutter = (path: string): boolean =>
  /[/\\]$|(^|[/\\])(__MACOSX[/\\]|\._|\.DS_Store$|Thumbs\.db$|desktop\.ini$)/i.test(path)

/** A browser or a student may have changed the ending, so the first line counts too. */
const isData = (path: string, bytes: Bytes): boolean =>
  /\.jsonl$/i.test(path) ||
  /^\s*\{"format":"tickworld-(session|trial)"/.test(decodeLenient(bytes.subarray(0, 100)))

export interface ZippedData {
  /** Each is named by its path in the zip, which says who handed it in. */
  readonly files: ReadableFile[]
  /** The paths of everything else. */
  readonly others: string[]
}

export function unzipData(name: string, zip: Bytes): ZippedData {
  const found: ZippedData = { files: [], others: [] }
  let [size, count] = [0, 0]

  function entriesOf(bytes: Bytes): [string, Bytes][] | undefined {
    try {
      const entries = unzipSync(bytes, {
        filter(entry) {
          size += Math.max(entry.size, entry.originalSize)
          if (size > MAX_UNPACKED_BYTES || ++count > MAX_ENTRIES)
            throw new InputError(
              `${name} holds more than the limit of ${MAX_UNPACKED_BYTES / 1e6} MB or ${MAX_ENTRIES} files. Unpack it, and import the data files.`,
            )
          return !isClutter(entry.name)
        },
      })
      return Object.entries(entries) as [string, Bytes][]
    } catch (error) {
      if (error instanceof InputError) throw error
      return undefined
    }
  }

  function collect(entries: readonly [string, Bytes][], folder: string, depth: number): void {
    for (const [inside, bytes] of entries) {
      const path = folder + inside
      const nested = depth < MAX_DEPTH && isZipName(path) ? entriesOf(bytes) : undefined
      if (nested) collect(nested, `${path}/`, depth + 1)
      else if (isData(path, bytes)) found.files.push({ name: path, read: async () => bytes })
      else found.others.push(path)
    }
  }

  const entries = entriesOf(zip)
  if (!entries)
    throw new InputError(
      `${name} could not be unpacked. It may be cut short or have a password. Download it again, or unpack it yourself.`,
    )
  collect(entries, '', 1)
  return found
}
