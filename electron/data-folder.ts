import { resolve } from 'node:path'
import { app } from 'electron'
import { InputError } from '../renderer/domain/errors'
import { causeOf } from '../renderer/services/file-errors'
import type { Folder } from '../renderer/services/host'
import { portableFolder } from './portable'
import { makeFolder } from './replace-file'

/** The portable exe's own working folder is deleted on exit, with all that was saved there. */
export function leaveTemporaryFolder(): void {
  const folder = portableFolder(process.env)
  if (!folder) return
  process.chdir(folder)
  const named = app.commandLine.getSwitchValue('user-data-dir')
  if (named) app.setPath('userData', resolve(named))
}

/** Electron ignores a `--user-data-dir` that it cannot make, and uses the usual folder. */
export function checkNamedDataFolder(): void {
  const named = app.commandLine.getSwitchValue('user-data-dir')
  try {
    if (named) makeFolder(named)
  } catch (error) {
    throw new InputError(`The data folder ${named} could not be made: ${causeOf(error)}.`)
  }
}

/** The message for the user, if the data folder cannot be written. */
export function storageErrorOf(data: Folder): string | undefined {
  const probe = data.file(`probe-${process.pid}`)
  try {
    probe.writeNow('Can anything be stored here?')
    probe.removeNow()
    return undefined
  } catch (error) {
    return `Settings, pictures and trials cannot be stored in ${data.path}: ${causeOf(error)}.`
  }
}
