import { spawnSync } from 'node:child_process'
import { statSync } from 'node:fs'
import { dirname, join } from 'node:path'

const SET_USER_ID = 0o4000

/**
 * The command that fixes Chromium's sandbox, where it cannot start. It needs user namespaces, which
 * Ubuntu 24.04 restricts, or else a helper that runs as root.
 * @param {string} electron
 * @returns {string | undefined}
 */
export function sandboxRemedy(electron) {
  const helper = join(dirname(electron), 'chrome-sandbox')
  const stats = statSync(helper, { throwIfNoEntry: false })
  if (!stats || (stats.uid === 0 && stats.mode & SET_USER_ID)) return undefined
  if (!spawnSync('unshare', ['--user', '--map-root-user', 'true']).status) return undefined
  const quoted = `'${helper.replaceAll("'", "'\\''")}'`
  return `This system restricts the sandbox that Electron needs. Run once, and start again:\n  sudo chown root ${quoted} && sudo chmod 4755 ${quoted}`
}
