import { mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { setTimeout } from 'node:timers/promises'
import { expect, onTestFinished, test } from 'vitest'
import { watchFolder } from '../../electron/programs/watch-folder'

test.each([
  ['moved away', (folder) => renameSync(folder, `${folder} old`)],
  ['removed', (folder) => rmSync(folder, { recursive: true })],
])('saves are noticed after the folder was %s and made again @long', async (_how, remove) => {
  const root = mkdtempSync(join(tmpdir(), 'tickworld-watch-'))
  const [folder, file] = [join(root, 'A2'), join(root, 'A2', 'Race.py')]
  mkdirSync(folder)
  let seen
  const stop = watchFolder(folder, () => (seen = readFileSync(file, 'utf8')))
  onTestFinished(() => (stop(), rmSync(root, { recursive: true })))
  await setTimeout(200)
  remove(folder)
  mkdirSync(folder)
  for (const text of ['replaced', 'saved', 'saved again']) {
    writeFileSync(file, text)
    await expect.poll(() => seen, { timeout: 10_000 }).toBe(text)
    await setTimeout(400)
  }
})
