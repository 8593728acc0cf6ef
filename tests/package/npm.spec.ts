import { execFileSync } from 'node:child_process'
import { readdirSync, readFileSync, realpathSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { expect, root, status } from '../e2e/app'
import { npm, test } from './installed'
import { expectCheck, expectRaceWaiting } from './python'

test.skip(process.platform === 'win32', 'There, npm installs the command as a batch file.')

const SOURCES = {
  'its tarball'(folder) {
    npm(['pack', `--pack-destination=${folder}`])
    return join(folder, readdirSync(folder)[0])
  },
  // This installs the last commit, not the working files.
  'a git URL': () => `git+${pathToFileURL(root).href}`,
}

for (const [name, sourceIn] of Object.entries(SOURCES)) {
  test(`installed from ${name}, tickworld prints odds and opens the app`, async ({
    folder,
    start,
  }) => {
    const prefix = join(folder, 'my programs')
    npm(['install', '--global', `--prefix=${prefix}`, sourceIn(folder)], { cwd: folder })
    const installed = join(prefix, 'lib/node_modules/tickworld')
    expect(realpathSync(installed)).toContain('my programs')
    expect(readdirSync(installed)).not.toContain('renderer')
    expect(readdirSync(join(installed, 'node_modules'))).toContain('electron')

    const bin = join(prefix, 'bin/tickworld')
    const tickworld = (...args) => execFileSync(bin, args, { cwd: folder, encoding: 'utf8' })
    // A one-sided die never gains on another.
    expect(tickworld('odds', '--set', 'dice=1,1').trim().split(/\r?\n/)).toEqual([
      'outcome,probability',
      '1,0',
      '2,0',
      'tie,1',
    ])
    // Trials run in worker threads, whose code is a file of its own.
    expect(tickworld('trials', 'race', '--count', '3').trim().split('\n')).toHaveLength(4)
    tickworld('page', 'race', '--output', 'race.html')
    expect(readFileSync(join(folder, 'race.html'), 'utf8')).toContain('tickworld-run')

    const [, ...openRace] = expectCheck(folder, bin)

    const { context, page } = await start(bin)
    const opened = context.waitForEvent('page')
    await page.getByRole('button', { name: /^Horse Race/ }).click()
    await expect(status(await opened)).toContainText('Click to start')

    // A second start hands its program to the first.
    const program = context.waitForEvent('page')
    tickworld(`--user-data-dir=${join(folder, 'data')}`, ...openRace)
    await expectRaceWaiting(await program)
  })
}
