import { spawnSync } from 'node:child_process'
import { existsSync, rmSync, writeFileSync } from 'node:fs'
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

const installer = () => require.resolve('electron/install.js')
const isDownloaded = () => existsSync(join(dirname(installer()), 'path.txt'))

/** This file remembers a failed download. Each version of Electron is tried anew. */
function failureNote() {
  /** @type {{ version: string }} */
  const { version } = require('electron/package.json')
  return join(dirname(fallbackBinary), `download-of-${version}-failed`)
}

/**
 * Runs Electron's own installer, which does nothing the second time.
 * @returns {string | undefined} Why it failed, if it did.
 */
function download() {
  requireNode()
  if (!isDownloaded()) console.error('Downloading Electron…')
  const { status, stderr } = spawnSync(process.execPath, [installer()], { encoding: 'utf8' })
  if (status === 0) return undefined
  if (/EACCES|permission denied/i.test(stderr)) {
    fail(
      `Electron must be put in a folder that you may not change. Run once:\n  sudo node "${installer()}"`,
    )
  }
  return /^\w*Error.*/m.exec(stderr)?.[0] ?? stderr.trim()
}

/**
 * The path of the Electron binary, which is downloaded on first use. TICKWORLD_ELECTRON=download
 * tries a failed download again, and TICKWORLD_ELECTRON=fallback does not try at all.
 * @returns {string}
 */
export function ensureElectron() {
  const wanted = process.env.TICKWORLD_ELECTRON
  if (wanted === 'fallback') {
    if (!fallbackIsPossible())
      fail('TICKWORLD_ELECTRON=fallback needs 64-bit Intel Linux with micromamba.')
    installFallback()
    return fallbackBinary
  }

  const hasFailedBefore = existsSync(failureNote()) && existsSync(fallbackBinary)
  if (hasFailedBefore && wanted !== 'download' && !isDownloaded()) return fallbackBinary

  const cause = download()
  if (cause === undefined) {
    rmSync(failureNote(), { force: true })
    return require('electron')
  }
  if (!fallbackIsPossible())
    fail(`Electron could not be downloaded (${cause}). Check the connection.`)
  console.error(
    `Electron could not be downloaded, so Electron ${FALLBACK_VERSION} from conda-forge is used from now on. To try the download again, run once with TICKWORLD_ELECTRON=download.`,
  )
  installFallback()
  writeFileSync(failureNote(), `${cause}\n`)
  return fallbackBinary
}
