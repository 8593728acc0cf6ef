import { spawnSync } from 'node:child_process'
import { expect, test } from 'vitest'
import { bin } from '../tickworld'
import { CORRECTIONS } from './corrections'
import { corrected, differences, printedByRelease, RELEASE } from './recordings'

const recordings = Object.entries(printedByRelease())
const isHelp = ([line]) => line.endsWith('--help')
const tables = recordings.filter((recording) => !isHelp(recording))

function printedNow(line) {
  const options = { cwd: RELEASE, encoding: 'utf8', maxBuffer: 2 ** 28 }
  const { status, stdout, stderr } = spawnSync(process.execPath, [bin, ...line.split(' ')], options)
  expect(status, stderr).toBe(0)
  return stdout
}

test.each(tables)('tickworld %s prints what the release did', (line, recorded) => {
  expect(differences(line, recorded, printedNow(line))).toEqual([])
})

test.each(recordings.filter(isHelp))('tickworld %s keeps its names and defaults', (line, help) => {
  const namesIn = (text) => text.match(/--[a-z-]+|\b\w+=[\w.,]*|(?<=^ {2})[a-z]+/gm)
  expect(namesIn(printedNow(line))).toEqual(expect.arrayContaining(namesIn(help)))
})

test('each correction corrects something', () => {
  const used = new Set(tables.flatMap(([line, csv]) => [...corrected(line, csv).used]))
  expect(CORRECTIONS.filter((one) => !used.has(one)).map(({ what }) => what)).toEqual([])
})
