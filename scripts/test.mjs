// npm test                       unit and then e2e, without the tests that have @long in their name
// npm test -- long               the tests that have @long in their name
// npm test -- unit [FILTER]      the Vitest tests
// npm test -- e2e [FILTER]       the tests in real Electron and Chromium
// npm test -- outside [FILTER]   checks with other programs: R, LibreOffice, PowerShell, browsers
// npm test -- monkey             20,000 random clicks, keys and menu commands
// npm test -- package [FILTER]   builds the Linux and npm packages, and uses them
import { testEnvironment } from './setup/display.mjs'
import { ensureBuild } from './setup/project.mjs'
import { fail, runPackage } from './setup/run.mjs'

/** @typedef {[runner: string, ...args: string[]]} Command */

/** @type {Command} */
const VITEST = ['vitest', 'run']
/** @type {Command} */
const PLAYWRIGHT = ['@playwright/test', 'test']

/** @type {Command[]} */
const QUICK = [
  [...VITEST, '--testNamePattern', '^(?!.*@long)'],
  [...PLAYWRIGHT, '--grep-invert', '@long'],
]
/** @type {Record<string, Command[]>} */
const SETS = {
  long: [
    [...VITEST, '--testNamePattern', '@long'],
    [...PLAYWRIGHT, '--grep', '@long', '--pass-with-no-tests'],
  ],
  unit: [VITEST],
  e2e: [PLAYWRIGHT],
  outside: [[...VITEST, '--config', 'tests/outside/vitest.config.ts']],
  monkey: [[...PLAYWRIGHT, '--config', 'tests/monkey/playwright.config.ts']],
  package: [[...PLAYWRIGHT, '--config', 'tests/package/playwright.config.ts']],
}
const USAGE = `Usage: npm test -- [${Object.keys(SETS).join('|')}] [FILTER]...`

const [set, ...filters] = process.argv.slice(2)
const commands = set ? (new Map(Object.entries(SETS)).get(set) ?? fail(USAGE)) : QUICK

ensureBuild()
const env = await testEnvironment()
for (const [runner, ...args] of commands) {
  runPackage(runner, [...args, ...filters], { env, stdio: 'inherit' })
}
