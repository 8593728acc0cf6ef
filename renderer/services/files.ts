import { InputError } from '../domain/errors'
import { decodeText } from '../domain/text'
import { causeOf } from './file-errors'
import type {
  Bytes,
  WritableData,
  HostWindow,
  SaveOptions,
  ReadableFile,
  WritableFile,
} from './host'

/** Reads a user's file, unless it is larger than the limit. Errors name the file and the cause. */
export async function readUserFile(file: ReadableFile, maxBytes: number): Promise<Bytes> {
  try {
    return await file.read(maxBytes)
  } catch (error) {
    throw new InputError(`${file.name} could not be read: ${causeOf(error)}.`)
  }
}

export async function readText(file: ReadableFile, maxBytes: number): Promise<string> {
  return decodeText(await readUserFile(file, maxBytes), file.name)
}

/** Writes all of a file or none of it. Errors name the file and the cause. */
export async function writeUserFile(file: WritableFile, content: WritableData): Promise<void> {
  try {
    await file.write(content)
  } catch (error) {
    throw new InputError(`${file.name} could not be saved: ${causeOf(error)}.`)
  }
}

/** Asks where, and writes the file. Gives its name, or undefined if the user cancels. */
export async function saveAs(
  window: HostWindow,
  options: SaveOptions,
  content: WritableData,
): Promise<string | undefined> {
  const file = await window.pickSaveFile(options)
  if (file) await writeUserFile(file, content)
  return file?.name
}
