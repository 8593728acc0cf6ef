import { spawnSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { fileURLToPath } from 'node:url'
import { nodeFault } from './node.mjs'

export const root = resolve(fileURLToPath(import.meta.url), '../../..')
export const isRoot = process.getuid?.() === 0

/**
 * Ends the script with a message.
 * @param {string} message
 * @returns {never}
 */
export function fail(message) {
  console.error(message)
  process.exit(1)
}

export function requireNode() {
  const fault = nodeFault(process.versions.node)
  if (fault) fail(fault)
}

/**
 * Runs a program without a shell, and ends the script if it fails.
 * @param {string} program
 * @param {string[]} args
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 */
export function run(program, args, options) {
  // Set-up talks on standard error, so that standard output stays clean CSV.
  const { status, error } = spawnSync(program, args, {
    cwd: root,
    stdio: ['ignore', 2, 2],
    ...options,
  })
  if (error) fail(`Could not run ${program}: ${error.message}`)
  if (status !== 0) process.exit(status ?? 1)
}

/**
 * Runs an installed package's command through Node, which works the same on Windows.
 * @param {string} packageName
 * @param {string[]} args
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 */
export function runPackage(packageName, args, options) {
  const folder = join(root, 'node_modules', packageName)
  /** @type {{ bin: Record<string, string> }} */
  const { bin } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'))
  run(process.execPath, [join(folder, Object.values(bin)[0] ?? ''), ...args], options)
}

/**
 * Runs the npm that started this script, without any package's install scripts.
 * @param {string[]} args
 */
export function runNpm(...args) {
  const npm = process.env.npm_execpath ?? fail('Run this through npm, as in "npm start".')
  run(process.execPath, [npm, ...args, '--ignore-scripts', '--loglevel=error'])
}

/** @param {string} program */
export function isInstalled(program) {
  return spawnSync(program, ['--help'], { stdio: 'ignore' }).error === undefined
}
