import { messageOf } from '../../domain/errors'
import { NO_DATA, studyOf, type StudyData, type DataEntry } from '../core/entries'
import { readLines, type DataLine } from '../core/lines'
import { titleOf } from '../core/trial'
import { decodeText, decodeLenient } from '../../domain/text'
import { readUserFile } from '../../services/files'
import type { Bytes, Folder, ReadableFile, StoredFile } from '../../services/host'
import { yieldIfBusy } from '../../services/next-task'

export const DATA_EXTENSION = '.jsonl'
export const MAX_DATA_BYTES = 400e6
/** Enough to keep the disk busy, and few enough to stay within any system's open files. */
const FILES_AT_A_TIME = 16
const [LINE_FEED, CARRIAGE_RETURN] = [10, 13]

/** The data files in a folder and in those below it. */
export async function dataFilesIn(folder: Folder): Promise<StoredFile[]> {
  // macOS leaves a "._" file beside each one on a memory stick.
  return (await folder.list()).filter(
    ({ name }) => name.toLowerCase().endsWith(DATA_EXTENSION) && !name.startsWith('._'),
  )
}

/** Each line's bytes, with its end. They are decoded one by one, so that a bad line does not affect the others. */
export async function byteLinesOf(file: ReadableFile): Promise<Bytes[]> {
  const saved = await readUserFile(file, MAX_DATA_BYTES)
  const isUtf16 = (saved[0] ?? 0) >= 0xfe
  const bytes = isUtf16 ? new TextEncoder().encode(decodeLenient(saved)) : saved
  const separator = bytes.includes(LINE_FEED) ? LINE_FEED : CARRIAGE_RETURN
  const lines: Bytes[] = []
  for (let from = 0; from < bytes.length;) {
    const to = bytes.indexOf(separator, from) + 1 || bytes.length
    lines.push(bytes.subarray(from, to))
    from = to
  }
  return lines
}

export function lineIn(bytes: Bytes): DataLine {
  try {
    return { text: decodeText(bytes), isUtf8: true }
  } catch {
    return { text: decodeLenient(bytes), isUtf8: false }
  }
}

function* decoded(lines: readonly Bytes[]): Generator<DataLine> {
  for (const bytes of lines) yield lineIn(bytes)
}

/** Whose data these are, if they are one person's. The file's name is only the session's ID. */
function ownerOf(entries: readonly DataEntry[]): string | undefined {
  const [first] = entries
  if (!first || entries.some(({ session }) => session !== first.session)) return undefined
  const study = titleOf(studyOf(first))
  return first.participant ? `“${first.participant}” in ${study}` : study
}

/** A file that cannot be read is a problem to report, and stops no other. */
export async function readDataFile(
  file: ReadableFile,
  nameOf = (owner?: string): string => (owner ? `${file.name} (${owner})` : file.name),
): Promise<StudyData> {
  try {
    return await readLines(
      decoded(await byteLinesOf(file)),
      (entries) => nameOf(ownerOf(entries)),
      yieldIfBusy,
    )
  } catch (error) {
    return { ...NO_DATA, problems: [messageOf(error)] }
  }
}

export async function readEach<File extends ReadableFile>(
  files: readonly File[],
  read: (file: File) => Promise<StudyData>,
): Promise<StudyData[]> {
  const data: StudyData[] = []
  for (let from = 0; from < files.length; from += FILES_AT_A_TIME) {
    await yieldIfBusy()
    const some = files.slice(from, from + FILES_AT_A_TIME)
    data.push(...(await Promise.all(some.map((file) => read(file)))))
  }
  return data
}
