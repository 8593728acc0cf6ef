import { spawnSync } from 'node:child_process'
import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, test, vi } from 'vitest'
import { fixturePath } from '../../pictures/pictures'
import { bin, tickworld } from '../../tickworld'

test.each([
  [['open', 'pong'], 'Choose from: race, balloon, sheep, midpoint, chase.'],
  [['open', 'race', '--set', 'laps=2'], 'Choose from: dice, distance.'],
  [['open', 'race', '--set', 'distance=2001'], 'a whole number from 1 to 2000'],
  [['open', 'race', '--set', 'distance'], '--set takes NAME=VALUE'],
  [['open', 'race', '--seed', 'x'], 'a whole number from 0 to 4294967295'],
  [['open', 'race', '--sprite', 'cow=a.gif'], 'Choose from: horse1, horse2.'],
  [['open', 'race', '--sprite', 'horse5=a.gif'], 'There is a horse for each die'],
  [['open', 'race', '--set', 'dice=6,6,6', '--sprite', 'Horse3=a.gif'], 'a.gif could not be read'],
  [
    ['open', 'race', '--sprite', `horse1=${bin}`],
    'tickworld.mjs could not be used: it is not a picture',
  ],
  [['open', 'sheep', '--sprite', `sheep=${fixturePath('quarters.heic')}`], 'HEIC pictures are not'],
  [['race'], 'tickworld open race'],
  [['open', 'race', '--dice', '6,7'], 'dice=6,6 distance=600'],
  [['open', 'race', '--sprite', 'horse1=missing.gif'], 'missing.gif could not be read'],
  [['open', 'balloon', '--set', 'shrinkTime0=15'], 'The shrink times must rise'],
  [['open', 'race', '--record', 'no/such/folder/a.tickworld'], 'does not exist'],
  [['open', 'missing.tickworld'], 'missing.tickworld could not be read'],
  [['fly'], 'replay'],
])('%j is refused before the app starts, with what is allowed', (args, message) => {
  const { status, stdout, stderr } = tickworld(...args)
  expect(stderr).toContain(message)
  expect([status, stdout]).toEqual([1, ''])
})

test('a ~ in a picture’s path is the home folder, where the shell left it', () => {
  for (const name of ['HOME', 'USERPROFILE']) vi.stubEnv(name, fixturePath(''))
  const { stderr } = tickworld('open', 'race', '--sprite', 'horse1=~/quarters.heic')
  vi.unstubAllEnvs()
  expect(stderr).toContain('HEIC pictures are not supported')
})

test.runIf(process.platform === 'linux')(
  'missing system packages are named, never installed',
  () => {
    const folder = mkdtempSync(join(tmpdir(), 'tickworld-'))
    const script = (name, line) =>
      writeFileSync(join(folder, name), `#!/bin/sh\n${line}\n`, { mode: 0o755 })
    script('ldd', 'echo "libnss3.so => not found"')
    script('apt-get', `touch "${folder}/installed"`)
    const env = { ...process.env, PATH: `${folder}:${process.env.PATH}` }
    const { status, stderr } = spawnSync(process.execPath, [bin, 'open', 'race'], {
      encoding: 'utf8',
      env,
    })
    expect([status, existsSync(join(folder, 'installed'))]).toEqual([1, false])
    expect(stderr).toMatch(/sudo apt-get install .*libnss3/)
    rmSync(folder, { recursive: true })
  },
)
