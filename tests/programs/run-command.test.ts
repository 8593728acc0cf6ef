// `tickworld run`, and `tickworld check` with an assignment's file, in real Electron.
import { execFile } from 'node:child_process'
import { mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { afterAll, describe, expect, test, vi } from 'vitest'
import { bin, rowsOf, tickworld } from '../tickworld'
import { folderOf } from './submissions'

vi.setConfig({ testTimeout: 400_000 })
const cwd = mkdtempSync(join(tmpdir(), 'tickworld-'))
afterAll(() => rmSync(cwd, { recursive: true, maxRetries: 5 }))

function command(files, ...args) {
  folderOf(cwd, files)
  const all = [bin, `--user-data-dir=${join(cwd, '.data')}`, ...args]
  return new Promise((done) =>
    execFile(
      process.execPath,
      all,
      { cwd, env: { ...process.env, DISPLAY: '' } },
      (error, stdout, stderr) => done({ status: error?.code ?? 0, stdout, stderr }),
    ),
  )
}

test('check help race lists the built-in assignments', () =>
  expect(tickworld('check', 'help', 'race')).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/--output.*^ {2}race +the horse race/ms),
  }))

test.each([
  [['run', 'a.py', '--click', '5,5'], 'FRAME:X,Y'],
  [['run', 'a.py', '--png', 'a.py'], '.png file'],
  [['check', 'rase', 'a.py'], 'no assignment "rase"'],
])('%j is refused', (args, message) =>
  expect(tickworld(...args)).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining(message),
  }),
)

describe('tickworld run @long', () => {
  test('plays a saved run with its own seed and inputs', async () => {
    const saved = join(import.meta.dirname, 'editing/fixtures/program-run-v1.tickworld')
    expect(await command({}, 'run', saved)).toMatchObject({ status: 0, stdout: '40.0 332\ndone\n' })
  })

  test('gives inputs at their frames, stops after its frames, and saves the picture', async () => {
    const code = `from graphics import *
win = GraphWin("", 120, 80)
print(win.getMouse())
for n in range(99):
    print(n, win.checkKey())
    update(30)`
    const options = ['--click', '0:7,9', '--key', '2:left', '--frames', '5', '--png', 'out/a.png']
    expect(await command({ 'a.py': code }, 'run', 'a.py', ...options)).toEqual({
      status: 0,
      stdout: 'Point(7.0, 9.0)\n0 \n1 \n2 Left\n3 \n',
      stderr: '',
    })
    const png = readFileSync(join(cwd, 'out/a.png'))
    expect([png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([120, 80])
  })

  test.each([
    ['import own\nprint("a")\nown.f()', 1, 'a\n', /^b.own\.py:2: ZeroDivisionError/],
    ['import numpy\nnumpy.zeros(3)', 3, '', /^b.main\.py:2: /],
    [
      'node = None\nfor n in range(100_000): node = [node]\nnode = None\nprint("freed")',
      0,
      'freed\n',
      /^$/,
    ],
    [
      'import sys\nsys.setrecursionlimit(30_000)\ndef f(): f()\nf()',
      1,
      '',
      /^b.main\.py:3: RecursionError/,
    ],
    ['input("Name? ")', 0, 'Name? ', /waits for a typed line/],
  ])('%j exits with %i', async (code, status, stdout, stderr) => {
    const files = { 'b/main.py': code, 'b/own.py': 'def f():\n    1 / 0' }
    expect(await command(files, 'run', join('b', 'main.py'))).toEqual({
      status,
      stdout,
      stderr: expect.stringMatching(stderr),
    })
  })
})

test('a file’s checks and points are used, and its solution is checked too @long', async () => {
  const file = JSON.parse(readFileSync(resolve('tests/fixtures/assignment-v1.json'), 'utf8'))
  file.checks.push({ id: 'sun', kind: 'draws', colour: 'yellow', points: 0.5 })
  const code = file.solution.files['ball.py'].replace('dx = -dx', 'pass')
  const files = { 'task.json': JSON.stringify(file), 'c/ball.py': code }
  const { status, stdout, stderr } = await command(
    files,
    'check',
    'task.json',
    'c',
    '--gradescope',
    'results.json',
  )
  expect([status, stderr]).toEqual([0, expect.stringContaining('solution fails the check “sun”')])
  expect(
    rowsOf(stdout)
      .map(({ check, verdict }) => `${check} ${verdict}`)
      .join(),
  ).toBe('runs pass,ball pass,moves pass,bounces fail,greets pass,style skipped,sun fail')
  expect(JSON.parse(readFileSync(join(cwd, 'results.json'), 'utf8'))).toMatchObject({
    score: 5,
    output: expect.stringContaining('2 points await the teacher'),
  })
})
