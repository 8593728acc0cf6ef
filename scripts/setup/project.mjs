import { readdirSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { requireNode, root, runNpm, runPackage } from './run.mjs'

const SOURCES = [
  'browser',
  'electron',
  'renderer',
  'assets',
  'study-page.vite.config.ts',
  'electron.vite.config.ts',
  'sandbox.vite.config.ts',
  'page.vite.config.ts',
  'program-page.vite.config.ts',
  'package.json',
  'package-lock.json',
]

/**
 * When a file, or anything in a folder, last changed; 0 if it is missing.
 * @param {string} path
 * @returns {number}
 */
function changedAt(path) {
  const stats = statSync(join(root, path), { throwIfNoEntry: false })
  const inside = stats?.isDirectory() ? readdirSync(join(root, path)) : []
  return Math.max(stats?.mtimeMs ?? 0, ...inside.map((name) => changedAt(join(path, name))))
}

export function ensurePackages() {
  if (changedAt('node_modules/.package-lock.json') >= changedAt('package-lock.json')) return
  console.error('Installing packages…')
  // An npm that runs this script hands down its own options, as in `npm install --global`.
  const here = [`--prefix=${root}`, '--no-global', '--location=project', '--no-dry-run']
  runNpm('ci', ...here, '--include=dev')
}

export function ensureBuild() {
  requireNode()
  ensurePackages()
  if (changedAt('out/page/index.html') > Math.max(...SOURCES.map(changedAt))) return
  console.error('Building…')
  runPackage('vite', ['build', '--config', 'sandbox.vite.config.ts', '--logLevel', 'warn'])
  runPackage('vite', ['build', '--config', 'study-page.vite.config.ts', '--logLevel', 'warn'])
  runPackage('electron-vite', ['build', '--logLevel', 'warn'])
  runPackage('vite', ['build', '--config', 'program-page.vite.config.ts', '--logLevel', 'warn'])
  runPackage('vite', ['build', '--config', 'page.vite.config.ts', '--logLevel', 'warn'])
}
