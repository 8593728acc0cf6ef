import { once } from 'node:events'
import { createServer } from 'node:http'
import { expect, scene, test } from './app'

test('a page cannot navigate away, open a window or reach a network', async ({ launch }) => {
  const requests = []
  const server = createServer((request, response) =>
    response.end(String(requests.push(request.url))),
  )
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const url = `http://127.0.0.1:${server.address().port}/`
  const { app, page } = await launch('open', 'race')
  await scene(page).waitFor()
  const home = page.url()

  expect(await page.evaluate((to) => window.open(to), url)).toBeNull()
  expect(
    await page.evaluate(
      (to) =>
        fetch(to, { mode: 'no-cors' }).then(
          () => 'reached',
          () => 'refused',
        ),
      url,
    ),
  ).toBe('refused')
  const window = await app.browserWindow(page)
  const wasStopped = window.evaluate(
    ({ webContents }, to) =>
      new Promise((resolve) => {
        webContents.once('will-frame-navigate', (event) => resolve(event.defaultPrevented))
        void webContents.executeJavaScript(`location.href = ${JSON.stringify(to)}`)
      }),
    url,
  )
  expect(await wasStopped).toBe(true)
  expect(await window.evaluate(({ webContents }) => webContents.getURL())).toBe(home)
  expect(app.windows()).toHaveLength(1)
  expect(requests).toEqual([])
  server.close()
})

test('a page cannot reach Node, run injected script or read outside its own files', async ({
  launch,
}) => {
  const { page } = await launch()
  await page.getByRole('main').waitFor()
  const seen = await page.evaluate(async () => {
    document.head.append(
      Object.assign(document.createElement('script'), { text: 'globalThis.injected = true' }),
    )
    const paths = ['/../../package.json', '/..%2F..%2Fpackage.json', '/..%5C..%5Cpackage.json']
    return {
      globals: ['require', 'process', 'Buffer', 'module', 'injected'].filter(
        (name) => name in globalThis,
      ),
      bridge: Object.keys(globalThis.tickworld),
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
  })
  expect(seen).toEqual({
    globals: [],
    bridge: ['request', 'openSubmissions', 'onNotice'],
    read: [false, false, false],
    notifications: 'denied',
  })
})

test('a malformed or unknown message is refused, and nothing comes of it', async ({ launch }) => {
  const { app, page } = await launch()
  await page.getByRole('main').waitFor()
  const ask = (name, payload) =>
    page.evaluate((message) => globalThis.tickworld.request(...message), [name, payload])
  for (const [name, payload, cause] of [
    ['simulation:open', { id: 'race' }, 'malformed'],
    ['simulation:open', '../race', 'no simulation'],
    ['simulation:makeRoom', { right: 1e9, below: 0, minHeight: 0 }, 'malformed'],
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
})
