import { readFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { join } from 'node:path'
import { expect, test as base } from './app'
import { browse } from './web-page'

export const test = base.extend({
  /** The test's folder, deep in a static site. */
  site: async ({ folder }, use) => {
    const server = createServer(({ url }, reply) =>
      reply
        .writeHead(200, { 'content-type': 'text/html' })
        .end(url.endsWith('.html') ? readFileSync(join(folder, url.split('/').at(-1))) : ''),
    )
    await new Promise((listening) => server.listen(0, '127.0.0.1', listening))
    await use(`http://127.0.0.1:${server.address().port}/course/week-3`)
    server.close().closeAllConnections()
  },
  visit: async ({ folder }, use) => {
    const started = []
    await use(
      async (address, options) => (
        started.push(await browse(address, folder, options)),
        started.at(-1)
      ),
    )
    for (const { app } of started) await app.close().catch(() => {})
    expect(started.flatMap(({ errors }) => errors)).toEqual([])
  },
})
