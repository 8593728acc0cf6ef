import { readdir } from 'node:fs/promises'
import { basename, join } from 'node:path'
import { messageOf } from '../../renderer/domain/errors'
import { merge, readLines, unreadable, type Data } from '../../renderer/domain/study/lines'
import { readText } from '../text'

export const DATA_EXTENSION = '.jsonl'
const MOST_BYTES = 400e6
/** Enough to keep the disk busy, and few enough to stay within any system's open files. */
const FILES_AT_A_TIME = 16

/** The data files in a folder and in those below it. */
export async function dataFilesIn(folder: string): Promise<string[]> {
  const names = await readdir(folder, { recursive: true })
  // macOS leaves a "._" file beside each one on a memory stick.
  return names
    .filter(
      (name) => name.toLowerCase().endsWith(DATA_EXTENSION) && !basename(name).startsWith('._'),
    )
    .map((name) => join(folder, name))
    .toSorted()
}

export function readDataText(path: string): Promise<string> {
  return readText(path, MOST_BYTES)
}

/** A file that cannot be read is a problem to report, and stops no other. */
export async function readDataFile(path: string): Promise<Data> {
  try {
    return readLines(basename(path), await readDataText(path))
  } catch (error) {
    return unreadable(messageOf(error))
  }
}

export async function readDataFiles(paths: readonly string[], read = readDataFile): Promise<Data> {
  const files: Data[] = []
  for (let from = 0; from < paths.length; from += FILES_AT_A_TIME)
    files.push(
      ...(await Promise.all(paths.slice(from, from + FILES_AT_A_TIME).map((path) => read(path)))),
    )
  return merge(files)
}
