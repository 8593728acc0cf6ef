import { spawnSync } from 'node:child_process'
import { app } from 'electron'
import { HEADLESS } from '../cli/switches'

/**
 * Linux's Chromium chooses its display before any script runs, and ends soon after if there is none.
 * So the app is run again without one. Gives that run's exit code, or nothing if this is that run.
 */
export function runAgainHeadless(): number | undefined {
  const isHeadless = app.commandLine.getSwitchValue('ozone-platform') === 'headless'
  if (HEADLESS.length === 0 || isHeadless) return undefined
  const args = process.argv.slice(1).filter((arg) => !arg.startsWith('--ozone-platform'))
  return spawnSync(process.execPath, [...HEADLESS, ...args], { stdio: 'inherit' }).status ?? 1
}
