import { unzipSync, zipSync } from 'fflate'
import { InputError } from '../../renderer/domain/errors'
import { call } from '../../renderer/host/requests'
import { FILE_LIMITS } from '../../renderer/programs/core/limits'
import { isPlainPath } from '../../renderer/programs/core/program-run-file'
import { areSameBytes } from '../../renderer/programs/core/source-text'
import {
  isIgnoredName,
  isProgramName,
  isZipName,
  maxSourceBytes,
  stemOf,
} from '../../renderer/programs/services/file-names'
import { usedFiles } from '../../renderer/programs/services/used-files'
import { readUserFile, saveAs } from '../../renderer/services/files'
import type { Bytes, ReadableFile } from '../../renderer/services/host'
import { notify, notifySaved } from '../../renderer/ui/toasts'
import type { ProgramPageHost } from './ProgramPageHost'

type NamedBytes = [path: string, bytes: Bytes]

const { folderBytes, folderFiles } = FILE_LIMITS
const TOO_MUCH = `A program may have at most ${folderFiles} files, of ${folderBytes / 1e6} MB in all.`

function unzipped(name: string, zip: Bytes): NamedBytes[] {
  let size = 0
  const isWanted = (path: string): boolean =>
    isPlainPath(path) && !path.split('/').some(isIgnoredName)
  try {
    const files = unzipSync(zip, {
      filter({ name: path, originalSize }) {
        if ((size += originalSize) > folderBytes) throw new InputError(TOO_MUCH)
        return isWanted(path)
      },
    })
    return Object.entries(files).map(([path, bytes]) => [path, new Uint8Array(bytes)])
  } catch (error) {
    throw error instanceof InputError ? error : new InputError(`${name} is not a whole zip file.`)
  }
}

/** A zip of the program's folder has that folder around every file. */
function besideMain(files: NamedBytes[], main: string): NamedBytes[] {
  const paths = files.map(([path]) => path)
  const inner = paths.includes(main) ? undefined : paths.find((path) => path.endsWith(`/${main}`))
  const folder = inner?.slice(0, -main.length) ?? ''
  return files.map(([path, bytes]) => [
    path.startsWith(folder) ? path.slice(folder.length) : path,
    bytes,
  ])
}

async function contentsOf(file: ReadableFile, main: string): Promise<NamedBytes[]> {
  // A browser numbers a second download of the same file, with (1) before its extension.
  const name = file.name.replace(/ ?\(\d+\)(?=\.\w+$)/, '') === main ? main : file.name
  if (!isPlainPath(name)) throw new InputError(`Give ${name} a plainer name, and add it again.`)
  const bytes = await readUserFile(file, isProgramName(name) ? maxSourceBytes(name) : folderBytes)
  return isZipName(name) ? besideMain(unzipped(name, bytes), main) : [[name, bytes]]
}

function unusedModules(all: ReadonlyMap<string, Bytes>, main: string): string[] {
  const used = usedFiles(all, main)
  return [...all.keys()].filter((path) => isProgramName(path) && !used.has(path))
}

/** What a student does with the files as a whole. */
export class WorkActions {
  readonly #host: ProgramPageHost
  #writesAtDownload = 0

  constructor(host: ProgramPageHost) {
    this.#host = host
    const message = 'This browser does not keep your work, and you have not downloaded it.'
    host.window.askBeforeClosing(() =>
      host.work.refusedWrites > this.#writesAtDownload ? { message, action: 'Close' } : undefined,
    )
  }

  /** A module that the program does not use is left out, or it could be marked as a second program. */
  async download(): Promise<void> {
    const { work, contents, window } = this.#host
    const { main } = contents.program
    await this.#saveDrafts()
    const all = await work.read()
    const unused = unusedModules(all, main)
    const files = [...all].filter(([path]) => !unused.includes(path))
    const only = files.length === 1 ? all.get(main) : undefined
    const name = only ? main : `${stemOf(main)}.zip`
    await saveAs(window, { title: 'Download', name }, only ?? zipSync(Object.fromEntries(files)))
    this.#writesAtDownload = work.refusedWrites
    notifySaved(name)
    if (unused.length > 0)
      notify('warning', `${name} leaves out ${unused.join(', ')}, which ${main} does not use.`)
  }

  /** Pictures, modules, or the zip that Download gave. */
  async add(chosen: readonly ReadableFile[]): Promise<void> {
    const { work, contents, window } = this.#host
    const { main } = contents.program
    const added = (await Promise.all(chosen.map((file) => contentsOf(file, main)))).flat()
    if (added.length === 0) return
    const before = await work.read()
    const all = new Map([...before, ...added])
    const after = [...all.values()]
    if (
      after.length > folderFiles ||
      after.reduce((sum, { length }) => sum + length, 0) > folderBytes
    )
      throw new InputError(TOO_MUCH)
    const replaced = added.filter(
      ([path, bytes]) => before.has(path) && !areSameBytes(bytes, before.get(path)),
    )
    const message = `This replaces ${replaced.map(([path]) => path).join(', ')} in this page.`
    if (replaced.length > 0 && !(await window.confirm({ message, action: 'Replace' }))) return
    for (const [path, bytes] of added) await work.file(path).write(bytes)
    work.announceChange()
    const paths = added.map(([path]) => path)
    notify('info', `Added ${paths.join(', ')}. Your code can use each by its name.`)
    const unused = unusedModules(all, main).filter((path) => paths.includes(path))
    if (unused.length > 0)
      notify('warning', `This page runs ${main}, which does not use ${unused.join(', ')} yet.`)
  }

  async startOver(): Promise<void> {
    const message =
      'This removes your changes and the files that you added. Download first if you may want them.'
    if (!(await this.#host.window.confirm({ message, action: 'Remove my work' }))) return
    await this.#saveDrafts()
    await this.#host.work.clear()
  }

  /** So that what is handed in is what the editor shows, and what Check has judged. */
  async #saveDrafts(): Promise<void> {
    for (const draft of await call('program:getDrafts')) {
      const { text } = await call('program:saveSource', { draft })
      if (text !== draft.text)
        throw new InputError(
          `${draft.path} was also changed in another tab. Choose a version first.`,
        )
    }
  }
}
