// Every attempt is aimed at the test's own loopback server.
import { join } from 'node:path'
import { PROGRAMS } from '../browser/programs'
import { APP_ATTEMPTS, networkAttempts, trying } from '../programs/sandbox/attempts'
import { folderOf } from '../programs/submissions'
import { expect as quickly } from './app'
import { test } from './unguarded'
import { browse, writePage } from './web-page'

const expect = quickly.configure({ timeout: 120_000 })
test.describe.configure({ timeout: 300_000 })

/** What code could do if it got out of its interpreter. Gives the attempts that worked. */
async function attemptsFrom(url) {
  const opened = (target, success) =>
    new Promise((resolve, reject) => Object.assign(target, { [success]: resolve, onerror: reject }))
  const attempts = {
    fetch: () => fetch(`${url}fetch`, { mode: 'no-cors' }),
    import: () => import(`${url}module.mjs`),
    socket: () => opened(new WebSocket(`${url.replace('http', 'ws')}socket`), 'onopen'),
    database: () => opened(indexedDB.open('attempt'), 'onsuccess'),
    cache: () => caches.open('attempt'),
    storage: () => localStorage.length,
    page: () => parent.document.title,
  }
  const worked = []
  for (const [name, attempt] of Object.entries(attempts))
    await Promise.resolve()
      .then(attempt)
      .then(
        () => worked.push(name),
        () => {},
      )
  return worked
}

async function pageOf(main, code, folder, server) {
  const pages = folderOf(join(folder, 'site/pages'), { 'module.mjs': '', [main]: code })
  writePage(pages, [join(pages, main)])
  return browse(`${server.url}page.html`, folder)
}

test('the frame and its worker reach no network, no storage and no page @long', async ({
  folder,
  server,
}) => {
  const { main, code } = PROGRAMS.Processing
  const { app, page } = await pageOf(main, code, folder, server)
  await expect(page.getByTestId('output')).toContainText('rolled')
  expect(await page.frames()[1].evaluate(attemptsFrom, server.url)).toEqual([])
  expect(await page.workers()[0].evaluate(attemptsFrom, server.url)).toEqual([])
  expect(server.requests).toEqual(['/page.html'])

  // The control: a plain frame and a plain worker.
  const control = '<iframe srcdoc="<script>new Worker(`idle.mjs`)</script>"></iframe>'
  folderOf(join(folder, 'site/pages'), {
    'control.html': control,
    'idle.mjs': 'onmessage = () => {}',
  })
  const starting = page.waitForEvent('worker')
  await page.goto(`${server.url}control.html`)
  const inWorker = ['fetch', 'import', 'database', 'cache']
  expect(await (await starting).evaluate(attemptsFrom, server.url)).toEqual(inWorker)
  expect(await page.frames()[1].evaluate(attemptsFrom, server.url)).toEqual([
    ...inWorker,
    'storage',
    'page',
  ])
  expect(server.requests).toEqual(expect.arrayContaining(['/fetch', '/module.mjs', 'ws:/socket']))
  await app.close()
})

// security.spec.ts has the control for these attempts.
test('a program’s attempts fail, and its endless loop can be edited away @long', async ({
  folder,
  server,
}) => {
  const attempts = trying([...networkAttempts(server.port), ...APP_ATTEMPTS])
  const { app, page } = await pageOf('tries.py', attempts, folder, server)
  async function run(code) {
    await page.getByRole('textbox', { name: /^Code of/ }).click()
    await page.keyboard.press('ControlOrMeta+a')
    await page.keyboard.insertText(code)
    await page.keyboard.press('ControlOrMeta+s')
  }
  await expect(page.getByRole('alert')).toContainText('worked: []')
  await run('import itertools\nprint("begun")\ninput()\nsum(itertools.count())')
  await expect(page.getByTestId('output')).toContainText('begun')
  await page.getByLabel('Input for the program').press('Enter')
  await run('print("mended")')
  await expect(page.getByTestId('output')).toContainText('mended')
  expect(server.requests).toEqual(['/page.html'])
  await app.close()
})
