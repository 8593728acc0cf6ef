import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { basename, join } from 'node:path'
import { afterEach, beforeEach, expect, test } from 'vitest'
import { withoutStrayQuote, splitPattern } from '../../../electron/cli/patterns'
import { bin, rowsOf, tickworld } from '../../tickworld'

const run = join(import.meta.dirname, '../../fixtures/runs-v1/race.tickworld')
let folder
const at = (...names) => join(folder, ...names)
const put = (...names) => names.forEach((name) => cpSync(run, at(name)))
const replayed = (...places) =>
  rowsOf(tickworld('replay', ...places).stdout).map(({ file }) => basename(file))
beforeEach(() => void (folder = mkdtempSync(join(tmpdir(), 'tickworld (1) '))))
afterEach(() => rmSync(folder, { recursive: true }))

test('a folder is searched all the way down, and a pattern as a shell would', () => {
  put('b.TICKWORLD', 'a.tickworld', '._a.tickworld', 'notes.txt', '7b [old]/c (2).tickworld')
  expect(replayed(folder)).toEqual(['c (2).tickworld', 'a.tickworld', 'b.TICKWORLD'])
  expect(replayed(at('*.tickworld'))).toEqual(['a.tickworld', 'b.TICKWORLD'])
  expect(replayed(at('7? [old]'), at('*', '* (2).*'))).toEqual(Array(2).fill('c (2).tickworld'))
})

test.skipIf(process.platform === 'win32')('a name that exists is never a pattern', () => {
  put('who?.tickworld', 'whom.tickworld')
  expect(replayed(at('who?.tickworld'))).toEqual(['who?.tickworld'])
})

test('a path that matches nothing is reported, and the others are still read', () => {
  const { status, stdout, stderr } = tickworld('replay', at('*.run'), folder, run)
  expect(stderr).toContain(`Nothing matches ${at('*.run')}.`)
  expect(stderr).toContain(`${folder} holds no .tickworld files.`)
  expect([status, rowsOf(stdout).length]).toEqual([1, 1])
})

test('Windows’ paths are patterns too', () => {
  expect(splitPattern('C:\\7 (b)\\*\\run (?).*', 'win32')).toEqual({
    folder: 'C:\\7 (b)\\',
    pattern: '*/run \\(?\\).*',
  })
  expect(splitPattern('\\\\server\\class\\*', 'win32').folder).toBe('\\\\server\\class\\')
  expect(splitPattern('C:\\runs [1]', 'win32')).toBeUndefined()
  expect(withoutStrayQuote('.\\hand ins"', 'win32')).toBe('.\\hand ins')
})

test.each([
  [['odds']],
  [['replay', '--trace', run]],
  [['trials', 'race', '--count', '20000', '--seed', '1']],
  [['study', 'export', join(import.meta.dirname, '../../study/fixtures/simulated-*.jsonl')]],
])('--output writes what %j prints', (args) => {
  writeFileSync(at('out.csv'), 'old')
  expect(tickworld(...args, '--output', at('out.csv'))).toMatchObject({ status: 0, stdout: '' })
  expect(readFileSync(at('out.csv'), 'utf8')).toBe(tickworld(...args).stdout)
})

test('a slip with --output costs no file', () => {
  put('a.tickworld')
  writeFileSync(at('old.csv'), 'old')
  for (const [message, ...args] of [
    ['replaces only a .csv or .txt file', 'replay', '--output', at('a.tickworld'), run],
    ['is read by this command', 'study', 'check', at('old.csv'), '--output', at('old.csv')],
    ['Choose from', 'odds', '--set', 'laps=2', '--output', at('old.csv')],
    ['Nothing matches', 'replay', at('*.run'), '--output', at('old.csv')],
    ['its folder, does not exist', 'odds', '--output', at('no', 'new.csv')],
  ]) {
    const { status, stderr } = tickworld(...args)
    expect([status, stderr]).toEqual([1, expect.stringContaining(message)])
  }
  expect(readdirSync(folder)).toEqual(['a.tickworld', 'old.csv'])
  expect(readFileSync(at('old.csv'), 'utf8')).toBe('old')
})

test.skipIf(process.platform === 'win32')('Ctrl+C leaves no unfinished file', async () => {
  const args = ['trials', 'race', '--count', '9000000', '--workers', '1', '--output', at('a.csv')]
  const command = spawn(process.execPath, [bin, ...args])
  await expect.poll(() => readdirSync(folder), { timeout: 20_000 }).toHaveLength(1)
  command.kill('SIGINT')
  await once(command, 'exit')
  expect(readdirSync(folder)).toEqual([])
})
