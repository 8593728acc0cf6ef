import {
  closeSync,
  fstatSync,
  fsyncSync,
  mkdirSync,
  openSync,
  readSync,
  writeFileSync,
} from 'node:fs'
import { dirname } from 'node:path'

function withFile(path: string, flags: string, work: (file: number) => void): void {
  const file = openSync(path, flags)
  try {
    work(file)
    fsyncSync(file)
  } finally {
    closeSync(file)
  }
}

/** Adds lines to a file, and returns only once they are on the disk. */
export function appendLines(path: string, lines: string): void {
  mkdirSync(dirname(path), { recursive: true })
  let isNew = false
  withFile(path, 'a+', (file) => {
    const { size } = fstatSync(file)
    const last = Buffer.from('\n')
    isNew = size === 0
    if (!isNew) readSync(file, last, 0, 1, size - 1)
    // A torn line is closed first, or it would take the next one with it.
    writeFileSync(file, last.toString() === '\n' ? lines : `\n${lines}`)
  })
  // A new file's name is in its folder, which Windows does not let us flush.
  if (isNew && process.platform !== 'win32') withFile(dirname(path), 'r', () => {})
}
