// Each guard is tested beside a control, in which the same attempt succeeds without it.
import { cpSync } from 'node:fs'
import { join } from 'node:path'
import { APP_ATTEMPTS, networkAttempts, socketAttempt, WHEEL } from '../programs/sandbox/attempts'
import { folderOf, zipOf } from '../programs/submissions'
import { expect, root, scene } from './app'
import { test } from './unguarded'

async function tryToLeave({ app, page }, url) {
  const opened = await page.evaluate((to) => window.open(to) !== null, `${url}open`)
  const fetched = await page.evaluate(
    (to) =>
      fetch(to, { mode: 'no-cors' }).then(
        () => true,
        () => false,
      ),
    `${url}fetch`,
  )
  const window = await app.browserWindow(page)
  const navigated = await window.evaluate(
    ({ webContents }, to) =>
      new Promise((resolve) => {
        webContents.once('will-frame-navigate', (event) => resolve(!event.defaultPrevented))
        void webContents.executeJavaScript(`location.href = ${JSON.stringify(to)}`)
      }),
    `${url}navigate`,
  )
  return { opened, fetched, navigated }
}

test('a page cannot navigate away, open a window or reach a network', async ({
  launch,
  server,
  unguarded,
}) => {
  const started = await launch('open', 'race')
  const { app, page } = started
  await scene(page).waitFor()
  const home = page.url()
  expect(await tryToLeave(started, server.url)).toEqual({
    opened: false,
    fetched: false,
    navigated: false,
  })
  const window = await app.browserWindow(page)
  expect(await window.evaluate(({ webContents }) => webContents.getURL())).toBe(home)
  expect(app.windows()).toHaveLength(1)
  expect(server.requests).toEqual([])

  const control = await tryToLeave(await unguarded(), server.url)
  expect(control).toEqual({ opened: true, fetched: true, navigated: true })
  await expect
    .poll(() => server.requests)
    .toEqual(expect.arrayContaining(['/open', '/fetch', '/navigate']))
})

const GLOBALS = ['require', 'process', 'Buffer', 'module', 'injected']

async function tryToReachOut(names) {
  document.head.append(
    Object.assign(document.createElement('script'), { text: 'globalThis.injected = true' }),
  )
  const paths = ['/../../package.json', '/..%2F..%2Fpackage.json', '/..%5C..%5Cpackage.json']
  return {
    globals: names.filter((name) => name in globalThis),
    read: await Promise.all(
      paths.map((path) =>
        fetch(path).then(
          ({ ok }) => ok,
          () => false,
        ),
      ),
    ),
    notifications: await Notification.requestPermission(),
  }
}

test('a page cannot reach Node, run injected script or read outside its own files', async ({
  launch,
  unguarded,
}) => {
  const { page } = await launch()
  await page.getByRole('main').waitFor()
  expect(await page.evaluate(tryToReachOut, GLOBALS)).toEqual({
    globals: [],
    read: [false, false, false],
    notifications: 'denied',
  })
  const bridge = await page.evaluate(() => Object.keys(globalThis.tickworld))
  expect(bridge).toEqual(['request', 'openSubmissions', 'onNotice'])

  const control = await unguarded({ nodeIntegration: true, contextIsolation: false })
  expect(await control.page.evaluate(tryToReachOut, GLOBALS)).toEqual({
    globals: GLOBALS,
    // Chromium itself resolves the plain dots, and only Windows takes a backslash for a separator.
    read: [false, true, process.platform === 'win32'],
    notifications: 'granted',
  })
})

// programs/command.test.ts shows that the sandbox refuses each of these.
test('control: outside the sandbox, a program reaches the network and the app @long', async ({
  folder,
  server,
  unguarded,
}) => {
  const pages = join(folder, 'site/pages')
  cpSync(join(root, 'node_modules/pyodide'), join(pages, 'pyodide'), { recursive: true })
  folderOf(pages, { [WHEEL]: zipOf({ 'a.py': '', 'a-1.dist-info/METADATA': 'Name: a' }) })
  const { page } = await unguarded({ preload: join(root, 'out/preload/preload.cjs') })
  const attempts = [socketAttempt(server.port), ...networkAttempts(server.port), ...APP_ATTEMPTS]
  const errors = await page.evaluate(async (programs) => {
    const pyodide = await (await import(`${origin}/pyodide/pyodide.mjs`)).loadPyodide()
    const found = []
    for (const program of programs)
      await pyodide.runPythonAsync(`${program}\npass`).catch(({ message }) => found.push(message))
    return found
  }, attempts)
  expect(errors).toEqual([])
  const reached = ['ws:/', '/fetch', 'ws:/websocket', '/open_url', `/${WHEEL}`]
  await expect.poll(() => server.requests).toEqual(expect.arrayContaining(reached))
})

test('a malformed or unknown message is refused, and nothing comes of it', async ({ launch }) => {
  const { app, page } = await launch()
  await page.getByRole('main').waitFor()
  const ask = (name, payload) =>
    page.evaluate((message) => globalThis.tickworld.request(...message), [name, payload])
  for (const [name, payload, cause] of [
    ['simulation:open', { id: 'race' }, 'malformed'],
    ['simulation:open', '../race', 'no simulation'],
    ['simulation:setExtraSpace', { right: 1e9, below: 0, minHeight: 0 }, 'malformed'],
    ['sound:setMuted', 'yes', 'malformed'],
    ['runs:openDropped', { name: 'a.tickworld', bytes: 7 }, 'malformed'],
    ['runs:record', '{}', 'shows no simulation'],
    ['constructor', null, 'unknown'],
    ['sound:constructor', null, 'unknown'],
    [42, null, 'unknown'],
  ]) {
    expect(await ask(name, payload)).toEqual({ ok: false, message: expect.stringContaining(cause) })
  }
  expect(app.windows()).toHaveLength(1)
  expect(await ask('sound:getMuted')).toEqual({ ok: true, value: false })

  // The control: the same requests take effect when they are well formed.
  expect(await ask('sound:setMuted', true)).toMatchObject({ ok: true })
  expect(await ask('sound:getMuted')).toEqual({ ok: true, value: true })
  expect(await ask('simulation:setExtraSpace', { right: 0, below: 0, minHeight: 0 })).toMatchObject(
    {
      ok: true,
    },
  )
  expect(await ask('simulation:open', 'race')).toMatchObject({ ok: true })
  await expect.poll(() => app.windows().length).toBe(2)
})
