import { chmodSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test, vi } from 'vitest'
import { folderAt } from '../../../electron/disk'
import { findSubmissionsAt } from '../../../electron/programs/submissions'
import { ownRouteOf } from '../../../renderer/programs/services/opening'
import { hasConflict, isUnsaved } from '../../../renderer/programs/ui/editor/EditedFiles'
import { editorIn, folderWith, openEditor, programsHost, RECORDING } from './editor'

const textAt = (...path) => readFileSync(join(...path), 'utf8')
const draftsOf = (host) => [...host.disk.files.keys()].filter((path) => path.includes('/drafts/'))

async function editing(text = 'x = 2\n', others = {}) {
  const folder = folderWith({ 'a.py': 'x = 1\r\n', ...others })
  const path = join(folder, 'a.py')
  const editor = await openEditor(path)
  await editor.files.edit('a.py', text)
  return { ...editor, folder, path }
}

/** A program in a folder of the host's, as a web page has them. */
function storedProgram(host) {
  const file = host.disk.put('stored/a.py', 'x = 1\n')
  const read = async () => new Map([['a.py', file.readNow()]])
  const sourceFolder = host.disk.folder('stored')
  return ownRouteOf({ student: 'a.py', file: 'a.py', main: 'a.py', read, sourceFolder })
}

test('saving writes the real file, plays again, and leaves no draft and no question', async () => {
  const { host, window, files, path } = await editing()
  await vi.waitFor(() => expect(draftsOf(host)).toHaveLength(1))
  expect(await files.saveAll()).toBeUndefined()
  expect(textAt(path)).toBe('x = 2\r\n')
  expect(window.notices).toEqual([['programSaved', undefined]])
  await window.close()
  expect([draftsOf(host), window.questions]).toEqual([[], []])
})

test('what is typed during a save stays, and is no conflict', async () => {
  const { files, path } = await editing()
  const saving = files.saveAll()
  await Promise.resolve()
  await Promise.all([files.edit('a.py', 'x = 23\n'), saving, files.load()])
  expect(textAt(path)).toBe('x = 2\r\n')
  expect(files.get('a.py')).toMatchObject({ text: 'x = 23\n', base: 'x = 2\n', saved: 'x = 2\n' })
})

test('unsaved text outlasts a crashed page, closing, and a crashed app', async () => {
  const { host, window, path } = await editing()
  expect((await editorIn(window)).files.get('a.py')?.text).toBe('x = 2\n')
  await window.close()
  expect(window.questions).toEqual([expect.stringContaining('a.py are not saved. Tickworld keeps')])
  const second = await openEditor(path, host)
  expect(second.restored).toEqual(['a.py'])
  await second.files.edit('a.py', 'x = 3\n')
  await vi.waitFor(() => expect(host.disk.text(draftsOf(host)[0])).toContain('x = 3'))
  const third = await openEditor(path, programsHost(host.disk))
  expect(third.files.get('a.py')?.text).toBe('x = 3\n')
  expect(textAt(path)).toBe('x = 1\r\n')
})

test('a draft of version 1 is restored, and a damaged one is left where it is', async () => {
  const host = programsHost()
  const fixture = textAt(import.meta.dirname, 'fixtures/draft-v1.json')
  host.disk.put('data/drafts/94c6b6071c589c57-00000000.json', fixture.slice(0, 40))
  host.disk.put('data/drafts/94c6b6071c589c57-11111111.json', fixture)
  const { files } = await editorIn(host.open(storedProgram(host)))
  expect(files.get('a.py')?.text).toBe('x = "말"\n')
  expect(host.said).toEqual([expect.stringContaining('It is still in data/drafts/')])
  expect(draftsOf(host)).toHaveLength(2)
})

test('two windows on one program each keep their own text', async () => {
  const { host, window, path } = await editing()
  const other = await openEditor(path, host)
  await other.files.edit('a.py', 'x = 3\n')
  await Promise.all([window.close(), other.window.close()])
  const reopened = [await openEditor(path, host), await openEditor(path, host)]
  const texts = new Set(reopened.map(({ files }) => files.get('a.py')?.text))
  expect(texts).toEqual(new Set(['x = 2\n', 'x = 3\n']))
})

test('on a full disk the text stays, closing warns of it, and a later save works', async () => {
  const host = programsHost()
  const { window, files } = await editorIn(host.open(storedProgram(host)))
  host.disk.fault = 'ENOSPC'
  await files.edit('a.py', 'x = 2\n')
  expect(await files.saveAll()).toBe('a.py')
  expect(files.get('a.py')?.problem).toBe('a.py could not be saved: the disk is full.')
  window.saysYes = false
  await window.close()
  expect(window.questions).toEqual([expect.stringContaining('cannot keep them: the disk is full')])
  host.disk.fault = undefined
  await files.saveAll()
  expect(host.disk.text('stored/a.py')).toBe('x = 2\n')
})

/** Permissions do not bind root. */
async function asOrdinaryUser(action) {
  if (process.geteuid?.() !== 0) return action()
  process.seteuid?.(65_534)
  return action().finally(() => process.seteuid?.(0))
}

// Windows has no read-only folders.
test.each(process.platform === 'win32' ? ['a.py'] : ['a.py', '.'])(
  'a read-only %s is not changed',
  async (name) => {
    const { files, folder, path } = await editing()
    for (const one of [folder, path]) chmodSync(one, 0o777)
    chmodSync(join(folder, name), 0o555)
    await asOrdinaryUser(() => files.saveAll())
    chmodSync(join(folder, name), 0o755)
    expect(files.get('a.py')?.problem).toContain('permission was denied')
    expect([textAt(path), files.get('a.py')?.text]).toEqual(['x = 1\r\n', 'x = 2\n'])
  },
)

test('a copy has the unsaved text and what that uses, and replaces nothing', async () => {
  const { host, window, folder } = await editing('import b\n', { 'b.py': '', 'a/mine.txt': '' })
  window.pickFolder = async () => folderAt(folder)
  expect(await window.call('program:saveCopy', RECORDING)).toBe('a 2')
  expect(readdirSync(join(folder, 'a 2'))).toEqual(['a.py', 'b.py'])
  expect(textAt(folder, 'a 2/a.py')).toBe('import b\r\n')
  expect(host.opened[1].route).toMatchObject({ isOwn: true, submission: { recording: RECORDING } })
})

test.each([
  ['mine', 'x = 2\n', 'a.py.outside-2.txt', 'x = 9\n'],
  ['outside', 'x = 9\n', 'a.py.mine.txt', 'x = 2\n'],
] as const)(
  'a change from outside is asked about, and %s keeps both',
  async (choice, ...wanted) => {
    const { files, folder, path } = await editing('x = 2\n', { 'a.py.outside.txt': 'earlier' })
    writeFileSync(path, 'x = 9\n')
    expect(await files.saveAll()).toBe('a.py')
    expect([textAt(path), files.store.get().some(hasConflict)]).toEqual(['x = 9\n', true])
    const copy = await files.resolve('a.py', choice)
    expect([textAt(path), copy, textAt(folder, copy)]).toEqual(wanted)
    expect(files.get('a.py')?.text).toBe(textAt(path))
    expect(files.store.get().some(isUnsaved)).toBe(false)
  },
)

test('a file that was removed outside is written again', async () => {
  const { files, path } = await editing()
  rmSync(path)
  await files.saveAll()
  expect(textAt(path)).toBe('x = 2\r\n')
})

test('a file that Notepad named a.py.txt is the one that is saved', async () => {
  const folder = folderWith({ 'a.py.txt': 'x = 1' })
  const { files } = await openEditor(join(folder, 'a.py.txt'))
  await files.edit('a.py', 'x = 2')
  await files.saveAll()
  expect([readdirSync(folder), textAt(folder, 'a.py.txt')]).toEqual([['a.py.txt'], 'x = 2'])
})

test('a file that DrRacket saved with pictures is read-only, and a plain one is not', async () => {
  const header = '#reader(lib"read.ss""wxme")WXME0108 ## \n'
  const folder = folderWith({ 'a.rkt': header, 'b.rkt': '#lang htdp/bsl\r\n' })
  const { files } = await openEditor(join(folder, 'a.rkt'))
  expect(files.get('a.rkt')?.whyReadOnly).toEqual(expect.any(String))
  await files.edit('b.rkt', '#lang htdp/bsl\n(+ 1 2)\n')
  await files.saveAll()
  expect(textAt(folder, 'b.rkt')).toBe('#lang htdp/bsl\r\n(+ 1 2)\r\n')
})

test('a file is added beside the program, and one that is there is opened', async () => {
  const { files, folder } = await editing('x = 2\n', { 'Other.py': 'y = 1' })
  expect(files.get('Other.py')?.isUsed).toBe(false)
  expect([await files.add(' shapes '), await files.add('other.py')]).toEqual([
    'shapes.py',
    'Other.py',
  ])
  expect(files.store.get().filter(({ isUsed }) => isUsed)).toHaveLength(3)
  for (const name of ['../up', 'sub/b', 'b.exe', 'con', '.b', 'graphics'])
    await expect(files.add(name)).rejects.toThrow(/name|provides/)
  expect(readdirSync(folder)).toEqual(['Other.py', 'a.py', 'shapes.py'])
  expect(textAt(folder, 'Other.py')).toBe('y = 1')
})

test('nothing is written outside the folder, or to a submission from a class', async () => {
  const { host, window, folder, path } = await editing()
  const draft = { path: 'a.py', text: 'changed', base: 'x = 1\n' }
  await expect(
    window.call('program:saveSource', { draft: { ...draft, path: 'sub/../../a.py' } }),
  ).rejects.toThrow('not one of this program’s')
  const [submission] = await findSubmissionsAt(path)
  const marking = await editorIn(host.open({ page: 'program', submission, seed: 1 }))
  expect(marking.files.get('a.py')).toMatchObject({ text: 'x = 1\n', canEditCopy: true })
  await expect(marking.window.call('program:saveSource', { draft })).rejects.toThrow(
    'never changed',
  )
  await expect(marking.files.add('b')).rejects.toThrow('never changed')
  await marking.window.close()
  expect([readdirSync(folder), textAt(path)]).toEqual([['a.py'], 'x = 1\r\n'])
})
