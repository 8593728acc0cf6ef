import { writeRunFile, type SavedRun } from '../../domain/engine/run-file'
import { continues, isPlayed } from '../../domain/engine/scripts'
import { decodeText } from '../../domain/text'
import { causeOf, codeOf } from '../file-errors'
import type { RecordingFiles, StoredFile } from '../host'
import { parseRun } from './run-files'

function recordingError({ name }: StoredFile, error: unknown): Error {
  return new Error(`The run could not be recorded in ${name}: ${causeOf(error)}.`)
}

/** Undefined if the file is new or holds no run. A locked file throws, so it is not taken for new. */
function runIn(file: StoredFile): SavedRun | undefined {
  try {
    return parseRun(file.name, decodeText(file.readNow()))
  } catch (error) {
    if (['', 'ENOENT'].includes(codeOf(error))) return undefined
    throw recordingError(file, error)
  }
}

/** Keeps the file of `--record` up to date. The longest overwritten run is kept in a backup. */
export class Recorder {
  readonly #files: RecordingFiles
  #lastRun: SavedRun | undefined
  #backedUpLength = 0

  constructor(files: RecordingFiles) {
    this.#files = files
    this.#lastRun = runIn(files.file)
  }

  /** Synchronous, since the last call comes as the app quits. Gives a note if it made a backup. */
  record(run: SavedRun): string | undefined {
    const { file, backup } = this.#files
    const lastRun = this.#lastRun
    const isLost = lastRun && isPlayed(lastRun.script) && !continues(run.script, lastRun.script)
    const backsUp = isLost && lastRun.script.length >= this.#backedUpLength
    try {
      if (backsUp) backup.writeNow(writeRunFile(lastRun))
      file.writeNow(writeRunFile(run))
    } catch (error) {
      throw recordingError(file, error)
    }
    this.#lastRun = run
    if (!backsUp) return undefined
    this.#backedUpLength = lastRun.script.length
    return `The run that ${file.name} held is kept as ${backup.name}.`
  }
}
