import { spawnSync } from 'node:child_process'
import { fail, isInstalled, isRoot, run } from './run.mjs'

/** @param {string} name */
function hasCandidate(name) {
  const { stdout } = spawnSync('apt-cache', ['policy', name], {
    encoding: 'utf8',
    env: { ...process.env, LC_ALL: 'C' },
  })
  return /Candidate: \d/.test(stdout ?? '')
}

/**
 * What Electron and the given programs need and lack, by Debian's names.
 * @param {string} electron
 * @param {Record<string, string>} programs Each program, with its Debian package.
 */
function missingPackages(electron, programs) {
  if (process.platform !== 'linux') return []
  const { stdout } = spawnSync('ldd', [electron], { encoding: 'utf8' })
  return [
    ...(stdout?.includes('not found') ? ['libgtk-3-0', 'libnss3', 'libasound2', 'libgbm1'] : []),
    ...Object.entries(programs).flatMap(([program, name]) => (isInstalled(program) ? [] : [name])),
  ]
}

/**
 * Newer releases renamed some libraries.
 * @param {string[]} names
 */
function asNamedHere(names) {
  return names.map((name) => (hasCandidate(`${name}t64`) ? `${name}t64` : name))
}

/**
 * Ends with one message that names all that is missing, if anything is.
 * @param {string} electron
 * @param {Record<string, string>} [programs]
 */
export function requireSystemPackages(electron, programs = {}) {
  const names = asNamedHere(missingPackages(electron, programs)).join(' ')
  if (names)
    fail(
      `Some system packages are missing. On Debian or Ubuntu, run:\n  sudo apt-get install ${names}`,
    )
}

/**
 * The same, but root has them installed. Only a checkout's own scripts do this.
 * @param {string} electron
 * @param {Record<string, string>} [programs]
 */
export function ensureSystemPackages(electron, programs = {}) {
  const missing = missingPackages(electron, programs)
  if (missing.length === 0) return
  if (!isRoot || !isInstalled('apt-get')) return requireSystemPackages(electron, programs)
  run('apt-get', ['update', '-qq'])
  run('apt-get', ['install', '-y', '-qq', ...asNamedHere(missing)], {
    env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
  })
}
