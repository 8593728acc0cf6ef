import { existsSync, statSync } from 'node:fs'
import { readdir } from 'node:fs/promises'
import { join } from 'node:path'

/** What systems keep at the top of a memory stick. It may not be read, or holds deleted files. */
const SYSTEM_FOLDER =
  /^(System Volume Information|\$RECYCLE\.BIN|lost\+found|\.Trash(es|-\d+)?|\.Spotlight-V100|\.fseventsd|\.TemporaryItems|\.DocumentRevisions-V100)$/i

/** The path of everything in and below a folder, in no order. */
export async function pathsBelow(folder: string): Promise<string[]> {
  const entries = await readdir(folder, { withFileTypes: true })
  const found = entries
    .filter(({ name }) => !SYSTEM_FOLDER.test(name))
    .map(async (entry) => {
      const path = join(folder, entry.name)
      const target = entry.isSymbolicLink() && existsSync(path) ? statSync(path) : entry
      return target.isDirectory() ? [path, ...(await pathsBelow(path))] : [path]
    })
  return (await Promise.all(found)).flat()
}
