import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, expect, test } from 'vitest'
import * as host from '../../../../electron/programs/submissions'
import { routeOfAssignment } from '../../../../renderer/programs/services/making/assignment-route'
import { folderOf } from '../../submissions'

const scratch = mkdtempSync(join(tmpdir(), 'tickworld-'))
afterAll(() => rmSync(scratch, { recursive: true }))
const FILE = JSON.parse(readFileSync('tests/fixtures/assignment-v1.json', 'utf8'))
const COPY = { ...FILE, solution: undefined, checks: FILE.checks.filter(({ output }) => !output) }

function open(name, file) {
  const folder = folderOf(join(scratch, name), { 'task.json': JSON.stringify(file) })
  return routeOfAssignment(host, join(folder, 'task.json'))
}

test('a student’s copy starts their work, and never replaces it', async () => {
  const copy = { ...COPY, title: '../Ball: 1' }
  const path = join(scratch, 'student', 'Ball  1', 'ball.py')
  expect(await open('student', copy)).toMatchObject({
    tab: 'Check',
    assignment: { task: FILE.task },
  })
  expect(readFileSync(path, 'utf8')).toBe(FILE.starter.files['ball.py'])
  writeFileSync(path, 'mine')
  await open('student', copy)
  expect(readFileSync(path, 'utf8')).toBe('mine')
})

test('a teacher’s file opens for editing, whole, and writes nothing', async () => {
  const { maker } = await open('teacher', FILE)
  expect({ format: FILE.format, version: 1, ...maker.file }).toEqual(FILE)
  expect([maker.isUnsaved, readdirSync(join(scratch, 'teacher'))]).toEqual([false, ['task.json']])
})
