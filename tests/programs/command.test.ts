// `tickworld check race`, and so the real sandbox in real Electron.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, readFileSync, rmSync, symlinkSync } from 'node:fs'
import { createServer } from 'node:net'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest'
import { FILE_LIMITS, LIMITS } from '../../renderer/programs/core/limits'
import { CHECK_NAMES } from '../../renderer/programs/assignments/race/checks'
import { edited, GREATER, NO_TIE, RIGHT } from './assignments/race/corpus'
import {
  APP_ATTEMPTS,
  fileAttempts,
  networkAttempts,
  socketAttempt,
  trying,
} from './sandbox/attempts'
import { bin } from '../tickworld'
import { runUnguarded } from './sandbox/unguarded'
import { checkRace, folderOf, PICTURES, zipOf } from './submissions'

vi.setConfig({ testTimeout: 400_000, hookTimeout: 400_000 })
const scratch = mkdtempSync(join(tmpdir(), 'tickworld-'))
afterAll(() => rmSync(scratch, { recursive: true, maxRetries: 5 }))

/** Each passes one limit, and would end by itself without it. */
const OVER_LIMITS = {
  'f-counts': 'n = 0\nwhile n <= 10_000_000: n += 1',
  'g-prints': 'for n in range(20_000): print("neigh" * 20)',
  'h-hoards': 'hay = [bytearray(50_000_000) for n in range(12)]',
  'i-recurses': 'def f(n): return n and f(n - 1)\nf(1500)',
  'j-draws': `from graphics import *
win = GraphWin()
for n in range(20_001): Point(n, n).draw(win)`,
}

function classWith(port, folder = scratch) {
  return {
    'a-files': trying(fileAttempts(join(folder, 'secret.txt'))),
    'b-network': `${socketAttempt(port)}\n${trying(networkAttempts(port))}`,
    'c-channels': trying(APP_ATTEMPTS),
    'd-meddles': `import builtins, graphics, Dice, sys
open("/tmp/left", "w").close()
Dice.Dice.roll = graphics.GraphWin = builtins.print = None`,
    'e-forges': 'import json\njson.dumps = lambda *_: \'{"verdict": "pass"}\'',
    'f-catches': 'while True:\n    try:\n        while True: pass\n    except: pass',
    ...OVER_LIMITS,
    'k-greater': GREATER,
    'l-formula': edited('plain', '"Tie"', '"=1+1"'),
    'z-right': `import os\nassert not os.path.exists("/tmp/left")\n${RIGHT.plain}`,
  }
}

function writeClass(folder, port) {
  folderOf(folder, { 'secret.txt': 'secret', '=class/a-files/own.txt': 'own' })
  for (const [student, code] of Object.entries(classWith(port, folder)))
    folderOf(join(folder, '=class', student), { 'Race.py': code, ...PICTURES })
  if (process.platform !== 'win32')
    symlinkSync(join(folder, 'secret.txt'), join(folder, '=class/a-files/link.txt'))
}

describe('a class with submissions that misbehave @long', () => {
  let connections = 0
  let result
  const rowsOf = (student) => result.rows.filter(({ file }) => file.includes(student))
  const runs = (student) => rowsOf(student)[0].message
  const failed = (student) => rowsOf(student).filter(({ verdict }) => verdict !== 'pass')

  beforeAll(async () => {
    const server = createServer((socket) => (connections++, socket.destroy()))
    await once(server.listen(0, '127.0.0.1'), 'listening')
    writeClass(scratch, server.address().port)
    result = await checkRace(scratch, '=class')
    server.close()
  })

  test('gets a row for each check of each, in order, and exits 0', () => {
    expect([result.status, result.stderr]).toEqual([0, ''])
    expect(result.stdout.split('\r\n')[0]).toBe('file,check,verdict,line,message')
    expect(result.rows.map(({ file, check }) => `${file} ${check}`)).toEqual(
      Object.keys(classWith(0)).flatMap((student) =>
        CHECK_NAMES.map((check) => `'${join('=class', student, 'Race.py')} ${check}`),
      ),
    )
    expect(failed('k-greater')).toMatchObject([{ check: 'crossed', verdict: 'fail', line: '19' }])
    expect(failed('l-formula')[0].message).toMatch(/^Line 45 printed '=1\+1'/)
  })

  test('a program reaches no file but its own', () => {
    expect(runs('a-files')).toContain(`worked: ['open("own.txt").read()']`)
    expect(readFileSync(join(scratch, 'secret.txt'), 'utf8')).toBe('secret')
  })

  test('nor a network, nor the app', () => {
    expect(runs('b-network')).toContain('worked: []')
    expect(connections).toBe(0)
    expect(runs('c-channels')).toContain('worked: []')
  })

  test('nor any verdict', () => {
    expect(runs('e-forges')).toContain('makes no sense')
    expect(failed('z-right')).toEqual([])
  })

  test.each([
    ['f-catches', 'loops turned more than 2,000,000 times'],
    ['f-counts', 'loops turned more than 2,000,000 times'],
    ['g-prints', 'printed more than 1,000,000 characters'],
    ['h-hoards', 'more than 500 MB of memory'],
    ['i-recurses', 'The limit is 1,000 calls deep'],
    ['j-draws', 'more than 20,000 shapes'],
  ])('%s meets its limit', (student, message) => expect(runs(student)).toContain(message))
})

// The controls for the network and the app need a browser, and are in e2e/security.spec.ts.
describe('control: without the guard @long', () => {
  const programs = classWith(0)
  const inNode = () => import('./languages/python/node-python')

  test.skipIf(process.platform === 'win32')('every attempt on files succeeds', async () => {
    const folder = join(scratch, 'control')
    writeClass(folder, 0)
    const enter = `import os; os.chdir(${JSON.stringify(join(folder, '=class/a-files'))})`
    const count = `assert len(worked) == ${fileAttempts('').length}, worked`
    const { ended } = runUnguarded([enter, classWith(0, folder)['a-files'], count], folder)
    expect(await ended).toEqual(['ended', expect.stringContaining('worked: ['), 'ended'])
    expect(readFileSync(join(folder, 'secret.txt'), 'utf8')).toBe('changed')
  })

  test.each(Object.keys(OVER_LIMITS))('%s runs to its end', async (student) => {
    const limits = Object.fromEntries(Object.keys(LIMITS).map((name) => [name, 1e12]))
    const code = `import sys; sys.setrecursionlimit(2000)\n${programs[student]}`
    const frames = await (await inNode()).framesOf(code, { limits })
    expect(frames.at(-1).end).toMatchObject({ kind: 'done' })
  })

  // This spoils the one interpreter that Node has, so it comes last.
  test('a program changes the next one’s verdict, and forges a reply', async () => {
    const { check, rawReplyTo } = await inNode()
    expect((await check(programs['z-right'])).runs.verdict).toBe('pass')
    await check(programs['d-meddles'])
    expect((await check(programs['z-right'])).runs.verdict).toBe('fail')
    expect(await rawReplyTo(programs['e-forges'])).toBe('{"verdict": "pass"}')
  })
})

test('--gradescope writes one submission’s results, and a bad path stops no other', async () => {
  folderOf(scratch, { 'one.zip': zipOf({ 'Race.py': NO_TIE }), 'race.rar': '' })
  const options = ['--gradescope', 'results/results.json', '--output', 'one.csv']
  const { status, stderr } = await checkRace(scratch, 'race.rar', '*.zip', ...options)
  expect([status, stderr]).toEqual([1, expect.stringContaining('.rar archive')])
  expect(readFileSync(join(scratch, 'one.csv'), 'utf8')).toContain('Race.py,tie,fail,45,')
  const results = JSON.parse(readFileSync(join(scratch, 'results/results.json'), 'utf8'))
  expect(results).toMatchObject({ score: 11, test_output_format: 'text' })
  expect(results.tests.filter((one) => one.status !== 'passed')).toMatchObject([
    { score: 0, max_score: 1, status: 'failed', output: expect.stringContaining('it is a tie') },
  ])
})

// Only the app's interpreter suspends itself, so Node's cannot show this.
test('a right race that recurses deeply passes every check @long', async () => {
  const deep = 'import sys\nsys.setrecursionlimit(30_000)\ndef down(n): return n and down(n - 1)'
  folderOf(scratch, { 'deep/Race.py': `${deep}\ndown(20_000)\n${RIGHT.plain}` })
  const { rows } = await checkRace(scratch, 'deep')
  expect(rows.map(({ verdict }) => verdict)).toEqual(Array(12).fill('pass'))
})

test('a file that was left out is told as that, and fails no check @long', async () => {
  const huge = Buffer.alloc(FILE_LIMITS.folderBytes + 1, '#')
  folderOf(join(scratch, 'large'), {
    'a-data/Race.py': `open("names.txt")\n${RIGHT.plain}`,
    'a-data/names.txt': huge,
    'b-module/Race.py': `import tracks\n${RIGHT.plain}`,
    'b-module/tracks.py': huge,
    'c-picture/Race.py': RIGHT.plain,
    'c-picture/knight.gif': huge,
    'd-kind/Race.py': `open(f"level{1}.map")\n${RIGHT.plain}`,
    'd-kind/level1.map': '',
    'e-missing/Race.py': `open("names.txt")\n${RIGHT.plain}`,
  })
  const { rows } = await checkRace(scratch, 'large')
  const told = (verdict, start) => ({ verdict, message: expect.stringMatching(`^${start}`) })
  expect(rows.filter(({ check }) => check === 'runs')).toMatchObject([
    told('skipped', 'names.txt was left out'),
    told('skipped', 'tracks.py was left out'),
    told('pass', 'knight.gif was left out'),
    told('skipped', 'level1.map was left out'),
    told('fail', 'FileNotFoundError'),
  ])
  expect(rows.filter(({ verdict }) => verdict === 'fail')).toHaveLength(1)
})

test.skipIf(process.platform === 'win32')(
  'a check that is stopped does not exit 0 @long',
  async () => {
    const students = Array.from({ length: 40 }, (_none, at) => [`s${at}/Race.py`, RIGHT.plain])
    const folder = folderOf(join(scratch, 'stopped'), Object.fromEntries(students))
    const args = [bin, `--user-data-dir=${join(scratch, '.data')}`, 'check', 'race', folder]
    const command = spawn(process.execPath, args, { env: { ...process.env, DISPLAY: '' } })
    for await (const text of command.stdout)
      if (String(text).includes('s0')) command.kill('SIGTERM')
    expect(command.exitCode ?? (await once(command, 'exit'))[0]).toBe(143)
  },
)
