import { existsSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { folderOf } from '../programs/submissions'
import { expect as quickly, test } from './app'

const expect = quickly.configure({ timeout: 90_000 })

test('the interpreter’s snapshot is made once, and again if it is damaged @long', async ({
  launch,
  folder,
}) => {
  test.setTimeout(300_000)
  const code = 'import time\ntime.sleep(0.5)\ntime.sleep(0.5)\nprint(6 * 7)'
  const program = join(folderOf(join(folder, 'work'), { 'a.py': code }), 'a.py')
  const stored = join(folder, 'data/snapshots/python')
  const writtenAt = () => (existsSync(stored) ? statSync(stored).mtimeMs : 0)
  async function isStoredByRun(expected) {
    const before = writtenAt()
    const { app, page } = await launch('open', program)
    await expect(page.getByTestId('output')).toHaveText('42')
    await expect.poll(() => writtenAt() !== before).toBe(expected)
    await app.close()
  }
  await isStoredByRun(true)
  await isStoredByRun(false)
  const bytes = readFileSync(stored)
  bytes[bytes.length >> 1] ^= 1
  writeFileSync(stored, bytes)
  await isStoredByRun(true)
})
