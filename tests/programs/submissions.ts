import { execFile } from 'node:child_process'
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { zipSync } from 'fflate'
import { bin, rowsOf } from '../tickworld'

const SPRITES = join(import.meta.dirname, '../../assets/sprites')

export const PICTURES = Object.fromEntries(
  ['knight.gif', 'wizard.gif'].map((name) => [name, readFileSync(join(SPRITES, name))]),
)

/** Writes files, by their paths, and gives the folder. */
export function folderOf(folder, files) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true })
    writeFileSync(join(folder, path), content)
  }
  return folder
}

export function zipOf(files) {
  const pairs = Object.entries(files).map(([path, content]) => [path, Buffer.from(content)])
  return Buffer.from(zipSync(Object.fromEntries(pairs)))
}

/** `tickworld check race`, from this folder and without a display. */
export function checkRace(cwd, ...args) {
  const options = { cwd, env: { ...process.env, DISPLAY: '' } }
  const command = [bin, `--user-data-dir=${join(cwd, '.data')}`, 'check', 'race', ...args]
  return new Promise((resolve) =>
    execFile(process.execPath, command, options, (error, stdout, stderr) =>
      resolve({ status: error?.code ?? 0, stdout, stderr, rows: rowsOf(stdout) }),
    ),
  )
}
