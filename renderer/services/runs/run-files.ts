import { RUN_LIMITS, type SavedRun } from '../../domain/engine/run-file'
import { readRunFile } from '../../domain/engine/run-reader'
import { InputError, messageOf } from '../../domain/errors'
import { findSimulation } from '../../simulations'
import { readText } from '../files'
import type { ReadableFile } from '../host'

export function parseRun(name: string, text: string): SavedRun {
  try {
    return readRunFile(text, findSimulation)
  } catch (error) {
    throw new InputError(`${name} could not be opened. ${messageOf(error)}`)
  }
}

export async function loadRun(file: ReadableFile): Promise<SavedRun> {
  return parseRun(file.name, await readText(file, RUN_LIMITS.bytes))
}
