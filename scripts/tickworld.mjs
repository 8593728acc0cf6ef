#!/usr/bin/env node
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { withoutBlankLine } from './setup/blank-line.mjs'
import { electronFlags, ensureElectron } from './setup/electron.mjs'
import { requireSystemPackages } from './setup/linux.mjs'
import { root } from './setup/run.mjs'
import { sandboxRemedy } from './setup/sandbox.mjs'

/**
 * Starts the app, and ends as it does.
 * @param {string[]} args
 */
async function startApp(args) {
  const electron = ensureElectron()
  requireSystemPackages(electron)
  const app = spawn(electron, [root, ...electronFlags, ...args], {
    stdio: ['inherit', process.platform === 'win32' ? 'pipe' : 'inherit', 'inherit'],
    // Some editors' terminals set this, which would turn Electron into plain Node.
    env: { ...process.env, ELECTRON_RUN_AS_NODE: undefined },
  })
  for (const signal of /** @type {const} */ (['SIGINT', 'SIGTERM'])) {
    process.on(signal, () => app.kill(signal))
  }
  const exited = once(app, 'exit')
  if (app.stdout) {
    for await (const text of withoutBlankLine(app.stdout.setEncoding('utf8')))
      process.stdout.write(text)
  }
  const [code, signal] = await exited
  // Asked only after Chromium has given up, since an AppArmor profile may allow it the sandbox.
  const hasAborted = process.platform === 'linux' && ['SIGTRAP', 'SIGABRT'].includes(signal)
  const remedy = hasAborted && sandboxRemedy(electron)
  if (remedy) console.error(`\n${remedy}`)
  process.exitCode = code ?? 1
}

/** @type {typeof import('../electron/cli/cli')} */
const { runCommandLine } = await import(new URL('../out/main/cli.js', import.meta.url).href)
await runCommandLine(process.argv.slice(2), startApp)
