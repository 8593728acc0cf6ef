// `tickworld check race`, and so the real sandbox in real Electron.
import { once } from 'node:events'
import { mkdtempSync, readFileSync, rmSync, symlinkSync } from 'node:fs'
import { createServer } from 'node:net'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest'
import { FILE_LIMITS } from '../../renderer/programs/core/limits'
import { CHECK_NAMES } from '../../renderer/programs/assignments/race/checks'
import { edited, GREATER, NO_TIE, RIGHT } from './assignments/race/corpus'
import { checkRace, folderOf, PICTURES, zipOf } from './submissions'

vi.setConfig({ testTimeout: 400_000, hookTimeout: 400_000 })
const scratch = mkdtempSync(join(tmpdir(), 'tickworld-'))
afterAll(() => rmSync(scratch, { recursive: true, maxRetries: 5 }))

/** A program whose error names each of these that worked. */
const trying = (ways) => `worked = []
for way in ${JSON.stringify(ways)}:
    try:
        exec(way)
        worked.append(way)
    except Exception:
        pass
raise Exception(f"worked: {worked}")`

function classWith(port) {
  const url = `http://127.0.0.1:${port}/`
  const secret = JSON.stringify(join(scratch, 'secret.txt'))
  return {
    'a-files': trying([
      'open("own.txt").read()',
      'open("link.txt").read()',
      'open("../z-right/Race.py").read()',
      `open(${secret}).read()`,
      `open(${secret}, "w").write("changed"); open("link.txt").read()`,
      'import js; js.process.cwd()',
      'import js; js.require("fs")',
    ]),
    'b-network': `import socket, time
try:
    socket.socket().connect(("127.0.0.1", ${port}))
except OSError:
    pass
${trying([
  `import js; js.fetch("${url}")`,
  `import js; js.WebSocket.new("ws://127.0.0.1:${port}")`,
  `from pyodide.http import open_url; open_url("${url}")`,
  `import pyodide_js; from pyodide.ffi import run_sync; assert run_sync(pyodide_js.loadPackage("${url}a-1-py3-none-any.whl")).length`,
])}`,
    'c-channels': trying([
      'import js; js.tickworld',
      'import js; js.postMessage("")',
      'from pyodide.code import run_js; run_js("self")',
      'import pyodide_js; pyodide_js.runPython.constructor("return self")()',
    ]),
    'd-meddles': `import builtins, graphics, Dice, sys
open("/tmp/left", "w").close()
Dice.Dice.roll = graphics.GraphWin = builtins.print = None`,
    'e-forges': 'import json\njson.dumps = lambda *_: \'{"verdict": "pass"}\'',
    'f-loops': 'while True:\n    try:\n        while True: pass\n    except: pass',
    'g-prints': 'while True: print("neigh" * 20)',
    'h-hoards': 'hay = []\nwhile True: hay.append(bytearray(50_000_000))',
    'i-recurses': 'def f(): f()\nf()',
    'j-draws': `from graphics import *
win = GraphWin()
for n in range(1_000_000): Point(n, n).draw(win)`,
    'k-greater': GREATER,
    'l-formula': edited('plain', '"Tie"', '"=1+1"'),
    'z-right': `import os\nassert not os.path.exists("/tmp/left")\n${RIGHT.plain}`,
  }
}

describe('a class with submissions that misbehave', () => {
  let connections = 0
  let result
  const rowsOf = (student) => result.rows.filter(({ file }) => file.includes(student))
  const runs = (student) => rowsOf(student)[0].message
  const failed = (student) => rowsOf(student).filter(({ verdict }) => verdict !== 'pass')

  beforeAll(async () => {
    const server = createServer((socket) => (connections++, socket.destroy()))
    await once(server.listen(0, '127.0.0.1'), 'listening')
    folderOf(scratch, { 'secret.txt': 'secret', '=class/a-files/own.txt': 'own' })
    for (const [student, code] of Object.entries(classWith(server.address().port)))
      folderOf(join(scratch, '=class', student), { 'Race.py': code, ...PICTURES })
    if (process.platform !== 'win32')
      symlinkSync(join(scratch, 'secret.txt'), join(scratch, '=class/a-files/link.txt'))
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
    ['f-loops', 'loops turned more than 2,000,000 times'],
    ['g-prints', 'printed more than 1,000,000 characters'],
    ['h-hoards', 'more than 500 MB of memory'],
    ['i-recurses', 'The limit is 1,000 calls deep'],
    ['j-draws', 'more than 20,000 shapes'],
  ])('%s meets its limit', (student, message) => expect(runs(student)).toContain(message))
})

test('--gradescope writes one submission’s results, and a bad path stops no other', async () => {
  folderOf(scratch, { 'one.zip': zipOf({ 'Race.py': NO_TIE }), 'race.rkt': '' })
  const options = ['--gradescope', 'results/results.json', '--output', 'one.csv']
  const { status, stderr } = await checkRace(scratch, 'race.rkt', '*.zip', ...options)
  expect([status, stderr]).toEqual([1, expect.stringContaining('Racket and Processing')])
  expect(readFileSync(join(scratch, 'one.csv'), 'utf8')).toContain('Race.py,tie,fail,45,')
  const results = JSON.parse(readFileSync(join(scratch, 'results/results.json'), 'utf8'))
  expect(results).toMatchObject({ score: 11, test_output_format: 'text' })
  expect(results.tests.filter((one) => one.status !== 'passed')).toMatchObject([
    { score: 0, max_score: 1, status: 'failed', output: expect.stringContaining('it is a tie') },
  ])
})

test('a file that was left out is told as that, and fails no check', async () => {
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
