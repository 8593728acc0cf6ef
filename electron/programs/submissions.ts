import { lstat, readFile, stat } from 'node:fs/promises'
import { basename, dirname, join, resolve } from 'node:path'
import { isProgramRun, isRunFileName, RUN_LIMITS } from '../../renderer/domain/engine/run-file'
import { InputError } from '../../renderer/domain/errors'
import { isProgramName, isZipName, whyNotRun } from '../../renderer/programs/services/file-names'
import { causeOf } from '../../renderer/services/file-errors'
import { findSubmissions, programAmong } from '../../renderer/programs/services/find-submissions'
import type { FindOptions, Submission } from '../../renderer/programs/services/program-host'
import { LANGUAGE_NAMES } from '../../renderer/programs/languages'
import { submissionOfRun } from '../../renderer/programs/services/saved-runs'
import { recognised, renamed } from '../../renderer/programs/services/source-files'
import { readText } from '../../renderer/services/files'
import type { Folder, ReadableFile } from '../../renderer/services/host'
import { fileAt, folderAt } from '../disk'
import { entriesAt, entriesNear } from './entries'
import { sourceFolderAt } from './source-folder'
import { watchFolder } from './watch-folder'

/** Its folder is listed again for each read. */
function programAt(path: string, file: string, meant?: string): Submission {
  const [folder, name] = [dirname(path), basename(path)]
  const { main } = programAmong([], name, meant)
  return {
    student: name,
    file,
    main,
    sourceFolder: sourceFolderAt(folder, name, main),
    read: async () => programAmong(await entriesNear(folder), name, meant).read(),
    watch: (onChange) => watchFolder(folder, onChange),
  }
}

async function savedRunAt(path: string, file: string): Promise<Submission> {
  const text = await readText(fileAt(path), RUN_LIMITS.bytes)
  if (!isProgramRun(text))
    throw new InputError(`${basename(path)} could not be opened: it is not a program’s run.`)
  return { ...submissionOfRun(basename(path), text), file }
}

/** The name under which a file runs, if it is a program. */
async function programNameOf(path: string, size: number): Promise<string | undefined> {
  const entry = await recognised(
    renamed({ path: basename(path), size, read: () => readFile(path) }),
  )
  return isProgramName(entry.path) ? entry.path : undefined
}

async function find(path: string, given: string, options: FindOptions): Promise<Submission[]> {
  const stats = await stat(path)
  const isFolder = stats.isDirectory()
  const meant = stats.isFile() ? await programNameOf(path, stats.size) : undefined
  if (meant) {
    if ((await lstat(path)).isSymbolicLink()) throw new Error('it is a link, and not a file')
    return [programAt(path, given, meant)]
  }
  if (!isFolder && !isZipName(path)) throw new Error(whyNotRun(path))
  const entries = await entriesAt(path, options.zipEncoding)
  const found = await findSubmissions(entries, basename(path), options.assignment)
  const [only, ...others] = found
  if (!only) throw new Error(`it holds no ${LANGUAGE_NAMES} program`)
  // One program in a folder is somebody's work in progress, and so is watched.
  const isOnDisk = isFolder && !only.account && !/\.zip\//i.test(only.file)
  if (others.length === 0 && isOnDisk && isProgramName(only.file))
    return [programAt(join(path, only.file), join(given, only.file))]
  return found.map((submission) => ({ ...submission, file: join(given, submission.file) }))
}

/** The submissions in a program file, a saved run, a folder or a zip. */
export async function findSubmissionsAt(
  given: string,
  options: FindOptions = {},
): Promise<Submission[]> {
  const path = resolve(options.folder ?? '.', given)
  if (isRunFileName(path)) return [await savedRunAt(path, given)]
  try {
    return await find(path, given, options)
  } catch (error) {
    throw new InputError(`${basename(path)} could not be opened: ${causeOf(error)}.`)
  }
}

export function locate(path: string): { file: ReadableFile; folder: Folder } {
  return { file: fileAt(path), folder: folderAt(dirname(path)) }
}
