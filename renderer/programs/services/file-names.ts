// What the names of submitted files mean.
import { FILE_LIMITS } from '../core/limits'
import { EXTENSIONS, languageOf, LANGUAGES } from '../languages'

const IGNORED = new Set([
  '__MACOSX',
  'node_modules',
  ...LANGUAGES.flatMap((one) => one.ignoredFolders),
])

export const nameOf = (path: string): string => path.slice(path.lastIndexOf('/') + 1)
export const folderOf = (path: string): string => path.slice(0, path.lastIndexOf('/') + 1)
export const stemOf = (path: string): string => nameOf(path).replace(/(\.\w{1,5})+$/, '')
export const isProgramName = (name: string): boolean => languageOf(name) !== undefined
export const isZipName = (name: string): boolean => /\.zip$/i.test(name)
/** Only its text can tell whether such a file is a program. */
export const isBareName = (name: string): boolean => !/\.(?!txt$)[a-z]\w{0,9}$/i.test(nameOf(name))

/** The extension of an archive that Tickworld cannot unpack. */
export function otherArchiveOf(name: string): string | undefined {
  return /\.(7z|rar|tar|tgz|(tar\.)?(gz|bz2|xz|zst))$/i.exec(name)?.[0].toLowerCase()
}

/** Notepad and TextEdit add .txt to the name that a program is saved under. */
export function withoutAddedTxt(name: string): string {
  const typed = name.replace(/\.txt$/i, '')
  return isProgramName(typed) ? typed : name
}

/** Whether the runtime replaces this file with a library of its own. */
export function isProvidedLibrary(name: string): boolean {
  return languageOf(name)?.providesLibrary(name) ?? false
}

/** Whether this feature opens a file, or else explains why it cannot. `text` is its beginning. */
export function isSubmissionFile(name: string, text: string): boolean {
  const isArchive = isZipName(name) || otherArchiveOf(name) !== undefined
  const isRecognised = isBareName(name) && LANGUAGES.some((one) => one.recognises?.(text))
  return isProgramName(withoutAddedTxt(name)) || isArchive || isRecognised
}

/** What systems, editors and installers leave among a person's own files. */
export function isIgnoredName(name: string): boolean {
  return /^\../.test(name) || IGNORED.has(name)
}

export function maxSourceBytes(name: string): number {
  return languageOf(name)?.maxFileBytes ?? FILE_LIMITS.codeBytes
}

export function whyNotRun(name: string): string {
  const archive = otherArchiveOf(name)
  if (archive) return `it is a ${archive} archive, and only zips are unpacked`
  return `it is not a ${EXTENSIONS} file, a folder or a zip`
}
