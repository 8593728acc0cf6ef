import { createWriteStream } from 'node:fs'
import { readFile, rename, rm, stat } from 'node:fs/promises'
import { basename, dirname } from 'node:path'
import { pipeline } from 'node:stream/promises'
import { writeFile } from 'atomically'
import { InputError } from '../renderer/domain/errors'
import { causeOf } from './file-errors'

/** A user's file, refused unread when it is past the limit. Errors name the file and the cause. */
export async function readUserFile(path: string, mostBytes: number): Promise<Buffer<ArrayBuffer>> {
  try {
    const stats = await stat(path)
    if (!stats.isFile())
      throw new Error(stats.isDirectory() ? 'it is a folder' : 'it is not a plain file')
    if (stats.size > mostBytes)
      throw new Error(`it is larger than the limit of ${mostBytes / 1e6} MB`)
    return await readFile(path)
  } catch (error) {
    throw new InputError(`${basename(path)} could not be read: ${causeOf(error)}.`)
  }
}

/** Writes all of a file or none of it. Errors name the file and the cause. */
export async function writeUserFile(path: string, data: string | Uint8Array): Promise<void> {
  try {
    // A mistyped folder should be an error, and the library would make it.
    await stat(dirname(path))
    await writeFile(path, data, { timeout: 1000 })
  } catch (error) {
    throw new InputError(`${basename(path)} could not be saved: ${causeOf(error)}.`)
  }
}

/** The same for a file too large to hold in memory. */
export async function streamUserFile(path: string, pieces: AsyncIterable<string>): Promise<void> {
  const draft = `${path}.${process.pid}.part`
  try {
    await pipeline(pieces, createWriteStream(draft, { flush: true }))
    await rename(draft, path)
  } catch (error) {
    await rm(draft, { force: true })
    throw new InputError(`${basename(path)} could not be saved: ${causeOf(error)}.`)
  }
}
