import {
  closeSync,
  existsSync,
  fstatSync,
  fsyncSync,
  readSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs'
import { dirname } from 'node:path'
import fs from 'stubborn-fs'
import { BRIEFLY, makeFolderOf } from './replace-file'

function withFile(path: string, flags: string, work: (file: number) => void): void {
  const file = fs.retry.openSync(BRIEFLY)(path, flags)
  try {
    work(file)
    fsyncSync(file)
  } finally {
    closeSync(file)
  }
}

/** Adds lines to a file, and returns only once they are on the disk. */
export function appendLines(path: string, lines: string): void {
  const unmakeFolders = makeFolderOf(path)
  // A file that cannot be looked at just now is not new, and must not be removed below.
  const isNew = !statSync(path, { throwIfNoEntry: false })
  try {
    withFile(path, 'a+', (file) => {
      const { size } = fstatSync(file)
      const last = Buffer.from('\n')
      if (size > 0) readSync(file, last, 0, 1, size - 1)
      // A torn line is closed first, or it would take the next one with it.
      writeFileSync(file, last.toString() === '\n' ? lines : `\n${lines}`)
    })
  } catch (error) {
    if (isNew && existsSync(path)) rmSync(path)
    unmakeFolders()
    throw error
  }
  // A new file's name is in its folder, which Windows does not let us flush.
  if (isNew && process.platform !== 'win32') withFile(dirname(path), 'r', () => {})
}
