import { spawnSync } from 'node:child_process'
import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { _electron } from '@playwright/test'
import { clickScene, expect, root, scene, test } from './app'

const executablePath = process.env.TICKWORLD_TEST_ELECTRON

test('a run that is double-clicked on macOS opens alone', ({ folder }) => {
  const env = {
    ...process.env,
    DOUBLE_CLICKED: join(root, 'tests/fixtures/runs-v1/race.tickworld'),
  }
  const finder = ['-r', join(import.meta.dirname, 'finder.cjs')]
  const args = ['--no-sandbox', `--user-data-dir=${folder}`, ...finder, root]
  const { stdout } = spawnSync(executablePath, args, { env, encoding: 'utf8', timeout: 60_000 })
  expect(JSON.parse(stdout)).toEqual(['race.tickworld – Horse Race – Tickworld'])
})

test('the portable exe keeps relative names beside itself', async ({ folder }, info) => {
  const portable = {
    PORTABLE_EXECUTABLE_DIR: folder,
    PORTABLE_EXECUTABLE_APP_FILENAME: 'Tickworld',
  }
  const own = ['open', 'sheep', '--set', 'speed=50', '--record', 'my.tickworld']
  const app = await _electron.launch({
    executablePath,
    args: [root, '--user-data-dir=data', '--', ...own],
    cwd: info.outputPath(),
    env: { ...process.env, ...portable },
  })
  try {
    await clickScene(await app.firstWindow(), 100, 40)
    await expect.poll(() => existsSync(join(folder, 'my.tickworld'))).toBe(true)
  } finally {
    await app.close()
  }
  expect(existsSync(join(folder, 'data', 'settings.json'))).toBe(true)
})

test('dialogs open without a Documents folder', async ({ launch, folder }) => {
  const { app, page, menu, chooseSavePath } = await launch('open', 'race')
  await scene(page).waitFor()
  await app.evaluate((electron) => {
    electron.app.getPath = (name) => {
      throw new Error(`Failed to get '${name}' path`)
    }
  })
  await chooseSavePath(join(folder, 'saved.tickworld'))
  await menu('Save Run')
  await expect.poll(() => existsSync(join(folder, 'saved.tickworld'))).toBe(true)
})

for (const factor of [1.25, 1.5]) {
  test(`a remembered window keeps its size at ${factor * 100}%`, async ({ launch, folder }) => {
    const places = []
    for (let start = 0; start < 3; start++) {
      const { app, page } = await launch(`--force-device-scale-factor=${factor}`)
      await page.getByRole('main').waitFor()
      const window = await app.browserWindow(page)
      if (start === 0)
        await window.evaluate((w) => w.setBounds({ x: 33, y: 57, width: 603, height: 401 }))
      await app.close()
      places.push(JSON.parse(readFileSync(join(folder, 'data', 'settings.json'))).places.launcher)
    }
    expect(places).toEqual(Array(3).fill(places[0]))
  })
}

test('a scene is drawn as before once the graphics driver has restarted', async ({ launch }) => {
  const { page } = await launch('--force-device-scale-factor=1.25', 'open', 'race')
  const canvas = scene(page).locator('canvas')
  const picture = () => canvas.evaluate((element) => element.toDataURL())
  let before
  await expect
    .poll(async () => before === (before = await picture()), { intervals: [1000] })
    .toBe(true)
  // A display drawn in software cannot lose a context, so this does what the browser then does.
  await canvas.evaluate((element) => {
    element.getContext('2d').reset()
    element.dispatchEvent(new Event('contextrestored'))
  })
  await expect.poll(async () => (await picture()) === before).toBe(true)
})
