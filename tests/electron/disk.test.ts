import {
  chmodSync,
  lstatSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import fs from 'stubborn-fs'
import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { fileAt, folderAt } from '../../electron/disk'
import { isLock } from '../../renderer/services/file-errors'

let folder
beforeEach(() => void (folder = mkdtempSync(join(tmpdir(), 'tickworld-'))))
afterEach(() => {
  vi.restoreAllMocks()
  rmSync(folder, { recursive: true })
})

const failure = (code) => Object.assign(new Error(code), { code })

async function* failingHalfWay() {
  yield 'a,b\n'
  throw failure('ENOSPC')
}

test('a write that fails leaves the old file, and no draft or new folder', async () => {
  writeFileSync(join(folder, 'old.csv'), 'old')
  const inNewFolder = folderAt(folder).folder('new').folder('data').file('a.csv')
  for (const file of [fileAt(join(folder, 'old.csv')), inNewFolder])
    await expect(file.write(failingHalfWay())).rejects.toThrow('ENOSPC')
  for (const write of ['writeNow', 'appendNow']) expect(() => inNewFolder[write](7)).toThrow('data')
  expect(readdirSync(folder)).toEqual(['old.csv'])
  expect(readFileSync(join(folder, 'old.csv'), 'utf8')).toBe('old')
})

test.skipIf(process.platform === 'win32')(
  'a link stays a link, and a private file private',
  async () => {
    const [file, link] = [join(folder, 'file'), join(folder, 'link')]
    writeFileSync(file, 'old')
    chmodSync(file, 0o600)
    symlinkSync(file, link)
    await fileAt(link).write('new')
    expect([lstatSync(link).isSymbolicLink(), statSync(file).mode & 0o777]).toEqual([true, 0o600])
    expect(readFileSync(file, 'utf8')).toBe('new')
  },
)

test('a file that another program has open is tried again for as long as the user says so', async () => {
  const path = join(folder, 'open.csv')
  const locked = () => () => Promise.reject(failure('EBUSY'))
  vi.spyOn(fs.retry, 'rename')
    .mockImplementationOnce(locked)
    .mockImplementationOnce(locked)
    .mockImplementationOnce(locked)
  await expect(fileAt(path, { onLocked: async () => false }).write('a')).rejects.toThrow(
    'another program has it open',
  )
  const onLocked = vi.fn(async () => true)
  await fileAt(path, { onLocked }).write('b')
  expect([onLocked.mock.calls.length, readFileSync(path, 'utf8')]).toEqual([2, 'b'])
  expect(['win32', 'linux'].map((platform) => isLock(failure('EPERM'), platform))).toEqual([
    true,
    false,
  ])
})

test('a memory stick is listed without the folders that its system keeps there', async () => {
  const names = ['System Volume Information', '$RECYCLE.BIN', '.Trashes', 'class 7']
  for (const name of names) folderAt(folder).folder(name).file('a.jsonl').writeNow('')
  expect((await folderAt(folder).list()).map(({ path }) => path)).toEqual([
    join(folder, 'class 7'),
    join(folder, 'class 7', 'a.jsonl'),
  ])
})
