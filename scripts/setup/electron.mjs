import { spawnSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'
import {
  FALLBACK_VERSION,
  fallbackBinary,
  fallbackIsPossible,
  installFallback,
} from './electron-fallback.mjs'
import { fail, isRoot, requireNode } from './run.mjs'

const require = createRequire(import.meta.url)

/** Chromium refuses to start its sandbox as root. */
export const electronFlags = isRoot ? ['--no-sandbox'] : []

/**
 * Runs Electron's own installer, which does nothing the second time.
 * @returns {string | undefined} Why it failed, if it did.
 */
function download() {
  requireNode()
  const installer = require.resolve('electron/install.js')
  if (!existsSync(join(dirname(installer), 'path.txt'))) console.error('Downloading Electron…')
  const { status, stderr } = spawnSync(process.execPath, [installer], { encoding: 'utf8' })
  if (status === 0) return undefined
  if (/EACCES|permission denied/i.test(stderr)) {
    fail(
      `Electron must be put in a folder that you may not change. Run once:\n  sudo node "${installer}"`,
    )
  }
  return /^\w*Error.*/m.exec(stderr)?.[0] ?? stderr.trim()
}

/**
 * The path of the Electron binary, which is downloaded on first use.
 * @returns {string}
 */
export function ensureElectron() {
  if (process.env.TICKWORLD_ELECTRON !== 'fallback') {
    const cause = download()
    if (cause === undefined) return require('electron')
    if (!fallbackIsPossible())
      fail(`Electron could not be downloaded (${cause}). Check the connection.`)
    console.error(
      `Electron could not be downloaded, so Electron ${FALLBACK_VERSION} from conda-forge stands in.`,
    )
  } else if (!fallbackIsPossible()) {
    fail('TICKWORLD_ELECTRON=fallback needs 64-bit Intel Linux with micromamba.')
  }
  installFallback()
  return fallbackBinary
}
