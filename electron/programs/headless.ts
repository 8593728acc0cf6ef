import { spawnSync } from 'node:child_process'
import { app } from 'electron'
import { printNote } from '../cli/output'
import { HEADLESS } from '../cli/switches'

/** This variable is set in the run that `runAgainHeadless` starts. */
const RUN_AGAIN = 'TICKWORLD_RUN_AGAIN'

/**
 * Linux's Chromium chooses its display before any script runs, and ends soon after if there is none.
 * So the app is run again without one. Gives that run's exit code, or nothing if this is that run.
 */
export function runAgainHeadless(): number | undefined {
  const isHeadless = app.commandLine.getSwitchValue('ozone-platform') === 'headless'
  if (HEADLESS.length === 0 || isHeadless) return undefined
  const args = process.argv.slice(1).filter((arg) => !arg.startsWith('--ozone-platform'))
  const env = { ...process.env, [RUN_AGAIN]: '1' }
  return spawnSync(process.execPath, [...HEADLESS, ...args], { stdio: 'inherit', env }).status ?? 1
}

/** The exit code of a command that SIGTERM ended. */
const STOPPED = 143

/** Electron takes a signal for the user's Quit, and would exit with 0 in the middle of the work. */
export function exitWhenStopped(): void {
  function stop(): void {
    printNote('The command was stopped before it had finished.')
    process.exit(STOPPED)
  }
  app.on('before-quit', stop)
  // The process that `runAgainHeadless` blocks cannot pass a signal on.
  const parent = process.ppid
  if (process.env[RUN_AGAIN]) setInterval(() => process.ppid !== parent && stop(), 200).unref()
}
