// The limits that are held from outside Python. One takes its full 30 seconds.
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { expect, onTestFinished, test } from 'vitest'
import { LIMITS } from '../../renderer/programs/core/limits'
import { runUnguarded } from '../programs/sandbox/unguarded'
import { RIGHT } from '../programs/assignments/race/corpus'
import { checkRace, folderOf } from '../programs/submissions'

const COMPUTES = 'import itertools\nsum(itertools.repeat(0))'
const FILLS_MEMORY = `hay = bytes([1]) * 50_000_000
for n in range(40):
    open(f"{n}.txt", "wb").write(hay)`
const RECURSES =
  'import sys\nsys.setrecursionlimit(10**8)\ndef f(n): return list(map(f, [n]))\nf(0)'

test('a program that Python cannot stop is ended, and the next is still checked', async () => {
  const folder = folderOf(mkdtempSync(join(tmpdir(), 'tickworld-')), {
    'class/a/Race.py': COMPUTES,
    'class/b/Race.py': `${FILLS_MEMORY}\nsum(range(10**12))`,
    'class/c/Race.py': RECURSES,
    'class/d/Race.py': RIGHT.plain,
  })
  onTestFinished(() => rmSync(folder, { recursive: true, maxRetries: 5 }))
  const { status, rows } = await checkRace(folder, 'class')
  expect(status).toBe(0)
  expect(rows.filter(({ check }) => check === 'runs')).toMatchObject([
    { verdict: 'skipped', message: expect.stringContaining('more than 30 seconds') },
    { verdict: 'skipped', message: expect.stringContaining('more than 1500 MB') },
    { verdict: 'fail', message: expect.stringContaining('RecursionError') },
    { verdict: 'pass' },
  ])
}, 300_000)

test('control: without the guards they compute on, fill the memory, and spoil the next', async () => {
  const computing = runUnguarded([COMPUTES])
  await computing.started
  const pastTheLimit = sleep((LIMITS.seconds + 2) * 1000)
  expect(await runUnguarded([FILLS_MEMORY]).ended).toEqual(['ended'])
  const afterRecursion = await runUnguarded(['pass', RECURSES, 'pass']).ended
  expect(afterRecursion[0]).toBe('ended')
  expect(afterRecursion[2]).not.toBe('ended')
  await pastTheLimit
  expect([computing.child.exitCode, computing.lines()]).toEqual([null, []])
}, 300_000)
