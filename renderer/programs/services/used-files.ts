// Tells a program's own files from the others that happen to lie in its folder.
import type { Bytes } from '../../services/host'
import { decodeSourceText } from '../core/source-text'
import { languageOf } from '../languages'
import { folderOf, isProgramName, isProvidedLibrary, nameOf, stemOf } from './file-names'
import { includedFiles } from './program-files'
import type { ProgramFiles } from './program-host'

const PICTURE = /\.(gif|png|p[pg]m|jpe?g)$/i
const TEXT = /\.(txt|csv|tsv|json|dat)$/i

const folded = (text: string): string => text.normalize().toLowerCase()
const escaped = (text: string): string => folded(text).replace(/[^\p{L}\d]/gu, escapeCharacter)
const escapeCharacter = (one: string): string => `\\u{${one.codePointAt(0)?.toString(16)}}`

/** Whether the text names a file, in full or with a number or its extension still to be added. */
function names(text: string, path: string): boolean {
  const has = (pattern: string): boolean => new RegExp(pattern, 'u').test(text)
  if (has(`(?<![\\p{L}\\d_-])${escaped(nameOf(path))}(?![\\p{L}\\d])`)) return true
  if (isProgramName(path)) return has(`["']${escaped(stemOf(path))}["']`)
  const extension = escaped(nameOf(path).slice(stemOf(path).length))
  const isComputed = extension !== '' && has(`(["'}*]|%\\d*[ds])${extension}["']`)
  const start = escaped(stemOf(path).replace(/\d+$/, ''))
  if (isComputed && (PICTURE.test(path) || (start && has(`["'/]${start}["'{%]`)))) return true
  // The program may list a folder of pictures.
  const folder = escaped(nameOf(folderOf(path).slice(0, -1)))
  return PICTURE.test(path) && folder !== '' && has(`["'/]${folder}[/\\\\]*["']`)
}

/**
 * The main file, and then whatever a used file imports or names. `typed` is what the user typed
 * into the program, which may be a file's name too.
 */
export function usedFiles(all: ProgramFiles, main: string, typed = ''): Map<string, Bytes> {
  const files = includedFiles(all)
  const used = new Map(files.filter(([path]) => path === main))
  const codeOf = (path: string): string =>
    decodeSourceText(all.get(path) ?? new Uint8Array(), languageOf(path)).text
  const program = { main, paths: files.map(([path]) => path), codeOf }
  for (const user of used.keys()) {
    const language = languageOf(user)
    if (!language && !TEXT.test(user)) continue
    const code = codeOf(user)
    const text = folded(user === main ? `${code}\n${typed}` : code)
    const imported = new Set(language?.importsOf(code).map((path) => folded(nameOf(path))))
    const loaded = language?.loadsWith?.(user, program) ?? []
    const isPart = (path: string): boolean =>
      language !== undefined &&
      languageOf(path) === language &&
      (imported.has(folded(nameOf(path))) || loaded.includes(path))
    for (const [path, other] of files)
      if (!used.has(path) && (isPart(path) || names(text, path))) used.set(path, other)
  }
  return used
}

/** The text of the main file, and of the modules of its own that it uses. */
export function sourcesOf(main: string, all: ProgramFiles): string[] {
  return [...usedFiles(all, main)]
    .filter(([path]) => path === main || (isProgramName(path) && !isProvidedLibrary(nameOf(path))))
    .map(([, bytes]) => decodeSourceText(bytes, languageOf(main)).text)
}
