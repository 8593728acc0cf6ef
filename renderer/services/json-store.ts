import { textOf } from '../domain/text'
import { readVersioned, writeVersioned, type Contents, type Format } from '../domain/versioned'
import { causeOf, codeOf } from './file-errors'
import type { Host } from './host'

export interface JsonStore<Value> {
  read(): Value
  update(change: (value: Value) => Value): Value
}

interface StoreOptions<Value> {
  readonly name: string
  /** Throws where the contents will not do. */
  readonly schema: { parse(contents: Contents): Value }
  readonly initial: Value
  readonly migrations?: Format['migrations']
}

/**
 * A small versioned file in the app's data. It is read afresh each time, since a `--once` process
 * may share it. One that is damaged, or from a newer version, is set aside and never overwritten.
 */
export function jsonStore<Value extends object>(
  host: Host,
  { name, schema, initial, migrations = [] }: StoreOptions<Value>,
): JsonStore<Value> {
  const file = host.data.file(name)
  const format = { noun: 'settings file', migrations }

  function setAside(): void {
    const aside = `${name}.${Date.now()}.unreadable`
    try {
      file.renameNow(aside)
      host.warn(
        `${name} was damaged or from a newer version, so the defaults apply. It is kept as ${aside}.`,
      )
    } catch (error) {
      host.warn(`${name} could not be read, so the defaults apply: ${causeOf(error)}.`)
    }
  }

  function read(): Value {
    try {
      return schema.parse(readVersioned(format, textOf(file.readNow())))
    } catch (error) {
      if (codeOf(error) !== 'ENOENT') setAside()
      return initial
    }
  }

  function update(change: (value: Value) => Value): Value {
    const value = change(read())
    try {
      file.writeNow(writeVersioned(format, value))
    } catch (error) {
      throw new Error(`${name} could not be saved: ${causeOf(error)}.`)
    }
    return value
  }

  return { read, update }
}
