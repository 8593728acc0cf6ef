// npm test                       the Vitest tests, and then those in real Electron
// npm test -- unit [FILTER]      the Vitest tests
// npm test -- e2e [FILTER]       the tests in real Electron
// npm test -- outside [FILTER]   checks with other programs: R, LibreOffice, PowerShell, browsers
// npm test -- monkey             20,000 random clicks, keys and menu commands
// npm test -- package [FILTER]   builds the Linux and npm packages, and uses them
import { testEnvironment } from './setup/display.mjs'
import { ensureBuild } from './setup/project.mjs'
import { fail, runPackage } from './setup/run.mjs'

/** @type {Map<string, [string, ...string[]]>} */
const RUNNERS = new Map([
  ['unit', ['vitest', 'run']],
  ['e2e', ['@playwright/test', 'test']],
  ['outside', ['vitest', 'run', '--config', 'tests/outside/vitest.config.ts']],
  ['monkey', ['@playwright/test', 'test', '--config', 'tests/monkey/playwright.config.ts']],
  ['package', ['@playwright/test', 'test', '--config', 'tests/package/playwright.config.ts']],
])
const USAGE = `Usage: npm test -- [${[...RUNNERS.keys()].join('|')}] [FILTER]...`

const [kind, ...filters] = process.argv.slice(2)
const runners = (kind ? [kind] : ['unit', 'e2e']).map((name) => RUNNERS.get(name) ?? fail(USAGE))

ensureBuild()
const env = await testEnvironment()
for (const [runner, ...args] of runners) {
  runPackage(runner, [...args, ...filters], { env, stdio: 'inherit' })
}
