import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { answerQuestions, button, dataFolder, keepStudy, openStudy, tab } from '../study/drive'
import { simulatedClass, writeSessions } from '../study/simulated'
import { expect, test } from './app'

/** The app kills itself as soon as it has replaced the file of decisions. */
function killAfterDeciding({ app }) {
  return app.evaluate(() => {
    const fs = process.getBuiltinModule('node:fs')
    const { fsyncSync } = fs
    fs.fsyncSync = (file) => {
      fsyncSync(file)
      if (fs.fstatSync(file).isDirectory()) process.kill(process.pid, 'SIGKILL')
    }
    process.getBuiltinModule('node:module').syncBuiltinESMExports()
  })
}

test('a new ID and a withdrawal survive a kill, and a renamed group is joined @long', async ({
  launch,
  folder,
}) => {
  test.skip(process.platform === 'win32', 'The kill waits for a folder to be flushed.')
  test.setTimeout(180_000)
  const settings = { name: 'Simulated', groups: [{ name: 'A' }, { name: 'B' }] }
  const [copy] = writeSessions(join(folder, 'stick'), simulatedClass(4, settings)).toReversed()
  keepStudy(folder, settings)
  const names = () => readdirSync(dataFolder(folder))
  const stored = () =>
    names()
      .map((name) => readFileSync(join(dataFolder(folder), name), 'utf8'))
      .join('')
  const leftovers = () => names().filter((name) => !name.endsWith('.jsonl'))

  async function killedDuring(started, action) {
    await killAfterDeciding(started)
    // The kill may come before the click is acknowledged.
    await action().catch((error) => expect(error.message).toMatch(/closed|crashed/))
    await expect.poll(() => started.child.signalCode, { timeout: 30_000 }).toBe('SIGKILL')
  }

  let started = await launch()
  let page = await openStudy(started)
  await tab(page, 'Results')
  await started.chooseFiles(
    ...readdirSync(join(folder, 'stick')).map((name) => join(folder, 'stick', name)),
  )
  await button(page, 'Import data…').click()
  await button(page, 'Rename sim-4').click()
  await page.getByLabel('New ID').fill('corrected')
  await killedDuring(started, () => button(page, 'Rename').click())
  expect(stored()).toContain('sim-4')
  expect(leftovers()).toContainEqual(expect.stringMatching(/\.part$/))

  started = await launch()
  await expect.poll(leftovers).toEqual([])
  expect(stored()).not.toContain('sim-4')
  page = await openStudy(started)
  await tab(page, 'Results')
  await answerQuestions(started, 1)
  await button(page, 'Delete corrected').waitFor()
  await killedDuring(started, () => button(page, 'Delete corrected').click())
  expect(stored()).toContain('corrected')

  started = await launch()
  await expect.poll(leftovers).toEqual([])
  expect(stored()).not.toMatch(/corrected|sim-4/)
  page = await openStudy(started)
  await tab(page, 'Results')
  await answerQuestions(started, 0)
  await started.chooseFiles(copy)
  await button(page, 'Import data…').click()
  await expect(page.getByText('Added 0 trials.')).toBeVisible()
  expect(await started.app.evaluate(() => globalThis.asked)).toEqual([
    expect.stringContaining('was withdrawn'),
  ])

  await tab(page, 'Set up')
  await page.locator('summary', { hasText: 'Groups' }).click()
  await page.getByLabel('Group name').first().fill('Control')
  await page.keyboard.press('Enter')
  const offer = button(page, 'Count “A” as “Control”')
  await expect(offer).toBeVisible()
  await tab(page, 'Run')
  await offer.dblclick()
  await expect(page.locator('#group option')).toHaveText(['Control (1 so far)', 'B (2 so far)'])
  await expect(page.locator('.notice')).toHaveCount(0)
  await tab(page, 'Results')
  await expect(page.getByText('Group “A” counts as “Control”.')).toBeVisible()
})
