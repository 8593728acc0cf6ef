import { decodeText } from '../domain/text'
import {
  readVersioned,
  writeVersioned,
  type FileContents,
  type FileFormat,
} from '../domain/versioned'
import { causeOf, codeOf } from './file-errors'
import type { Bytes, Folder, Host } from './host'

export interface JsonStore<Value> {
  read(): Value
  update(change: (value: Value) => Value): Value
}

interface StoreOptions<Value> {
  /** The default is the data folder itself. */
  readonly folder?: Folder
  readonly name: string
  /** What messages call the file, if its name would mean nothing to the user. */
  readonly description?: string
  /** Throws if the contents are invalid. */
  readonly schema: { parse(contents: FileContents): Value }
  readonly initial: Value
  readonly migrations?: FileFormat['migrations']
}

/**
 * A small versioned file in the app's data. It is read afresh each time, since a `--once` process
 * may share it. One that is damaged, or from a newer version, is set aside and never overwritten.
 * One that merely cannot be read, as while a virus scanner holds it, is left alone.
 */
export function jsonStore<Value extends object>(
  host: Host,
  {
    folder = host.data,
    name,
    description = name,
    schema,
    initial,
    migrations = [],
  }: StoreOptions<Value>,
): JsonStore<Value> {
  const file = folder.file(name)
  const format = { noun: 'settings file', migrations }
  let lastKnown: Value | undefined
  /** Set once the defaults have stood in for the file: a page may send them back to be saved. */
  let refusal: string | undefined

  function parsed(bytes: Bytes): Value {
    try {
      return schema.parse(readVersioned(format, decodeText(bytes)))
    } catch {
      const aside = `${name}.${Date.now()}.unreadable`
      file.renameNow(aside)
      host.warn(
        `${description} was damaged or from a newer version, so the defaults apply. It is kept as ${aside}.`,
      )
      return initial
    }
  }

  function stored(): Value {
    try {
      return parsed(file.readNow())
    } catch (error) {
      // In both cases there is no such file.
      if (['ENOENT', 'ENOTDIR'].includes(codeOf(error))) return initial
      throw error
    }
  }

  function read(): Value {
    try {
      return (lastKnown = stored())
    } catch (error) {
      if (lastKnown) return lastKnown
      if (!refusal) {
        refusal = `${description} could not be read: ${causeOf(error)}. It is left as it is, and no change is saved until Tickworld is started again.`
        host.warn(refusal)
      }
      return initial
    }
  }

  function update(change: (value: Value) => Value): Value {
    if (refusal) throw new Error(refusal)
    try {
      const value = change(stored())
      file.writeNow(writeVersioned(format, value))
      return (lastKnown = value)
    } catch (error) {
      throw new Error(`${description} could not be saved: ${causeOf(error)}.`)
    }
  }

  return { read, update }
}
