import { messageOf } from '../../domain/errors'
import { merge, readLines, unreadable, type Data } from '../../domain/study/lines'
import { tornTextOf } from '../../domain/text'
import { readUserFile } from '../files'
import type { Folder, Source, StoredFile } from '../host'

export const DATA_EXTENSION = '.jsonl'
const MOST_BYTES = 400e6
/** Enough to keep the disk busy, and few enough to stay within any system's open files. */
const FILES_AT_A_TIME = 16

/** The data files in a folder and in those below it. */
export async function dataFilesIn(folder: Folder): Promise<StoredFile[]> {
  // macOS leaves a "._" file beside each one on a memory stick.
  return (await folder.list()).filter(
    ({ name }) => name.toLowerCase().endsWith(DATA_EXTENSION) && !name.startsWith('._'),
  )
}

export async function readDataText(file: Source): Promise<string> {
  return tornTextOf(await readUserFile(file, MOST_BYTES))
}

/** A file that cannot be read is a problem to report, and stops no other. */
export async function readDataFile(file: Source): Promise<Data> {
  try {
    return readLines(file.name, await readDataText(file))
  } catch (error) {
    return unreadable(messageOf(error))
  }
}

export async function readDataFiles<File extends Source>(
  files: readonly File[],
  read: (file: File) => Promise<Data> = readDataFile,
): Promise<Data> {
  const data: Data[] = []
  for (let from = 0; from < files.length; from += FILES_AT_A_TIME) {
    const some = files.slice(from, from + FILES_AT_A_TIME)
    data.push(...(await Promise.all(some.map((file) => read(file)))))
  }
  return merge(data)
}
