import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { InputError, messageOf } from '../../renderer/domain/errors'
import { alternatives } from '../../renderer/domain/words'
import { causeOf } from '../../renderer/services/file-errors'
import { folderAt, isFolder } from '../disk'
import { printError } from './output'
import { withoutStrayQuote, splitPattern } from './patterns'

/** What a pattern matches. cmd and PowerShell leave that to the program. */
async function matchesOf(path: string): Promise<string[]> {
  const split = existsSync(path) ? undefined : splitPattern(path, process.platform)
  if (!split) return [path]
  const { glob } = await import('tinyglobby')
  const matches = await glob(split.pattern, {
    cwd: split.folder,
    onlyFiles: false,
    expandDirectories: false,
    caseSensitiveMatch: false,
  })
  if (matches.length === 0) throw new InputError(`Nothing matches ${path}.`)
  return matches.toSorted().map((match) => join(split.folder, match))
}

/** The files and folders that a name or a pattern stands for. */
export function expandPattern(given: string): Promise<string[]> {
  return matchesOf(withoutStrayQuote(given, process.platform))
}

async function filesIn(path: string, extensions: readonly string[]): Promise<string[]> {
  // A missing file is reported later, by the code that reads it.
  if (!isFolder(path)) return [path]
  const all = await folderAt(path)
    .list()
    .catch((error: unknown) => {
      throw new InputError(`${path} could not be read: ${causeOf(error)}.`)
    })
  return (
    all
      .filter(({ name }) => extensions.some((one) => name.toLowerCase().endsWith(one)))
      // macOS leaves a "._" file beside each one on a memory stick, and Office a "~$" one.
      .filter(({ name }) => !/^(\._|~\$)/.test(name))
      .map((file) => file.path)
  )
}

async function filesOf(given: string, extensions: readonly string[]): Promise<string[]> {
  const path = withoutStrayQuote(given, process.platform)
  const matches = await matchesOf(path)
  const files = (await Promise.all(matches.map((match) => filesIn(match, extensions)))).flat()
  if (files.length === 0)
    throw new InputError(`${path} holds no ${alternatives(extensions)} files.`)
  return [...new Set(files)]
}

/**
 * The paths that files, folders and patterns stand for. A folder is searched all the way down for
 * these extensions. A path that matches nothing is reported, and the others are still searched.
 */
export async function filesAt(
  paths: readonly string[],
  extensions: readonly string[],
): Promise<string[]> {
  const found: string[][] = []
  for (const path of paths) {
    try {
      found.push(await filesOf(path, extensions))
    } catch (error) {
      printError(messageOf(error))
    }
  }
  return found.flat()
}
