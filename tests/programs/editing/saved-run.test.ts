import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { findSubmissionsAt } from '../../../electron/programs/submissions'
import { submissionOfRun } from '../../../renderer/programs/services/saved-runs'
import { usedFiles } from '../../../renderer/programs/services/used-files'
import { parseRun } from '../../../renderer/services/runs/run-files'
import { PICTURES } from '../submissions'
import { editorIn, folderWith, openEditor, programsHost, RECORDING } from './editor'

const FIXTURE = join(import.meta.dirname, 'fixtures/program-run-v1.tickworld')
const sample = readFileSync(FIXTURE, 'utf8')
const changed = (change) => JSON.stringify({ ...JSON.parse(sample), ...change })
const withFiles = (...files) => changed({ files: [...JSON.parse(sample).files, ...files] })

test('a run of version 1 opens with its files, its script and its moment', async () => {
  const [run] = await findSubmissionsAt(FIXTURE)
  expect(run).toMatchObject({
    main: 'dots.py',
    recording: {
      seed: 7,
      inputs: [{ type: 'click', x: 40, y: 30 }],
      moment: { frame: 1, step: 2 },
    },
  })
  const files = await run.read()
  expect([...files.keys()]).toEqual(['dots.py', 'art/dot.gif'])
  expect(Buffer.from(files.get('art/dot.gif') ?? []).toString('latin1', 0, 6)).toBe('GIF89a')
})

test('a saved run opens elsewhere with the very same bytes, and is read-only', async () => {
  const own = {
    'a.py': Buffer.from('\uFEFFimport b\r\nshow("Knight.gif")\r\n'),
    'b.py': Buffer.from('# caf\xe9', 'latin1'),
    'knight.gif': PICTURES['knight.gif'],
  }
  const folder = folderWith({ ...own, 'diary.txt': 'private', 'c.py': '', 'me.png': '' })
  const { host, window } = await openEditor(join(folder, 'a.py'))
  const line = { type: 'line', frame: 0, awaited: true, target: 0, x: 0, y: 0, text: 'Ada' }
  const recording = { seed: 9, inputs: [line], entry: '', moment: { frame: 3, step: 5 } }
  const saved = await window.call('program:saveRun', recording)
  expect(saved).toEqual({ name: 'a-9.tickworld', paths: Object.keys(own) })

  const elsewhere = programsHost()
  const bytes = host.disk.file('saved/a-9.tickworld').readNow()
  await elsewhere.open({ page: 'launcher' }).call('runs:openDropped', { name: saved.name, bytes })
  const opened = elsewhere.opened[1]
  expect(await opened.call('program:getLaunch')).toMatchObject({ seed: 9, recording })
  const files = [...(await opened.route.submission.read())]
  expect(Object.fromEntries(files.map(([path, one]) => [path, Buffer.from(one)]))).toEqual(own)
  expect((await editorIn(opened)).files.get('a.py')?.whyReadOnly).toMatch(/never changed/)
})

test('with unsaved changes it asks first, and a run past the limits is refused', async () => {
  const { window, files } = await openEditor(join(folderWith({ 'a.py': '' }), 'a.py'))
  await expect(
    window.call('program:saveRun', { ...RECORDING, moment: { frame: 3e6 } }),
  ).rejects.toThrow('past the limit of 2160000 frames')
  await files.edit('a.py', 'x = 1')
  window.saysYes = false
  expect(await window.call('program:saveRun', RECORDING)).toBeUndefined()
  expect(window.questions).toEqual([expect.stringContaining('without your latest changes')])
})

test.each([
  ['Image(p, "C:\\\\Users\\\\me\\\\Walk1.GIF")', ['walk1.gif']],
  ['Image(p, f"walk{n}.gif")', ['walk1.gif', 'walk2.gif']],
  ['Image(p, name + ".gif")', ['walk1.gif', 'walk2.gif']],
  ['os.listdir("cards")', ['cards/ace.png']],
  ['open("level%d.txt" % n)', ['level1.txt', 'cards/ace.png']],
  ['open(name + ".txt"); other = "mynotes.txt"', []],
  ['from pack.tools import x', ['pack/tools.py', 'other.py', 'pack/__init__.py']],
])('%s is sent with %j', (code, wanted) => {
  const texts = { 'a.py': code, 'level1.txt': 'ace.png', 'pack/tools.py': 'import other' }
  const paths = 'walk1.gif walk2.gif cards/ace.png notes.txt other.py pack/__init__.py'.split(' ')
  const all = [...Object.entries(texts), ...paths.map((path) => [path, ''])]
  const files = new Map(all.map(([path, text]) => [path, new TextEncoder().encode(text)]))
  expect([...usedFiles(files, 'a.py').keys()]).toEqual(['a.py', ...wanted])
})

const BAD_PATHS = [
  '../up.py',
  '/etc/a',
  'a/../../b',
  'C:/a',
  'a\\b',
  '.git/config',
  'a//b',
  'a\0',
  '',
]
const click = JSON.parse(sample).inputs[0]

test.each([
  ...BAD_PATHS.map((path) => ['is not a plain path', withFiles({ path, text: '' })]),
  ['twice', withFiles({ path: 'dots.py', text: '' })],
  ['twice', withFiles({ path: 'art', text: '' })],
  ['is damaged', withFiles({ path: 'b.gif', base64: '!' })],
  ['limit of 1 MB', withFiles({ path: 'b.py', text: 'x'.repeat(1_000_001) })],
  ['limit of 500 files', withFiles(...Array.from({ length: 500 }, () => null))],
  ['main file', changed({ main: 'other.py' })],
  ['cannot be run', changed({ main: 'a.exe', files: [{ path: 'a.exe', text: '' }] })],
  ['seed is wrong', changed({ seed: -1 })],
  ['moment.frame is wrong', changed({ moment: { frame: 1e12 } })],
  ['Input 2 comes before', changed({ inputs: [{ ...click, frame: 2 }, click] })],
  ['newer version', changed({ version: 2 })],
  ['cut short', sample.slice(0, 200)],
])('a bad file is refused: %s', (message, text) => {
  expect(() => submissionOfRun('sent.tickworld', text)).toThrow(message)
})

test('a reader of simulations’ runs says what the file is', () => {
  expect(() => parseRun('sent.tickworld', sample)).toThrow('the run of a student’s program')
})
