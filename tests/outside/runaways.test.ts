// The limits that are held from outside Python. One takes its full 30 seconds.
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { RIGHT } from '../programs/assignments/race/corpus'
import { checkRace, folderOf } from '../programs/submissions'

test('a program that Python cannot stop is ended, and the next is still checked', async () => {
  const folder = folderOf(mkdtempSync(join(tmpdir(), 'tickworld-')), {
    'class/a/Race.py': 'import itertools\nsum(itertools.repeat(0))',
    'class/b/Race.py': `import time
hay = bytes([1]) * 50_000_000
for n in range(40):
    open(f"{n}.txt", "wb").write(hay)
sum(range(10**12))`,
    'class/c/Race.py':
      'import sys\nsys.setrecursionlimit(10**8)\ndef f(n): return list(map(f, [n]))\nf(0)',
    'class/d/Race.py': RIGHT.plain,
  })
  onTestFinished(() => rmSync(folder, { recursive: true, maxRetries: 5 }))
  const { status, rows } = await checkRace(folder, 'class')
  expect(status).toBe(0)
  expect(rows.filter(({ check }) => check === 'runs')).toMatchObject([
    { verdict: 'fail', message: expect.stringContaining('more than 30 seconds') },
    { verdict: 'fail', message: expect.stringContaining('more than 1500 MB') },
    { verdict: 'fail', message: expect.stringMatching(/recursion/i) },
    { verdict: 'pass' },
  ])
}, 300_000)
