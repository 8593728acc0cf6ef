// The class window's service, on a data folder in memory.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, afterEach, expect, test, vi } from 'vitest'
import { fileAt } from '../../../electron/disk'
import { findSubmissionsAt } from '../../../electron/programs/submissions'
import { openPaths } from '../../../renderer/programs/services/opening'
import { MemoryDisk, memoryHost } from '../../services/memory-host'
import { folderOf } from '../submissions'

const scratch = mkdtempSync(join(tmpdir(), 'tickworld-'))
afterAll(() => rmSync(scratch, { recursive: true }))
afterEach(() => vi.useRealTimers())

const FIRST = { 'ada_1_11_Race.py': 'a = 1', 'bo_2_12_Race.py': 'b = 1' }
const fresh = (files) => folderOf(mkdtempSync(join(scratch, 'class-')), files)
const comment = (text, student = 'canvas:1') => ({ type: 'comment', student, text })
const commentIn = async (window, key = 'canvas:1') =>
  (await window.call('class:getTable')).book.students[key]?.comment

/** A new host on the same disk is the app started again, as after a kill. */
async function openClass(disk, place = fresh(FIRST), host = memoryHost(disk)) {
  host.programHost = async () => ({ findSubmissionsAt, locate: (path) => ({ file: fileAt(path) }) })
  await openPaths(host, [place])
  return host.opened.at(-1)
}

function assignmentFile(path, title, points = 2) {
  const checks = [{ id: 'style', kind: 'manual', label: 'Clear names', points }]
  const scenarios = [{ name: 'watch' }]
  writeFileSync(
    path,
    JSON.stringify({ format: 'tickworld-assignment', version: 1, title, scenarios, checks }),
  )
  return fileAt(path)
}

async function choose(window, file) {
  window.picks = [file]
  await window.call('class:chooseAssignmentFile')
}

test('a second download keeps the assignment and the marks, and shows whose files changed', async () => {
  const disk = new MemoryDisk()
  const first = await openClass(disk)
  const path = join(fresh({}), 'ball.json')
  await choose(first, assignmentFile(path, 'Ball'))
  await first.call('class:mark', comment('Good'))
  await first.call('class:mark', { type: 'points', student: 'canvas:2', check: 'style', points: 1 })

  assignmentFile(path, 'Ball', 4)
  const late = {
    'ada_1_11_ball.py': 'a = 1',
    'bo_LATE_2_19_ball-1.py': 'b = 2',
    'cy_3_20_ball.py': '',
  }
  const { assignment, rubric, rows, book } = await (
    await openClass(disk, fresh(late))
  ).call('class:getTable')
  expect([assignment.title, rubric[0].points]).toEqual(['Ball', 4])
  expect(book.students).toMatchObject({
    'canvas:1': { comment: 'Good' },
    'canvas:2': { points: { style: { points: 1, outOf: 2 } } },
  })
  expect(
    rows.slice(0, 2).map(({ key, fingerprint }) => book.students[key].files === fingerprint),
  ).toEqual([true, false])
})

test('a renamed assignment takes a copy of the marks if the teacher says so, and next week’s starts empty', async () => {
  const disk = new MemoryDisk()
  const path = join(fresh({}), 'assignment.json')
  const window = await openClass(disk)
  await choose(window, assignmentFile(path, 'Ball'))
  await window.call('class:mark', comment('Good'))
  await choose(window, assignmentFile(path, 'Bouncing ball'))
  expect([window.questions.length, await commentIn(window)]).toEqual([1, 'Good'])

  const next = await openClass(
    disk,
    fresh({ 'ada_1_31_light.py': 'c = 1', 'bo_2_32_light.py': 'd = 1' }),
  )
  expect((await next.call('class:getTable')).assignment.source).toBe('')
  await choose(next, assignmentFile(path, 'Traffic light'))
  expect([next.questions, await commentIn(next)]).toEqual([[], undefined])
})

test('on a full disk, marks stay in the window, which says so, and are saved when there is room', async () => {
  const disk = new MemoryDisk()
  const window = await openClass(disk)
  await window.call('class:mark', comment('Go'))
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] })
  disk.fault = 'ENOSPC'
  await window.call('class:mark', comment('Good'))
  expect(window.notices).toEqual([
    ['savingMarks', { problem: expect.stringContaining('the disk is full') }],
  ])
  expect([await commentIn(window), await commentIn(await openClass(disk))]).toEqual(['Good', 'Go'])
  window.saysYes = false
  await window.close()
  expect(window.questions).toEqual([expect.stringContaining('your latest marks are lost')])

  disk.fault = undefined
  vi.advanceTimersByTime(2000)
  expect(window.notices.at(-1)).toEqual(['savingMarks', { problem: undefined }])
  expect(await commentIn(await openClass(disk))).toBe('Good')
})

test('two windows on one assignment keep each other’s marks', async () => {
  const host = memoryHost()
  const [one, other] = [
    await openClass(host.disk, undefined, host),
    await openClass(host.disk, undefined, host),
  ]
  await one.call('class:mark', comment('One'))
  await other.call('class:mark', comment('Other', 'canvas:2'))
  expect([await commentIn(other), await commentIn(one, 'canvas:2')]).toEqual(['One', 'Other'])
  expect(one.notices.at(-1)[0]).toBe('marksChanged')
})

test('the encoding of a zip’s names is remembered', async () => {
  const [disk, zip] = [
    new MemoryDisk(),
    join(import.meta.dirname, '../services/fixtures/korean-windows.zip'),
  ]
  const window = await openClass(disk, zip)
  expect(await window.call('class:getTable')).toMatchObject({ needsEncoding: true })
  await window.call('class:chooseEncoding', 'euc-kr')
  const { rows } = await (await openClass(disk, zip)).call('class:getTable')
  expect(rows.map(({ student }) => student)).toEqual(['학생 둘', '학생 하나'])
})

test('a file of version 1 opens whole, for the same students and the same files', async () => {
  const [disk, name] = [new MemoryDisk(), 'c818eb3facf80e04.json']
  const text = readFileSync(join(import.meta.dirname, 'fixtures', name), 'utf8')
  disk.put(`data/marks/${name}`, text)
  const { book, rows } = await (await openClass(disk)).call('class:getTable')
  expect({ version: 1, ...book }).toMatchObject({ ...JSON.parse(text), chosen: expect.anything() })
  expect(rows.map(({ key, fingerprint }) => [key, fingerprint])).toEqual(
    Object.entries(book.students).map(([key, { files }]) => [key, files]),
  )
})
