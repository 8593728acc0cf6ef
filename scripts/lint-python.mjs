// Ruff on the Python that students' programs run on. With --write it formats, too.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join, relative } from 'node:path'
import { PositionEncoding, Workspace } from '@astral-sh/ruff-wasm-nodejs'
import { root } from './setup/run.mjs'

const FOLDER = join(root, 'renderer/programs')
const SETTINGS = {
  'line-length': 100,
  'target-version': 'py313',
  lint: { select: ['E', 'F', 'W', 'B', 'UP', 'ANN', 'RUF', 'SIM', 'C4'], ignore: ['SIM905'] },
}

const ruff = new Workspace(SETTINGS, PositionEncoding.Utf16)
const names = readdirSync(FOLDER, { recursive: true, encoding: 'utf8' })

for (const path of names
  .filter((name) => /(?<!examples.*)\.py$/.test(name))
  .map((name) => join(FOLDER, name))) {
  const text = readFileSync(path, 'utf8')
  const formatted = ruff.format(text)
  /** @type {import('@astral-sh/ruff-wasm-nodejs').Diagnostic[]} */
  const found = ruff.check(formatted)
  const faults = found.map((one) => `${one.start_location.row}: ${one.code} ${one.message}`)
  if (formatted !== text && process.argv.includes('--write')) writeFileSync(path, formatted)
  else if (formatted !== text) faults.push('1: It is not formatted. Run npm run format.')
  for (const fault of faults) console.error(`${relative(root, path)}:${fault}`)
  if (faults.length > 0) process.exitCode = 1
}
