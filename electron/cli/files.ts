import { existsSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { InputError, messageOf } from '../../renderer/domain/errors'
import { causeOf } from '../../renderer/services/file-errors'
import { folderAt } from '../disk'
import { complain } from './output'
import { asMeant, patternIn } from './patterns'

/** What a pattern matches. cmd and PowerShell leave that to the program. */
async function matchesOf(place: string): Promise<string[]> {
  const split = existsSync(place) ? undefined : patternIn(place, process.platform)
  if (!split) return [place]
  const { glob } = await import('tinyglobby')
  const matches = await glob(split.pattern, {
    cwd: split.folder,
    onlyFiles: false,
    expandDirectories: false,
    caseSensitiveMatch: false,
  })
  if (matches.length === 0) throw new InputError(`Nothing matches ${place}.`)
  return matches.toSorted().map((match) => join(split.folder, match))
}

/** The files and folders that a name or a pattern stands for. */
export function placesAt(given: string): Promise<string[]> {
  return matchesOf(asMeant(given, process.platform))
}

async function filesIn(place: string, extensions: readonly string[]): Promise<string[]> {
  // Whoever reads a file says what is wrong with it.
  if (!existsSync(place) || !statSync(place).isDirectory()) return [place]
  const all = await folderAt(place)
    .list()
    .catch((error: unknown) => {
      throw new InputError(`${place} could not be read: ${causeOf(error)}.`)
    })
  return (
    all
      .filter(({ name }) => extensions.some((one) => name.toLowerCase().endsWith(one)))
      // macOS leaves a "._" file beside each one on a memory stick, and Office a "~$" one.
      .filter(({ name }) => !/^(\._|~\$)/.test(name))
      .map((file) => file.place)
  )
}

async function filesOf(given: string, extensions: readonly string[]): Promise<string[]> {
  const place = asMeant(given, process.platform)
  const matches = await matchesOf(place)
  const files = (await Promise.all(matches.map((match) => filesIn(match, extensions)))).flat()
  if (files.length === 0)
    throw new InputError(`${place} holds no ${extensions.join(' or ')} files.`)
  return [...new Set(files)]
}

/**
 * The paths that files, folders and patterns stand for. A folder is searched all the way down for
 * these extensions. A place that gives nothing is reported, and stops no other.
 */
export async function filesAt(
  places: readonly string[],
  extensions: readonly string[],
): Promise<string[]> {
  const found: string[][] = []
  for (const place of places) {
    try {
      found.push(await filesOf(place, extensions))
    } catch (error) {
      complain(messageOf(error))
    }
  }
  return found.flat()
}

/** The same, for a command that takes one file. */
export async function oneFileAt(place: string, extensions: readonly string[]): Promise<string> {
  const [file = place, second, ...more] = await filesOf(place, extensions)
  if (second === undefined) return file
  throw new InputError(
    `${place} stands for ${more.length + 2} files, such as ${file} and ${second}. Name one.`,
  )
}
