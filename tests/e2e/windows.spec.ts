import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { TOOLBAR_HEIGHT } from '../../renderer/services/host'
import { clickScene, expect, root, startAgain, test } from './app'

const boundsOf = async ({ app, page }) =>
  (await app.browserWindow(page)).evaluate((w) => w.getBounds())
const innerSize = (page) => page.evaluate(() => [innerWidth, innerHeight])

function store(folder, name, text) {
  mkdirSync(join(folder, 'data'), { recursive: true })
  writeFileSync(join(folder, 'data', name), text)
}

test('windows come back where they were, and a scene at its own size @long', async ({ launch }) => {
  for (const [args, size] of [
    [[], [900, 500]],
    [
      ['open', 'race'],
      [700, 350 + TOOLBAR_HEIGHT],
    ],
  ]) {
    const first = await launch(...args)
    await first.page.getByRole('main').waitFor()
    await (await first.app.browserWindow(first.page)).evaluate((w) => w.setPosition(210, 140))
    await first.resize(900, 500)
    await expect.poll(() => innerSize(first.page)).toEqual([900, 500])
    const { x, y } = await boundsOf(first)
    await first.app.close()

    const second = await launch(...args)
    await expect.poll(() => boundsOf(second)).toMatchObject({ x, y })
    await expect.poll(() => innerSize(second.page)).toEqual(size)
    await second.app.close()
  }
})

test('a window last seen on a screen that is gone opens on this one', async ({
  launch,
  folder,
}) => {
  const places = { race: { x: 9000, y: -4000, width: 700, height: 380 } }
  store(folder, 'settings.json', JSON.stringify({ version: 1, muted: false, places }))
  const { x, y, width } = await boundsOf(await launch('open', 'race'))
  expect(y).toBeGreaterThanOrEqual(0)
  expect(x + width).toBeLessThanOrEqual(1920)
})

test('version 1 settings and best times open', async ({ launch, folder }) => {
  store(folder, 'settings.json', readFileSync(join(root, 'tests/fixtures/settings-v1.json')))
  store(folder, 'balloon.json', readFileSync(join(root, 'tests/fixtures/balloon-v1.json')))
  const started = await launch('open', 'race')
  await expect(started.page.getByRole('button', { name: 'Unmute' })).toBeVisible()
  await expect.poll(() => boundsOf(started)).toMatchObject({ x: 240, y: 180 })
  const best = await started.page.evaluate(() =>
    globalThis.tickworld.request('bestTime:offer', { params: { growth: 5 }, seconds: 1 }),
  )
  expect(best.value).toBe(31.25)
})

test('a second start goes to the running app, even with a long run @long', async ({
  launch,
  folder,
}) => {
  const { app, page } = await launch()
  await page.getByRole('main').waitFor()
  const run = JSON.parse(readFileSync(join(root, 'tests/fixtures/runs-v1/chase.tickworld')))
  const inputs = Array.from({ length: 5000 }, (_, tick) => ({ tick, type: 'key', key: 'ArrowUp' }))
  writeFileSync(join(folder, 'long.tickworld'), JSON.stringify({ ...run, length: 5000, inputs }))

  const opened = app.waitForEvent('window')
  expect(startAgain(folder, 'open', 'long.tickworld').status).toBe(0)
  await expect((await opened).getByTestId('position')).toContainText('tick 0 of 5000')

  writeFileSync(join(folder, 'bad.tickworld'), 'Dear diary')
  startAgain(folder, 'bad.tickworld')
  await expect(page.getByRole('alert')).toContainText(
    'bad.tickworld could not be opened. It is not a run',
  )
  expect(app.windows()).toHaveLength(2)
})

test('--once runs in a process of its own beside the running app', async ({ launch }) => {
  const running = await launch()
  await running.page.getByRole('main').waitFor()
  const { page, printed } = await launch('open', 'sheep', '--once', '--set', 'speed=20')
  await clickScene(page, 800, 40)
  await expect.poll(printed).toBe('Chip ran 400 px in 20 ticks\n')
  expect(running.app.windows()).toHaveLength(1)
})

test('version 1 study settings open whole', async ({ launch, folder }) => {
  const text = readFileSync(join(root, 'tests/study/fixtures/study-settings-v1.json'), 'utf8')
  store(folder, 'study-settings.json', text)
  const { page } = await launch()
  await page.getByRole('main').waitFor()
  const { value } = await page.evaluate(
    (name) => globalThis.tickworld.request(name),
    'study:getSettings',
  )
  const { study, calibration } = JSON.parse(text)
  expect(value).toMatchObject({ calibration, study: { ...study, showMs: [study.showMs] } })
})
