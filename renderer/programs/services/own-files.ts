// A program's folder may hold other programs too. These are the files that belong to it.
import { decodeLenient } from '../../domain/text'
import type { Bytes } from '../../services/host'
import { languageOf } from '../languages'
import { isProgramName, isProvidedLibrary } from './file-names'
import { includedFiles, isNamedIn } from './program-files'
import type { ProgramFiles } from './program-host'

/** The main file and the modules that it imports, however indirectly. */
function modulesOf(main: string, files: ProgramFiles): Map<string, Bytes> {
  const paths = new Set([main])
  const modules = new Map<string, Bytes>()
  for (const path of paths) {
    const bytes = files.get(path)
    if (!bytes || (path !== main && isProvidedLibrary(path))) continue
    modules.set(path, bytes)
    const folder = path.slice(0, path.lastIndexOf('/') + 1)
    for (const imported of languageOf(main)?.importsOf(decodeLenient(bytes)) ?? [])
      for (const one of [imported, folder + imported, imported.replace(/^[^/]*\//, '')])
        paths.add(one)
  }
  return modules
}

export function sourcesOf(main: string, files: ProgramFiles): string[] {
  return [...modulesOf(main, files).values()].map(decodeLenient)
}

/** Its modules, and the pictures and data that they name. */
export function ownFiles(main: string, files: ProgramFiles): Map<string, Bytes> {
  const code = sourcesOf(main, files).join('\n').toLowerCase()
  // A name may be put together, as in "bird" + n + ".gif".
  const isUsed = (path: string): boolean =>
    isNamedIn(code, path) ||
    ['"', "'"].some((quote) =>
      code.includes(quote + path.toLowerCase().replace(/\d*\.\w+$/, '') + quote),
    )
  const data = includedFiles(files).filter(([path]) => !isProgramName(path) && isUsed(path))
  return new Map([...modulesOf(main, files), ...data])
}
