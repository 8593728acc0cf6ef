import { mkdtempSync, rmSync, symlinkSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, expect, test } from 'vitest'
import { findSubmissionsAt } from '../../../electron/programs/submissions'
import { withoutModules } from '../../../renderer/programs/services/find-submissions'
import { includedFiles } from '../../../renderer/programs/services/program-files'
import { RIGHT } from '../assignments/race/corpus'
import { folderOf, zipOf } from '../submissions'

const scratch = mkdtempSync(join(tmpdir(), 'tickworld-'))
afterAll(() => rmSync(scratch, { recursive: true }))
const fresh = (files) => folderOf(mkdtempSync(join(scratch, 'class-')), files)
const RACE = RIGHT.plain

/** The files that each student's program is given, or why there is none. */
async function found(place) {
  const rows = []
  for (const submission of await findSubmissionsAt(place)) {
    const files = submission.read().then((given) =>
      includedFiles(given)
        .map(([path]) => path)
        .join(' '),
    )
    rows.push(`${submission.student}: ${await files.catch((error) => error.message)}`)
  }
  return rows
}

const CLASSES = {
  'a folder each': [
    { 'ada/Race.py': RACE, 'ada/a.gif': 'a', 'bo/A2/race.py': RACE, 'bo/A2/b.gif': 'b' },
    ['ada: Race.py a.gif', 'bo: race.py b.gif'],
  ],
  'a wrapping folder, with a Mac’s clutter': [
    { 'A2/ada/Race.py': RACE, 'A2/bo/Race.py': RACE, '__MACOSX/A2/ada/._Race.py': '' },
    ['ada: Race.py', 'bo: Race.py'],
  ],
  'all in one, as Canvas names them': [
    {
      'ada_101_9001_Race-1.py': RACE,
      'ada_101_9002_a.gif': 'a',
      'bo_LATE_102_9003_Race.py': RACE,
      'cy_103_9004_race.rkt': '',
    },
    [
      'ada: Race.py a.gif',
      'bo: Race.py',
      'cy: race.rkt could not be opened: Racket and Processing programs are not run, only Python.',
    ],
  ],
  Moodle: [
    {
      'Ada L_11_assignsubmission_file_/Race.py': RACE,
      '김보_12_assignsubmission_file_/work.zip': zipOf({ 'A2/Race.py': RACE, 'A2/b.gif': 'b' }),
    },
    ['Ada L: Race.py', '김보: Race.py b.gif'],
  ],
  Blackboard: [
    {
      'A2_ada_attempt_2024-03-01-10-00-00_Race.py': RACE,
      'A2_ada_attempt_2024-03-01-10-00-00.txt': '',
      'A2_bo_attempt_2024-03-01-11-00-00_Race.py': RACE,
    },
    ['ada: Race.py .txt', 'bo: Race.py'],
  ],
  Brightspace: [
    {
      '11-22 - Ada L - Mar 1, 2024 1000 AM/Race.py': RACE,
      '12-22 - Bo K - Mar 1, 2024 1100 AM - Race.py': RACE,
      'index.html': '',
    },
    ['Ada L: Race.py', 'Bo K: Race.py'],
  ],
  'programs named for their students': [
    { 'ada.py': RACE, 'bo.py': RACE, 'a.gif': 'a', 'graphics.py': '' },
    ['ada: ada.py graphics.py a.gif', 'bo: bo.py graphics.py a.gif'],
  ],
  'a module, a missing program and a broken zip': [
    {
      'ada/main.py': 'import horse',
      'ada/horse.py': RACE,
      'bo/essay.txt': '',
      'cy.zip': 'torn',
      'di/Race.py': RACE,
    },
    [
      'ada: main.py horse.py',
      'bo: No Python program was submitted.',
      'cy: cy.zip could not be opened: it is not a whole zip file.',
      'di: Race.py',
    ],
  ],
}

test.each(Object.entries(CLASSES))('%s, as a folder and as a zip', async (_name, [files, rows]) => {
  expect(await found(fresh(files))).toEqual(rows)
  expect(await found(join(fresh({ 'class.zip': zipOf(files) }), 'class.zip'))).toEqual(rows)
})

test.skipIf(process.platform === 'win32')('a link leads nowhere', async () => {
  const folder = fresh({ 'secret/key.txt': 'key', 'ada/Race.py': 'open("key.txt")' })
  symlinkSync(join(folder, 'secret/key.txt'), join(folder, 'ada/key.txt'))
  symlinkSync(join(folder, 'secret'), join(folder, 'ada/more'))
  expect(await found(join(folder, 'ada'))).toEqual(['Race.py: Race.py'])
})

test('a zip that states too much is refused, and one that understates is not unpacked', async () => {
  const stating = (bytes) => {
    const zip = zipOf({ 'Race.py': RACE })
    zip.writeUInt32LE(bytes, zip.lastIndexOf('PK\x01\x02') + 24)
    return join(fresh({ 'class.zip': zip }), 'class.zip')
  }
  await expect(found(stating(3e9))).rejects.toThrow('larger than the limit of 2000 MB')
  expect(await found(stating(10))).toEqual([expect.stringContaining('Race.py could not be read')])
})

test('a program that is chosen with its modules is one, and two programs are two', async () => {
  const files = {
    'Race.py': 'from Horse import *',
    'Horse.py': '',
    'graphics.py': '',
    'Other.py': RACE,
  }
  const folder = fresh(files)
  const chosen = await Promise.all(
    Object.keys(files).map((name) => findSubmissionsAt(join(folder, name))),
  )
  expect((await withoutModules(chosen.flat())).map(({ main }) => main)).toEqual([
    'Race.py',
    'Other.py',
  ])
})
