// npm run dist [-- ELECTRON-BUILDER OPTIONS]: the packages for this system, in dist/.
import { execFileSync } from 'node:child_process'
import { dirname } from 'node:path'
import { FALLBACK_VERSION, fallbackBinary } from './setup/electron-fallback.mjs'
import { ensureElectron } from './setup/electron.mjs'
import { ensureSystemPackages } from './setup/linux.mjs'
import { ensureBuild } from './setup/project.mjs'
import { runPackage } from './setup/run.mjs'
import { signingOptions } from './setup/signing.mjs'

const given = process.argv.slice(2)
const args = ['--publish=never', ...signingOptions(process.env, process.platform), ...given]
// GitHub passes a secret that is not set as an empty text, which would be taken for a certificate.
const env = Object.fromEntries(Object.entries(process.env).filter(([, value]) => value !== ''))

ensureBuild()

if (ensureElectron() === fallbackBinary) {
  console.error(`This package holds the stand-in Electron ${FALLBACK_VERSION}. Do not release it.`)
  // Where Electron cannot be downloaded, neither can electron-builder's own tools.
  ensureSystemPackages(fallbackBinary, { '7za': 'p7zip-full' })
  env.ELECTRON_BUILDER_7ZIP_PATH = execFileSync('which', ['7za'], { encoding: 'utf8' }).trim()
  args.push(`-c.electronDist=${dirname(fallbackBinary)}`, `-c.electronVersion=${FALLBACK_VERSION}`)
  if (!given.includes('--linux')) args.push('--linux', 'tar.gz')
}

// At its default level, gzip takes minutes longer to save very little.
if (process.platform === 'linux') env.ELECTRON_BUILDER_COMPRESSION_LEVEL ??= '5'

runPackage('electron-builder', args, { env })
