import { copyFileSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { rowsOf, tickworld } from '../tickworld'
import { clickScene, expect, root, status, test } from './app'
import { axeViolations } from './axe'

const fixture = (id) => join(root, `tests/fixtures/runs-v1/${id}.tickworld`)
const position = (page) => page.getByTestId('position')
const button = (page, name) => page.getByRole('button', { name, exact: true })
const bar = (page) => page.getByRole('region', { name: 'Replay' })

function endlessChase(folder, length) {
  const path = join(folder, 'chase.tickworld')
  const saved = JSON.parse(readFileSync(fixture('chase'), 'utf8'))
  writeFileSync(path, JSON.stringify({ ...saved, params: {}, inputs: [], length }))
  return path
}

test('a click plays an opened race, and taking it over can be undone', async ({ launch }) => {
  const { page } = await launch('open', fixture('race'))
  await expect(bar(page)).toContainText('race.tickworld')
  await clickScene(page, 300, 200)
  await expect(bar(page)).toContainText('The recording ends here.')
  await expect(position(page)).toContainText('tick 46 of 46')
  await expect(page.getByRole('img', { name: 'A result' })).toBeVisible()
  expect(await axeViolations(page)).toEqual([])

  await page.getByLabel('Timeline').fill('0')
  await button(page, 'Take over').click()
  await page.keyboard.press('Enter')
  await expect(position(page)).toContainText('tick 0 of 0')
  await button(page, 'Undo').click()
  await expect(position(page)).toContainText('tick 0 of 46')
  await page.keyboard.press('Control+z')
  await expect(bar(page)).toContainText('race.tickworld')
})

test('an arrow key plays an opened chase, which stops where it was saved', async ({
  launch,
  folder,
}) => {
  const path = endlessChase(folder, 78)
  const { page } = await launch('open', path)
  await expect(position(page)).toContainText('tick 0 of 78')
  await page.keyboard.press('ArrowLeft')
  await expect(position(page)).toContainText('tick 78 of 78')
  await expect(page.getByRole('img', { name: 'The end of the recording' })).toBeVisible()
  await button(page, 'Close the panel').click()
  await expect(bar(page)).toContainText('The recording ends here.')
  await expect(status(page)).toHaveText(rowsOf(tickworld('replay', path).stdout)[0].description)
})

test('a restart can be undone, and costs a --record file nothing @desktop @long', async ({
  launch,
  folder,
}) => {
  const path = join(folder, 'mine.tickworld')
  copyFileSync(fixture('chase'), path)
  const original = readFileSync(path, 'utf8')
  const { app, page } = await launch('open', path, '--record', path)
  await button(page, 'Restart').click()
  await expect(page.getByText('is kept as mine.tickworld.bak')).toBeVisible()
  await button(page, 'Undo: Restart').click()
  await expect.poll(() => readFileSync(path, 'utf8')).toBe(original)
  await button(page, 'New seed').dblclick()
  await app.close()
  expect(readFileSync(`${path}.bak`, 'utf8')).toBe(original)
})

test('the click that ends --once leaves the result in the record @desktop', async ({
  launch,
  folder,
}) => {
  const path = join(folder, 'r.tickworld')
  const sets = ['--seed', '7', '--set', 'dice=1,2', '--set', 'distance=1']
  const live = await launch('open', 'race', '--once', ...sets, '--record', path)
  await clickScene(live.page, 1, 1)
  await expect(status(live.page)).toContainText('Tie')
  await clickScene(live.page, 1, 1).catch(() => {})
  await expect.poll(() => live.child.exitCode).toBe(0)
  expect(rowsOf(tickworld('replay', path).stdout)).toMatchObject([
    { finished: 'true', winner: 'tie', ticks: '1' },
  ])
})

test('a run past ten hours is saved up to the present tick @desktop', async ({
  launch,
  folder,
}) => {
  const { app, page, menu, chooseSavePath } = await launch('open', endlessChase(folder, 2_160_000))
  await page.getByLabel('Timeline').fill('2160000')
  await button(page, 'Take over').click()
  await button(page, 'Step forward').click()
  await page.getByLabel('Timeline').fill('5000')
  await app.evaluate(({ dialog }) => {
    dialog.showMessageBox = async (_window, { message }) => ({
      response: Number(message.endsWith('up to tick 5,000?')),
    })
  })
  await chooseSavePath(join(folder, 'part.tickworld'))
  await menu('Save Run')
  await expect(page.getByText('Saved part.tickworld')).toBeVisible()
  expect(JSON.parse(readFileSync(join(folder, 'part.tickworld'), 'utf8')).length).toBe(5000)
})

test('ticks as CSV shows its progress, can be cancelled, and is not closed on unasked @desktop', async ({
  launch,
  folder,
}) => {
  const { app, page, menu, chooseSavePath } = await launch('open', endlessChase(folder, 600_000))
  await chooseSavePath(join(folder, 'ticks.csv'))
  await app.evaluate(({ dialog }) => {
    dialog.showMessageBox = async (_window, { message }) => (
      (globalThis.asked = message),
      { response: 0 }
    )
  })
  await expect(position(page)).toBeVisible()
  await menu('Export Ticks')
  await expect
    .poll(() => page.getByRole('progressbar').evaluate((one) => one.value))
    .toBeGreaterThan(0)
  await (await app.browserWindow(page)).evaluate((window) => window.close())
  await expect
    .poll(() => app.evaluate(() => globalThis.asked))
    .toContain('ticks.csv is still being written')
  await button(page, 'Cancel the export').click()
  await expect(page.getByText('Nothing was saved')).toBeVisible()
  expect(existsSync(join(folder, 'ticks.csv'))).toBe(false)
  expect(readdirSync(folder).toSorted()).toEqual(['chase.tickworld', 'data'])
})
