import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { createServer } from 'node:net'
import { vi } from 'vitest'

/** Each browser as Debian ships it, with its driver. */
export const BROWSERS = {
  Firefox: {
    driver: 'geckodriver',
    capabilities: { 'moz:firefoxOptions': { binary: '/usr/bin/firefox-esr' } },
  },
  WebKitGTK: { driver: 'WebKitWebDriver', capabilities: {} },
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1')
  await once(server, 'listening')
  const { port } = server.address()
  await once(server.close(), 'close')
  return port
}

/** Playwright drives only its own builds of these browsers, so this speaks W3C WebDriver. */
export async function drive({ driver, capabilities }) {
  const port = await freePort()
  const child = spawn(driver, [`--port=${port}`], { stdio: 'ignore' })
  await once(child, 'spawn')

  async function ask(method, path, body) {
    const reply = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify(body),
    })
    const { value } = await reply.json()
    if (!reply.ok) throw new Error(`${driver}: ${value.error}: ${value.message}`)
    return value
  }
  await vi.waitFor(() => ask('GET', '/status'), 60_000)
  const { sessionId } = await ask('POST', '/session', {
    capabilities: { alwaysMatch: capabilities },
  }).catch((error) => {
    child.kill()
    throw error
  })
  const post = (path, body = {}) => ask('POST', `/session/${sessionId}${path}`, body)
  await post('/window/rect', { width: 1280, height: 860 })

  return {
    open: (url) => post('/url', { url }),
    /** Runs a function in the page. */
    inPage: (action, ...args) =>
      post('/execute/sync', { script: `return (${action})(...arguments)`, args }),
    click: (xpath) =>
      vi.waitFor(async () => {
        const [id] = Object.values(await post('/element', { using: 'xpath', value: xpath }))
        await post(`/element/${String(id)}/click`)
      }, 60_000),
    async close() {
      await ask('DELETE', `/session/${sessionId}`).finally(() => child.kill())
    },
  }
}
