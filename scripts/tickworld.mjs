#!/usr/bin/env node
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { electronFlags, ensureElectron } from './setup/electron.mjs'
import { requireSystemPackages } from './setup/linux.mjs'
import { root } from './setup/run.mjs'

const args = process.argv.slice(2)

/** Starts the app on the same arguments, and ends as it does. */
async function startApp() {
  const electron = ensureElectron()
  requireSystemPackages(electron)
  // Some editors' terminals set this, which would turn Electron into plain Node.
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: undefined }
  const app = spawn(electron, [root, ...electronFlags, ...args], { stdio: 'inherit', env })
  for (const signal of /** @type {const} */ (['SIGINT', 'SIGTERM'])) {
    process.on(signal, () => app.kill(signal))
  }
  const [code] = await once(app, 'exit')
  process.exitCode = code ?? 1
}

/** @type {typeof import('../electron/cli/cli')} */
const { runCommandLine } = await import(new URL('../out/main/cli.js', import.meta.url).href)
await runCommandLine(args, startApp)
