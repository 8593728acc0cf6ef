import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { createInterface } from 'node:readline'
import { ensureElectron } from './electron.mjs'
import { ensureSystemPackages } from './linux.mjs'

const PROGRAMS = {
  Xvfb: 'xvfb',
  openbox: 'openbox',
  xdotool: 'xdotool',
  python3: 'python3',
  chromium: 'chromium',
}

/**
 * The environment in which tests and benchmarks start Electron. On Linux it has a virtual display
 * with a window manager.
 * @returns {Promise<NodeJS.ProcessEnv>}
 */
export async function testEnvironment() {
  const electron = ensureElectron()
  ensureSystemPackages(electron, PROGRAMS)
  const env = { ...process.env, TICKWORLD_TEST_ELECTRON: electron }
  return { ...env, ...(await newDisplay()) }
}

/**
 * The variables that name a new virtual display, which ends with this process. None off Linux.
 * @returns {Promise<NodeJS.ProcessEnv>}
 */
export async function newDisplay() {
  if (process.platform !== 'linux') return {}
  const screen = ['-screen', '0', '1920x1440x24', '-nolisten', 'tcp', '-noreset']
  const server = spawn('Xvfb', ['-displayfd', '1', ...screen], {
    stdio: ['ignore', 'pipe', 'ignore'],
  })
  // Xvfb dies if its output is closed before it has ended the line.
  const [number] = await once(createInterface(server.stdout), 'line')
  const display = {
    DISPLAY: `:${number}`,
    WAYLAND_DISPLAY: '',
    XDG_SESSION_TYPE: 'x11',
  }
  const manager = spawn('openbox', { env: { ...process.env, ...display }, stdio: 'ignore' })
  server.stdout.destroy()
  for (const child of [manager, server]) {
    child.unref()
    process.on('exit', () => child.kill())
  }
  return display
}
