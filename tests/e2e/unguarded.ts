import { once } from 'node:events'
import { existsSync, readFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { join } from 'node:path'
import { _electron } from '@playwright/test'
import { folderOf } from '../programs/submissions'
import { test as base } from './app'

export const test = base.extend({
  /** A loopback server that lists its requests. A path may leave its pages, but not `folder`. */
  server: async ({ folder }, use) => {
    folderOf(folder, { 'site/pages/index.html': '<main>Unguarded</main>', 'package.json': '{}' })
    const requests = []
    const server = createServer(({ url }, response) => {
      requests.push(url)
      const path = join(folder, 'site/pages', decodeURIComponent(url))
      const file = path.startsWith(folder) && url !== '/' && existsSync(path) && readFileSync(path)
      const type = { html: 'text/html', mjs: 'text/javascript', wasm: 'application/wasm' }
      response.writeHead(file ? 200 : 404, {
        'content-type': type[url.split('.').at(-1)] ?? 'text/plain',
      })
      response.end(file || 'Not found')
    })
    server.on('upgrade', ({ url }, socket) => (requests.push(`ws:${url}`), socket.destroy()))
    await once(server.listen(0, '127.0.0.1'), 'listening')
    const { port } = server.address()
    await use({ port, requests, url: `http://127.0.0.1:${port}/` })
    server.close().closeAllConnections()
  },
  /** Opens the server's page in an Electron that has none of the app's guards. */
  unguarded: async ({ folder, server }, use) => {
    let app
    await use(async (webPreferences) => {
      const url = `${server.url}index.html`
      app = await _electron.launch({
        executablePath: process.env.TICKWORLD_TEST_ELECTRON,
        args: [
          join(import.meta.dirname, 'unguarded.cjs'),
          `--user-data-dir=${join(folder, 'bare')}`,
        ],
        env: { ...process.env, UNGUARDED_WINDOW: JSON.stringify({ url, webPreferences }) },
      })
      const page = await app.firstWindow()
      await page.getByRole('main').waitFor()
      return { app, page }
    })
    await app?.close()
  },
})
