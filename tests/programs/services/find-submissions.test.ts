import { mkdtempSync, rmSync, symlinkSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import fc from 'fast-check'
import { afterAll, expect, test } from 'vitest'
import { findSubmissionsAt } from '../../../electron/programs/submissions'
import { assignmentFrom } from '../../../renderer/programs/assignments/custom'
import { checkAssignment } from '../../../renderer/programs/assignments/custom/file'
import {
  findSubmissions,
  withoutModules,
} from '../../../renderer/programs/services/find-submissions'
import { includedFiles } from '../../../renderer/programs/services/program-files'
import { RIGHT } from '../assignments/race/corpus'
import { folderOf, zipOf } from '../submissions'

const scratch = mkdtempSync(join(tmpdir(), 'tickworld-'))
afterAll(() => rmSync(scratch, { recursive: true }))
const fresh = (files) => folderOf(mkdtempSync(join(scratch, 'class-')), files)
const RACE = RIGHT.plain
const NONE = 'No Python.* program was submitted.'
const none = (student) => expect.stringMatching(`^${student}: ${NONE}$`)
const CASES = join(import.meta.dirname, 'fixtures')

/** The files that each student's program is given, or why there is none. */
async function found(place, options) {
  const rows = []
  for (const submission of await findSubmissionsAt(place, options)) {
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
      'cy_103_9004_race.rar': '',
    },
    [
      'ada: Race.py a.gif',
      'bo: Race.py',
      'cy: race.rar could not be opened: it is a .rar archive, and only zips are unpacked.',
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
    ['ada: Race.py', 'bo: Race.py'],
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
      none('bo'),
      'cy: cy.zip could not be opened: it is not a whole zip file.',
      'di: Race.py',
    ],
  ],
  'a starter beside the folders, and a student with only a document': [
    { 'starter.py': RACE, 'ada/Race.py': RACE, 'bo/Race.docx': '' },
    ['ada: Race.py', none('bo')],
  ],
  'a starter with the assigned name, and one in a folder': [
    { 'Race.py': RACE, 'starter code/Race.py': RACE, 'ada/Race.py': RACE, 'bo/Race.py': RACE },
    ['ada: Race.py', 'bo: Race.py'],
  ],
  'a flat folder in which one student imports another': [
    { 'ada.py': `import bo\n${RACE}`, 'bo.py': RACE, 'cy.docx': '', 'Race_starter.py': RACE },
    ['ada: ada.py', 'bo: bo.py', none('cy')],
  ],
  'tests, copies and versions beside the program': [
    {
      'ada/Race.py': RACE,
      'ada/test.py': 'import Race',
      'ada/Race (1).py': RACE,
      'ada/Race_old.py': RACE,
      'bo/old/Race.py': RACE,
      'bo/work/Race.py': RACE,
      'bo/work/b.gif': 'b',
      'cy/lab_1_2_race.py': RACE,
      'cy/IMG_2024_0930_horse.gif': 'c',
    },
    [
      'ada: Race.py Race (1).py Race_old.py test.py',
      'bo: Race.py b.gif',
      'cy: lab_1_2_race.py IMG_2024_0930_horse.gif',
    ],
  ],
  'two sections': [
    {
      'am.zip': zipOf({ 'ada_1_5_Race.py': RACE, 'bo_2_link.html': '' }),
      'pm/cy/Race.py': RACE,
      'pm/di/Race.py': RACE,
    },
    ['ada: Race.py', none('bo'), 'cy: Race.py', 'di: Race.py'],
  ],
  'anonymous Canvas': [
    {
      'anon_a1B2c_7_Race.py': RACE,
      'anon_a1B2c_8_horse-1.gif': 'h',
      'LATE_anon_z9Y8x_9_Race.py': RACE,
      'anon_q5555_text.html': '',
    },
    [
      'Anonymous a1B2c: Race.py horse-1.gif horse.gif',
      none('Anonymous q5555'),
      'Anonymous z9Y8x: Race.py',
    ],
  ],
  'blind Moodle, with online text and the default group': [
    {
      'Participant_11_assignsubmission_file/Race.py': RACE,
      'Participant_11_assignsubmission_onlinetext/onlinetext.html': '',
      'Participant_12_assignsubmission_onlinetext/onlinetext.html': '',
      'Default group_assignsubmission_file_Race.py': RACE,
    },
    ['Default group: Race.py', 'Participant (11): Race.py', none('Participant \\(12\\)')],
  ],
  'Blackboard, with _ in the title and in user names': [
    {
      'A_2_ada_l_attempt_2024-03-01-10-00-00_Race.py': RACE,
      'A_2_ada_l_attempt_2024-03-01-10-00-00_a.gif': 'a',
      'A_2_ada_l_attempt_2024-03-02-09-00-00_final.py': RACE,
      'A_2_bo_l_attempt_2024-03-01-11-00-00.txt': '',
    },
    ['ada_l: final.py a.gif', none('bo_l')],
  ],
  'Gradescope’s export': [
    {
      'assignment_9_export/submission_metadata.yml': `---
submission_101:
  :submitters:
  - :name: Ada L
    :sid: 007
    :email: ada@example.edu
  :created_at: &1 2026-09-10 13:10:00.000000000 Z
  :history: []
submission_102:
  :submitters:
  - :name: !binary |-
      6rmA67O0
    :email: bo@example.edu
  - :name: Cy
    :email: cy@example.edu
  :created_at: *1
submission_103:
  :submitters:
  - :name: Di
`,
      'assignment_9_export/submission_101/Race.py': RACE,
      'assignment_9_export/submission_102/A2/Race.py': RACE,
    },
    ['Ada L: Race.py', '김보, Cy: Race.py', none('Di')],
  ],
  'a Mac’s decomposed names': [
    {
      ['José/Race.py'.normalize('NFD')]: 'Image(p, "말.gif")',
      ['José/말.gif'.normalize('NFD')]: 'a',
      'Zoë/Race.py': 'Image(p, "말.gif")'.normalize('NFD'),
      ['Zoë/말.gif'.normalize('NFD')]: 'a',
    },
    ['José: Race.py 말.gif', `Zoë: Race.py ${'말.gif'.normalize('NFD')}`],
  ],
}

test.each(Object.entries(CLASSES))('%s, as a folder and as a zip', async (_name, [files, rows]) => {
  expect(await found(fresh(files))).toEqual(rows)
  expect(await found(join(fresh({ 'class.zip': zipOf(files) }), 'class.zip'))).toEqual(rows)
})

const BALL = 'def main():\n    print("ball")\n\nmain()\n'
const MODULE = 'SIZE = max(1, 2)\n"""\nmain()\n"""\nclass Button:\n    print(1)\n'
const own = assignmentFrom(
  checkAssignment({
    title: 'Ball',
    checks: [{ id: 'runs', kind: 'runs' }],
    starter: { main: 'ball.py', files: { 'ball.py': '' } },
  }),
)
const balls = (...paths) => Object.fromEntries(paths.map((path) => [path, BALL]))
const importing = (name) => `import ${name}\n${BALL}`

// prettier-ignore
test.each([
  ['one of two imports the other', { 'ada.py': importing('bo'), ...balls('bo.py') }, ['ada: ada.py', 'bo: bo.py']],
  ['one of three imports another', { 'ada.py': importing('bo'), ...balls('bo.py', 'cy.py') }, ['ada: ada.py', 'bo: bo.py', 'cy: cy.py']],
  ['two import each other', { 'ada.py': importing('bo'), 'bo.py': importing('ada') }, ['ada: ada.py', 'bo: bo.py']],
  ['two import a third', { 'ada.py': importing('cy'), 'bo.py': importing('cy'), ...balls('cy.py') }, ['ada: ada.py cy.py', 'bo: bo.py cy.py', 'cy: cy.py']],
  ['one has a module', { 'ada.py': importing('button'), 'button.py': MODULE, ...balls('bo.py') }, ['ada: ada.py button.py', 'bo: bo.py button.py']],
  ['one kept the assigned name', balls('ada.py', 'ball.py', 'cy.py'), ['ada: ada.py', 'ball: ball.py', 'cy: cy.py']],
  ['sections are flat', balls('am/a.py', 'am/b.py', 'am/c.py', 'pm/d.py', 'pm/e.py', 'pm/f.py'), 'abcdef'.split('').map((name) => `${name}: ${name}.py`)],
  ['each has three exercises', balls(...['ada', 'bo'].flatMap((name) => ['ball', 'sun', 'tree'].map((one) => `${name}/${one}.py`))), ['ada: ball.py sun.py tree.py', 'bo: ball.py sun.py tree.py']],
])('with a teacher’s own assignment, each student has a row when %s', async (_name, files, rows) =>
  expect(await found(fresh(files), { assignment: own })).toEqual(rows),
)

test('before an assignment is chosen, an imported program is a student’s if others are there', async () => {
  const two = { 'ada.py': importing('bo'), 'bo.py': BALL }
  expect(await found(fresh(two))).toEqual(['ada.py: ada.py bo.py'])
  expect(await found(fresh({ ...two, 'cy.py': BALL }))).toHaveLength(3)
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

test('a Canvas download has a row for each student, which names the file that is judged', async () => {
  const submissions = await findSubmissionsAt('canvas.zip', { folder: CASES })
  expect(submissions.map(({ file }) => file.replaceAll('\\', '/').slice(11))).toEqual([
    'hastests_1004_581_A2.zip/Race.py',
    'notepad_1007_584_Race.py.txt',
    'oldcopies_1005_582_A2.zip/Race.py',
    'tarball_1006_583_A2.tar.gz',
    'textentry_1002_text.html',
    'twoattempts_1001_579_Race-1.py',
    'zipinzip_1003_580_A2.zip/A2.zip/Race.py',
  ])
  expect(submissions.map(({ main }) => main).join()).toBe(
    'Race.py,Race.py,Race.py,,,Race.py,Race.py',
  )
  await expect(submissions[3].read()).rejects.toThrow('it is a .tar.gz archive')
  expect(submissions[5].account).toMatchObject({
    site: 'canvas',
    id: '1001',
    download: 'twoattempts_1001_579_Race-1.py',
  })
})

test('Brightspace’s newest attempt is judged, by its date and not by its name', async () => {
  const attempt = (date, name = 'Race.py') => ({ [`11-22 - Ada - ${date} - ${name}`]: date })
  const files = {
    ...attempt('Sep 30, 2026 1159 PM'),
    ...attempt('Oct 1, 2026 110 PM'),
    ...attempt('Oct 1, 2026 1205 PM'),
    ...attempt('Oct 1, 2026 930 AM'),
  }
  expect(await findSubmissionsAt(fresh(files))).toMatchObject([
    { student: 'Ada', file: expect.stringContaining('Oct 1, 2026 110 PM') },
  ])
  expect(await found(fresh({ ...files, ...attempt('Oct 2, 2026 100 AM', 'A2.7z') }))).toEqual([
    'Ada: A2.7z could not be opened: it is a .7z archive, and only zips are unpacked.',
  ])
})

test('names in an undeclared encoding are reported, and read once it is named', async () => {
  const zip = join(CASES, 'korean-windows.zip')
  expect(await findSubmissionsAt(zip)).toMatchObject(Array(2).fill({ hasUnknownEncoding: true }))
  expect(await findSubmissionsAt(zip, { zipEncoding: 'euc-kr' })).toMatchObject([
    { student: '학생 둘', hasUnknownEncoding: false },
    { student: '학생 하나', hasUnknownEncoding: false },
  ])
})

test('one student’s folder is one submission, whatever else it holds', async () => {
  const files = {
    'Race.py': RACE,
    'test.py': 'import Race',
    'Race (1).py': RACE,
    'old/Race.py': RACE,
    'docs/report.pdf': '',
  }
  expect(await findSubmissionsAt(fresh(files))).toMatchObject([{ main: 'Race.py' }])
})

test('a file that Notepad saved, or one of an unpacked download, opens by itself', async () => {
  const folder = fresh({
    'Race.py.txt': RACE,
    'ada_1_5_Race.py': RACE,
    'ada_1_6_a.gif': 'a',
    'ada_1_7_Race-1.py': RACE,
    'bo_2_8_b.gif': 'b',
  })
  expect(await found(join(folder, 'ada_1_5_Race.py'))).toEqual(['ada_1_5_Race.py: Race.py a.gif'])
  expect(await found(join(folder, 'Race.py.txt'))).toEqual([
    expect.stringMatching(/^Race.py.txt: Race.py /),
  ])
})

test('whatever students send, and however a site names it, each has exactly one row', async () => {
  const LAYOUTS = [
    (at, name) => `s${at}/${name}`,
    (at, name, upload) => `s${at}_${at + 1}_${upload + 1}_${name}`,
    (at, name) => `s${at}_${at + 1}_assignsubmission_file/${name}`,
    (at, name) => `A2_s${at}_attempt_2026-09-10-10-00-00_${name}`,
    (at, name) => `${at + 1}-5 - s${at} - Sep 10, 2026 110 PM - ${name}`,
  ]
  // prettier-ignore
  const NAMES = ['Race.py', 'main.py', 'test.py', 'Race (1).py', 'horse.py', 'a.py', 'b.py', 'Race.py.txt', 'essay.docx', 'work.7z', 'a.gif']
  const students = fc.array(fc.subarray(NAMES, { minLength: 1 }), { minLength: 1, maxLength: 5 })
  const property = fc.asyncProperty(
    fc.constantFrom(...LAYOUTS),
    students,
    async (pathOf, others) => {
      const sent = [['Race.py'], ...others]
      const read = async () => new TextEncoder().encode(RACE)
      const entries = sent.flatMap((names, at) =>
        names.map((name, upload) => ({ path: pathOf(at, name, upload), size: 9, read })),
      )
      const rows = await findSubmissions(entries, 'class')
      expect(rows.map(({ student }) => student)).toEqual(sent.map((_names, at) => `s${at}`))
    },
  )
  await fc.assert(property, { seed: 1, numRuns: 100 })
})
