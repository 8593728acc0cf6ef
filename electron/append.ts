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
import fs from 'stubborn-fs'
import { RETRY, flushFolderOf, makeFolderOf } from './replace-file'

function withFile(path: string, work: (file: number) => void): void {
  const file = fs.retry.openSync(RETRY)(path, 'a+')
  try {
    work(file)
    fsyncSync(file)
  } finally {
    closeSync(file)
  }
}

/** Adds lines to a file, and returns only once they are on the disk. */
export function appendLines(path: string, lines: string): void {
  const removeNewFolders = makeFolderOf(path)
  // A file that cannot be looked at just now is not new, and must not be removed below.
  const isNew = !statSync(path, { throwIfNoEntry: false })
  try {
    withFile(path, (file) => {
      const { size } = fstatSync(file)
      const last = Buffer.from('\n')
      if (size > 0) readSync(file, last, 0, 1, size - 1)
      // A half-written last line is ended first, or it would corrupt the next one.
      writeFileSync(file, last.toString() === '\n' ? lines : `\n${lines}`)
    })
  } catch (error) {
    if (isNew && existsSync(path)) rmSync(path)
    removeNewFolders()
    throw error
  }
  if (isNew) flushFolderOf(path)
}
