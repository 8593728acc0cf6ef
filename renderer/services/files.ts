import { InputError } from '../domain/errors'
import { decodeText } from '../domain/text'
import { causeOf } from './file-errors'
import type { Bytes, Content, HostWindow, SaveOptions, Source, Target } from './host'

/** A user's file, refused unread when it is past the limit. Errors name the file and the cause. */
export async function readUserFile(file: Source, mostBytes: number): Promise<Bytes> {
  try {
    return await file.read(mostBytes)
  } catch (error) {
    throw new InputError(`${file.name} could not be read: ${causeOf(error)}.`)
  }
}

export async function readText(file: Source, mostBytes: number): Promise<string> {
  return decodeText(await readUserFile(file, mostBytes), file.name)
}

/** Writes all of a file or none of it. Errors name the file and the cause. */
export async function writeUserFile(file: Target, content: Content): Promise<void> {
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
  content: Content,
): Promise<string | undefined> {
  const file = await window.pickTarget(options)
  if (file) await writeUserFile(file, content)
  return file?.name
}
