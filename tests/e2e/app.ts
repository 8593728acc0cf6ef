import { execFileSync, spawnSync } from 'node:child_process'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { _electron, test as base, expect } from '@playwright/test'
import { forElectron } from '../../electron/cli/switches'
import { newDisplay } from '../../scripts/setup/display.mjs'
import { launchPage } from './web-page'

export { expect }

export const root = resolve(import.meta.dirname, '../..')

/** On Windows, Electron needs the `--` that the tickworld command puts in. */
const asPassed = (args) => (process.platform === 'win32' ? forElectron(args) : args)

/** Playwright also takes a program's sandbox for a window, and that one may load first. */
async function firstShownPage(app, known = []) {
  const find = () =>
    app.windows().find((page) => !known.includes(page) && page.url().startsWith('tickworld://app'))
  await expect.poll(find, { intervals: [20], timeout: 60_000 }).toBeTruthy()
  return find()
}

/** Real Electron on the built app, with helpers for what lies outside the page. */
export async function launchApp(args, userData) {
  const app = await _electron.launch({
    executablePath: process.env.TICKWORLD_TEST_ELECTRON,
    args: [root, `--user-data-dir=${userData}`, ...asPassed(args)],
  })
  const child = app.process()
  const errors = []
  let printed = ''
  child.stdout.on('data', (chunk) => (printed += chunk))
  app.context().on('weberror', (error) => errors.push(error.error().stack))
  const page = await firstShownPage(app)
  const pid = process.platform === 'win32' ? await app.evaluate(() => process.pid) : child.pid

  return {
    app,
    child,
    page,
    errors,
    // On Windows, Electron begins with an empty line, and `child` is the shell that started it.
    printed: () => printed.replace(/^\r\n/, ''),
    kill: () => process.kill(pid, 'SIGKILL'),
    top: 0,
    async windowAfter(action) {
      const before = app.windows()
      await action()
      return firstShownPage(app, before)
    },
    closeWindow: (shown) => shown.close(),
    /** The next open dialog answers with these paths. */
    chooseFiles: (...paths) =>
      app.evaluate(({ dialog }, filePaths) => {
        dialog.showOpenDialog = async () => ({ canceled: false, filePaths })
      }, paths),
    /** The next save dialog answers with this path. */
    chooseSavePath: (path) =>
      app.evaluate(({ dialog }, filePath) => {
        dialog.showSaveDialog = async () => ({ canceled: false, filePath })
      }, path),
    /** Clicks the native menu item whose label starts so, in the page's window. */
    async menu(label, inPage = page) {
      const window = await app.browserWindow(inPage)
      await expect.poll(() => window.evaluate((w) => (w.focus(), w.isFocused()))).toBe(true)
      await app.evaluate(({ Menu }, start) => {
        const all = (menu) =>
          menu.items.flatMap((item) => (item.submenu ? all(item.submenu) : item))
        const item = all(Menu.getApplicationMenu()).find((one) => one.label.startsWith(start))
        if (!item) throw new Error(`No menu item starts with ${start}`)
        item.click()
      }, label)
    },
    async resize(width, height, inPage = page) {
      const window = await app.browserWindow(inPage)
      await window.evaluate((w, size) => w.setContentSize(...size), [width, height])
    },
  }
}

/** `launch(...args)` starts the app, or its web page. Launches in one test share their stored data. */
export const test = base.extend({
  ownDisplay: [
    async ({}, use, { config }) =>
      use(config.workers > 1 && Object.assign(process.env, await newDisplay())),
    { scope: 'worker', auto: true },
  ],
  folder: async ({}, use) => {
    const folder = mkdtempSync(join(tmpdir(), 'tickworld-'))
    await use(folder)
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 })
  },
  launch: async ({ folder }, use, { project }) => {
    const started = []
    await use(async (...args) => {
      started.push(
        await (project.name.startsWith('page')
          ? launchPage(args, folder)
          : launchApp(args, join(folder, 'data'))),
      )
      return started.at(-1)
    })
    for (const { app } of started) await app.close().catch(() => {})
    expect(started.flatMap(({ errors }) => errors)).toEqual([])
  },
})

/** Starts the app a second time from this folder, on the stored data of `launch`. */
export function startAgain(folder, ...args) {
  const flags = ['--no-sandbox', `--user-data-dir=${join(folder, 'data')}`]
  return spawnSync(process.env.TICKWORLD_TEST_ELECTRON, [root, ...flags, ...asPassed(args)], {
    cwd: folder,
  })
}

export const scene = (page) => page.getByRole('application')
export const status = (page) => page.getByTestId('scene-status')

/** Presses the mouse on a point of the scene, whatever its scale. */
export async function clickScene(page, x, y, options = {}) {
  await scene(page).locator('canvas').first().waitFor()
  const box = await scene(page).boundingBox()
  const scale = box.width / Number(await scene(page).getAttribute('data-width'))
  await page.mouse.click(box.x + x * scale, box.y + y * scale, options)
}

/** The colour on the canvas at a point of the scene, as #rrggbb. */
export function colourAt(page, x, y) {
  return scene(page).evaluate(
    (element, point) => {
      const canvas = element.querySelector('canvas')
      const scale = canvas.width / Number(element.dataset.width)
      const { data } = canvas.getContext('2d').getImageData(point.x * scale, point.y * scale, 1, 1)
      return `#${Array.from(data.slice(0, 3), (byte) => byte.toString(16).padStart(2, '0')).join('')}`
    },
    { x, y },
  )
}

/** Types a path into the real GTK file dialog with this title, and confirms. Linux only. */
export async function answerRealDialog(title, path) {
  const xdotool = (...args) => execFileSync('xdotool', args, { encoding: 'utf8', timeout: 30_000 })
  const id = xdotool('search', '--sync', '--onlyvisible', '--name', title).split('\n')[0]
  xdotool('windowactivate', '--sync', id)
  await sleep(1500)
  xdotool('key', 'ctrl+l')
  xdotool('key', 'ctrl+a')
  xdotool('type', '--delay', '30', path)
  await sleep(1000)
  xdotool('key', title.startsWith('Export') || title.startsWith('Save') ? 'alt+s' : 'alt+o')
}
