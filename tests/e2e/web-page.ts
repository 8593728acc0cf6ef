import { execFileSync } from 'node:child_process'
import { renameSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { chromium, expect } from '@playwright/test'
import { tickworld } from '../tickworld'

/** The page's own bar, above everything else. */
export const BAR = 36

/** Debian's Chromium on Linux, and an installed Chrome elsewhere. */
export const CHROMIUM =
  process.platform === 'linux'
    ? {
        executablePath: execFileSync(
          'sh',
          ['-c', 'command -v chromium || command -v google-chrome || true'],
          { encoding: 'utf8' },
        ).trim(),
      }
    : { channel: 'chrome' }

/** Runs `tickworld page`, and gives the file. */
export function writePage(folder, args = [], name = 'page.html') {
  const { status, stderr } = tickworld('page', ...args, '--output', join(folder, name))
  expect([status, stderr]).toEqual([0, ''])
  return join(folder, name)
}

/** Chromium on an address, with the same helpers as the desktop app has. */
export async function browse(address, folder, options = {}) {
  const app = await chromium.launchPersistentContext(join(folder, 'data'), {
    ...CHROMIUM,
    viewport: { width: 1280, height: 760 },
    ...options,
  })
  const [page] = app.pages()
  const [errors, requests] = [[], []]
  let [printed, chosen, savePath] = ['', [], undefined]
  app.on('weberror', (error) => errors.push(error.error().stack))
  app.on(
    'request',
    (request) => /^(data|blob):/.test(request.url()) || requests.push(request.url()),
  )
  page.on('console', (line) => line.type() === 'log' && (printed += `${line.text()}\n`))
  page.on('filechooser', (chooser) => void chooser.setFiles(chosen))
  page.on('download', async (download) => {
    const path = savePath ?? join(folder, download.suggestedFilename())
    await download.saveAs(`${path}.part`)
    renameSync(`${path}.part`, path)
  })
  await page.goto(address)
  const visit = () => page.evaluate(() => history.state?.id)

  return {
    app,
    page,
    errors,
    requests,
    top: BAR,
    printed: () => printed,
    chooseFiles: async (...paths) => void (chosen = paths),
    chooseSavePath: async (path) => void (savePath = path),
    async menu(label) {
      await page.getByRole('button', { name: 'Menu' }).press('Enter')
      const items = page.getByRole('dialog', { name: 'Menu' }).getByRole('button')
      await items
        .filter({ hasText: new RegExp(`^${label}`) })
        .first()
        .click()
    },
    resize: (width, height) => page.setViewportSize({ width, height: height + BAR }),
    async windowAfter(action) {
      const before = await visit()
      await action()
      await expect.poll(visit).not.toBe(before)
      return page
    },
    closeWindow: () => page.goBack(),
  }
}

/** The page that `tickworld page` writes for the desktop's arguments, opened from disk. */
export function launchPage(args, folder) {
  const factor = args.find((arg) => arg.startsWith('--force-device-scale-factor='))
  const file = writePage(
    folder,
    args.filter((arg) => arg !== 'open' && arg !== factor),
  )
  return browse(pathToFileURL(file).href, folder, {
    deviceScaleFactor: Number(factor?.split('=')[1] ?? 1),
  })
}
