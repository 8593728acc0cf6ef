import { watch } from 'node:fs'
import { lstat, stat } from 'node:fs/promises'
import { basename, dirname, join, resolve } from 'node:path'
import { InputError } from '../../renderer/domain/errors'
import { isProgramName, isZipName, refusalOf } from '../../renderer/programs/services/file-names'
import { causeOf } from '../../renderer/services/file-errors'
import { findHandIns, programAmong } from '../../renderer/programs/services/find-submissions'
import type { HandIn } from '../../renderer/programs/services/program-host'
import { entriesAt, entriesNear } from './entries'

/** An editor may save in several steps. */
const SETTLE_MS = 150

/** The folder is watched, since many editors save by putting a new file in the old one's place. */
function watchFolder(folder: string, onChange: () => void): () => void {
  let timer: NodeJS.Timeout | undefined
  const watcher = watch(folder, () => {
    clearTimeout(timer)
    timer = setTimeout(onChange, SETTLE_MS)
  })
  watcher.on('error', () => watcher.close())
  return () => {
    clearTimeout(timer)
    watcher.close()
  }
}

/** Its folder is listed anew for each read. */
function programAt(path: string, file: string): HandIn {
  const [folder, name] = [dirname(path), basename(path)]
  return {
    student: name,
    file,
    main: programAmong([], name).main,
    read: async () => programAmong(await entriesNear(folder), name).read(),
    watch: (onChange) => watchFolder(folder, onChange),
  }
}

async function find(path: string, given: string): Promise<HandIn[]> {
  const isFolder = (await stat(path)).isDirectory()
  if (!isFolder && isProgramName(path)) {
    if ((await lstat(path)).isSymbolicLink()) throw new Error('it is a link, and not a file')
    return [programAt(path, given)]
  }
  if (!isFolder && !isZipName(path)) throw new Error(refusalOf(path))
  const found = await findHandIns(await entriesAt(path), basename(path))
  const [only, ...others] = found
  if (!only) throw new Error('it holds no Python program')
  // One program in a folder is somebody's work in progress, and so is watched.
  if (others.length === 0 && isFolder && isProgramName(only.file) && !/\.zip\//i.test(only.file))
    return [programAt(join(path, only.file), join(given, only.file))]
  return found.map((handIn) => ({ ...handIn, file: join(given, handIn.file) }))
}

/** The hand-ins in a `.py` file, a folder or a zip. */
export async function handInsAt(given: string, folder = '.'): Promise<HandIn[]> {
  try {
    return await find(resolve(folder, given), given)
  } catch (error) {
    throw new InputError(
      `${basename(resolve(folder, given))} could not be opened: ${causeOf(error)}.`,
    )
  }
}
