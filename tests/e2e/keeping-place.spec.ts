import { spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { chmodSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { clickScene, expect, root, scene, status, test } from './app'

const position = (page) => page.getByTestId('position')
const button = (page, name) => page.getByRole('button', { name, exact: true })
const frames = (page, count) =>
  page.evaluate(async (left) => {
    while (left--) await new Promise(requestAnimationFrame)
  }, count)

test('a paused run stays paused behind Help and Pictures', async ({ launch }) => {
  const { page } = await launch('open', 'chase')
  await button(page, 'Workbench').click()
  await page.getByLabel('Timeline').fill('0')
  await button(page, 'Step forward').click()
  for (const name of ['Help', 'Pictures']) {
    await button(page, name).click()
    await expect(page.getByRole('heading', { name, exact: true })).toBeVisible()
    await frames(page, 10)
    await expect(position(page)).toContainText('tick 1 of')
  }
  await button(page, 'Close the panel').click()
  await expect(page.getByRole('heading', { name: 'Workbench' })).toBeVisible()
})

test('the chase waits behind the Save dialog @desktop', async ({ launch }) => {
  const { app, page, menu } = await launch('open', 'chase')
  await button(page, 'Workbench').click()
  await app.evaluate(({ dialog }) => {
    dialog.showSaveDialog = () => new Promise((resolve) => (globalThis.answer = resolve))
  })
  await menu('Save Run')
  await expect.poll(() => app.evaluate(() => 'answer' in globalThis)).toBe(true)
  await frames(page, 30)
  const before = await position(page).textContent()
  await frames(page, 30)
  await expect(position(page)).toHaveText(before)
  await app.evaluate(() => globalThis.answer({ canceled: true }))
  await expect(position(page)).not.toHaveText(before)
})

test('Enter and Space click the scene after Mute, and after a panel has closed', async ({
  launch,
}) => {
  const { page, menu } = await launch('open', 'race', '--set', 'distance=5')
  await button(page, 'Mute').click()
  await page.keyboard.press('Enter')
  await expect(status(page)).toContainText('Click for a new race')
  await menu('Workbench')
  await page.getByLabel('Seed').focus()
  await menu('Workbench')
  await expect(scene(page)).toBeFocused()
  await page.keyboard.press('Space')
  await expect(status(page)).toContainText('The horses are ready')
})

test('a panel keeps the size and the place that the user chose @desktop', async ({ launch }) => {
  const { app, page, menu } = await launch('open', 'race')
  await scene(page).waitFor()
  const window = await app.browserWindow(page)
  const bounds = () => window.evaluate((one) => one.getBounds())
  const set = async (change) => {
    await window.evaluate((one, to) => one.setBounds(to), change)
    await expect.poll(bounds).toMatchObject(change)
    await frames(page, 10)
  }
  await set({ x: 1100, y: 200 })
  const plain = await bounds()
  await menu('Workbench')
  await expect.poll(async () => (await bounds()).x).toBeLessThan(1000)
  await frames(page, 10)
  await set({ height: (await bounds()).height + 150 })
  await menu('Workbench')
  await expect.poll(bounds).toEqual({ ...plain, height: plain.height + 150 })
})

test('a double click on a card opens one window @desktop', async ({ launch }) => {
  const { app, page } = await launch()
  const opened = app.waitForEvent('window')
  await page.getByRole('button', { name: /^Horse Race/ }).dblclick()
  await scene(await opened).waitFor()
  expect(await app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows().length)).toBe(2)
})

test('an action waits for a refused value, and closing keeps what is typed @desktop', async ({
  launch,
  folder,
}) => {
  const path = join(folder, 'r.tickworld')
  const { app, page } = await launch('open', 'race', '--seed', '1', '--record', path)
  await button(page, 'Workbench').click()
  await page.getByRole('tab', { name: 'Parameters' }).click()
  const distance = page.getByRole('textbox', { name: 'Distance' })
  await distance.fill('5000')
  await button(page, 'New seed').click()
  await clickScene(page, 300, 200)
  await expect(page.getByRole('alert')).toContainText('Fix it first')
  await expect(distance).toBeFocused()
  await distance.fill('1350')
  await app.close()
  expect(JSON.parse(readFileSync(path, 'utf8'))).toMatchObject({
    seed: 1,
    params: { distance: 1350 },
    inputs: [],
  })
})

test('the keys work on a Russian layout, and with Option', async ({ launch }) => {
  const { page } = await launch('open', 'chase')
  await scene(page).dispatchEvent('keydown', { key: 'т', code: 'KeyN' })
  await expect(status(page)).toContainText('It is night')
  await scene(page).dispatchEvent('keydown', { key: '[', code: 'Digit5', altKey: true })
  await expect(page.getByLabel('Speed', { exact: true })).toHaveValue('0.5')
})

test.describe('a data folder that will not do @desktop', () => {
  test.skip(process.platform !== 'linux', 'It takes Linux’s permissions')
  const start = (data) => [
    process.env.TICKWORLD_TEST_ELECTRON,
    root,
    '--no-sandbox',
    `--user-data-dir=${data}`,
  ]

  test('one that cannot be made is refused', ({ folder }) => {
    writeFileSync(join(folder, 'file'), '')
    const [command, ...args] = start(join(folder, 'file', 'data'))
    const { status: code, stderr } = spawnSync(command, args, { encoding: 'utf8', timeout: 30_000 })
    expect([code, stderr]).toEqual([1, expect.stringContaining('could not be made')])
  })

  test('one that is read-only is told, and the window opens', async ({ folder }) => {
    mkdirSync(join(folder, 'data'))
    chmodSync(join(folder, 'data'), 0o555)
    // Root may write anywhere, until it gives up that power.
    const powerless = process.getuid() === 0 ? ['setpriv', '--bounding-set=-dac_override'] : []
    const [command, ...args] = [...powerless, ...start(join(folder, 'data')), 'open', 'sheep']
    const child = spawn(command, args)
    let said = ''
    child.stderr.on('data', (chunk) => (said += chunk))
    try {
      await expect.poll(() => said).toMatch(/cannot be stored in .*: permission was denied/)
      await expect
        .poll(() => spawnSync('xdotool', ['search', '--name', 'Cheap Sheep']).status)
        .toBe(0)
    } finally {
      child.kill()
      await once(child, 'exit')
    }
  })
})
