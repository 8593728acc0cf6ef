import { existsSync } from 'node:fs'
import { open } from 'node:fs/promises'
import { join } from 'node:path'
import type { SourceFolder } from '../../renderer/programs/services/program-host'
import { fileAt } from '../disk'

/** The folder of a program whose main file is `name` on the disk, and `main` to the program. */
export function sourceFolderAt(folder: string, name: string, main: string): SourceFolder {
  /** The disk may spell a name decomposed, or with the .txt that an editor added. */
  function realPathOf(path: string): string {
    if (path === main) return join(folder, name)
    const spellings = [path, path.normalize(), path.normalize('NFD'), `${path}.txt`]
    return spellings.map((one) => join(folder, one)).find(existsSync) ?? join(folder, path)
  }

  return {
    path: folder,
    file(path) {
      const file = fileAt(realPathOf(path))
      return {
        ...file,
        async write(content) {
          // Replacing a file needs only the folder's permission, and would pass over the file's.
          if (existsSync(file.path)) await (await open(file.path, 'r+')).close()
          await file.write(content)
        },
      }
    },
  }
}
