import { lstat, stat } from 'node:fs/promises'
import { basename, dirname, join, resolve } from 'node:path'
import { InputError } from '../../renderer/domain/errors'
import { isProgramName, isZipName, whyNotRun } from '../../renderer/programs/services/file-names'
import { causeOf } from '../../renderer/services/file-errors'
import { findSubmissions, programAmong } from '../../renderer/programs/services/find-submissions'
import type { Submission } from '../../renderer/programs/services/program-host'
import { LANGUAGE_NAMES } from '../../renderer/programs/languages'
import { entriesAt, entriesNear } from './entries'
import { watchFolder } from './watch-folder'

/** Its folder is listed again for each read. */
function programAt(path: string, file: string): Submission {
  const [folder, name] = [dirname(path), basename(path)]
  return {
    student: name,
    file,
    main: programAmong([], name).main,
    read: async () => programAmong(await entriesNear(folder), name).read(),
    watch: (onChange) => watchFolder(folder, onChange),
  }
}

async function find(path: string, given: string): Promise<Submission[]> {
  const isFolder = (await stat(path)).isDirectory()
  if (!isFolder && isProgramName(path)) {
    if ((await lstat(path)).isSymbolicLink()) throw new Error('it is a link, and not a file')
    return [programAt(path, given)]
  }
  if (!isFolder && !isZipName(path)) throw new Error(whyNotRun(path))
  const found = await findSubmissions(await entriesAt(path), basename(path))
  const [only, ...others] = found
  if (!only) throw new Error(`it holds no ${LANGUAGE_NAMES} program`)
  // One program in a folder is somebody's work in progress, and so is watched.
  if (others.length === 0 && isFolder && isProgramName(only.file) && !/\.zip\//i.test(only.file))
    return [programAt(join(path, only.file), join(given, only.file))]
  return found.map((submission) => ({ ...submission, file: join(given, submission.file) }))
}

/** The submissions in a program file, a folder or a zip. */
export async function findSubmissionsAt(given: string, folder = '.'): Promise<Submission[]> {
  try {
    return await find(resolve(folder, given), given)
  } catch (error) {
    throw new InputError(
      `${basename(resolve(folder, given))} could not be opened: ${causeOf(error)}.`,
    )
  }
}
