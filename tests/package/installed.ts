import { execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { join } from 'node:path'
import { chromium } from '@playwright/test'
import { test as base, expect, root } from '../e2e/app'

/** Runs the npm that started the tests, and gives what it prints. */
export function npm(args, options = {}) {
  const command = [process.env.npm_execpath, '--loglevel=error', ...args]
  return execFileSync(process.execPath, command, { cwd: root, encoding: 'utf8', ...options })
}

/**
 * `start(program, ...args)` runs an installed program from a folder outside the checkout. The fuses
 * shut out Playwright's way into Electron, so its pages are reached as a browser's would be.
 */
export const test = base.extend({
  start: async ({ folder }, use) => {
    const started = []
    await use(async (program, ...args) => {
      const switches = ['--remote-debugging-port=0', `--user-data-dir=${join(folder, 'data')}`]
      const child = spawn(program, [...switches, ...args], { cwd: folder })
      started.push({ child, closed: once(child, 'close') })
      const output = { stdout: '', stderr: '' }
      child.stdout.on('data', (chunk) => (output.stdout += chunk))
      child.stderr.on('data', (chunk) => (output.stderr += chunk))

      // A first start may download Electron.
      const listening = /DevTools listening on (ws:\S+)\n/
      await expect.poll(() => output.stderr, { timeout: 180_000 }).toMatch(listening)
      const browser = await chromium.connectOverCDP(listening.exec(output.stderr)[1])
      const [context] = browser.contexts()
      context.setDefaultTimeout(30_000)
      // Python's sandbox is a page too.
      const windows = () => context.pages().filter((page) => page.url().includes('//app/'))
      await expect.poll(() => windows().length).toBe(1)
      return { context, page: windows()[0], output }
    })
    for (const { child, closed } of started) {
      child.kill()
      await closed
    }
  },
})
