import { execFileSync, spawnSync } from 'node:child_process'
import { mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, expect, test } from 'vitest'
import { studentT } from '../../renderer/domain/statistics'
import { TRIAL_COLUMNS } from '../../renderer/study/core/columns'
import { isTrial, storedSessionsOf } from '../../renderer/study/core/entries'
import { MEASURE_NAMES } from '../../renderer/study/core/measures'
import { reportOf } from '../../renderer/study/core/report'
import { estimateOf, SUMMARY_COLUMNS, summaryRows } from '../../renderer/study/core/summary'
import { csvTable } from '../../renderer/study/core/csv-table'
import { simulatedClass, simulatedSession } from './simulated'

// From SciPy's t.ppf(0.975, degrees).
test.each([
  [1, 12.706204736174694],
  [2, 4.302652729749462],
  [3, 3.1824463052837078],
  [4, 2.7764451051977934],
  [9, 2.262157162798205],
  [11, 2.200985160091639],
  [29, 2.045229642132703],
  [120, 1.9799304050824402],
  [2499, 1.960913724872543],
])('the critical t for %i degrees of freedom', (degrees, t) => {
  expect(studentT(degrees)).toBeCloseTo(t, 6)
})

test('one value has a mean and no interval, and none has neither', () => {
  expect([estimateOf([3]), estimateOf([])]).toMatchObject([{ mean: 3, low: undefined }, undefined])
})

const sample = simulatedSession('sim-1', 1).find(
  (one) => one.practice === false && !one.flaws.length,
)
const trial = (more) => ({ ...sample, a: { x: 100, y: 300 }, b: { x: 500, y: 300 }, ...more })
const reported = async (entries, participant) =>
  reportOf(await storedSessionsOf(entries), participant)
const rowOf = (one) => Object.fromEntries(TRIAL_COLUMNS.map(([name, , cell]) => [name, cell(one)]))

test('errors are positive toward the second dot, and to the right of that direction', () => {
  const click = { x: 303, y: 304 }
  expect(rowOf(trial({ click }))).toMatchObject({
    error_px: 5,
    error_along_px: 3,
    error_across_px: 4,
    angle_deg: 0,
  })
  const upward = { a: { x: 300, y: 500 }, b: { x: 300, y: 100 }, click }
  expect(rowOf(trial(upward))).toMatchObject({
    error_along_px: -4,
    error_across_px: 3,
    angle_deg: 90,
  })
})

test('10 mm at 573 mm is one degree, and without calibration both are empty', () => {
  const click = { x: 280, y: 300 }
  expect(rowOf(trial({ click, mmPerPx: 0.5, viewingMm: 573 }))).toMatchObject({
    error_mm: 10,
    error_deg: expect.closeTo(1, 3),
    error_along_deg: expect.closeTo(-1, 3),
  })
  expect(rowOf(trial({ click, mmPerPx: null, viewingMm: null }))).toMatchObject({
    error_mm: undefined,
    error_deg: undefined,
  })
})

test('practice and invalid trials are left out and counted, and participants weigh the same', async () => {
  const off = (participant, by, more = {}) =>
    trial({ participant, session: participant, click: { x: 300 + by, y: 300 }, ...more })
  const trials = [
    off('a', 1),
    off('a', 2),
    off('a', 3),
    off('b', 10),
    off('b', 99, { practice: true }),
    off('c', 99, { flaws: ['resized'] }),
  ]
  const { everyone, bySeparation, clicks } = await reported(trials, null)
  expect(everyone).toMatchObject({
    participants: 2,
    trials: 4,
    practice: 1,
    invalid: 1,
    measures: { mean_error_px: { mean: 6 } },
  })
  expect(bySeparation).toMatchObject([{ at: 400, mean: 6 }])
  expect([clicks.length, (await reported(trials, 'b')).clicks.length]).toEqual([4, 1])
})

test('a repeated ID and a changed set-up are pointed out', async () => {
  const other = simulatedSession('sim-1', 2).map((entry) => ({ ...entry, design: 'other' }))
  other[0].study = { ...other[0].study, blankMs: 900 }
  const { warnings } = await reported([...simulatedSession('sim-1', 1), ...other], null)
  expect(warnings).toEqual([
    expect.stringContaining('2 different set-ups'),
    expect.stringContaining('sim-1'),
  ])
})

test('a practice run of another set-up, which counts for nothing, is not pointed out', async () => {
  const tried = trial({ session: 'other', design: 'other', practice: true })
  expect((await reported([...simulatedSession('sim-1', 1), tried], null)).warnings).toEqual([])
})

test('IDs that differ only in case or spaces are pointed out', async () => {
  const entries = ['P 01', 'p01', 'P02'].flatMap((id) => simulatedSession(id, 1))
  expect((await reported(entries, null)).warnings).toEqual([
    '2 IDs differ only in case or spaces, and count as different people: “P 01”, “p01”. Rename one to join them.',
  ])
})

test('a session that went on in two places, and one that was left, are pointed out', async () => {
  const [forked, left, whole] = simulatedClass(3)
  const entries = [...forked, { ...forked.at(-1), id: 'again' }, ...left.slice(0, 20), ...whole]
  expect((await reported(entries, null)).warnings).toEqual([
    expect.stringMatching(/two machines.*“sim-1”/),
    expect.stringMatching(/did not finish.*“sim-2”/),
  ])
})

test('rounded angles just under 360 join those at 0', async () => {
  const trials = Array.from({ length: 13 }, (_, at) => trial({ b: { x: 500, y: 270 + 5 * at } }))
  expect((await reported(trials, null)).byAngle.map(({ at }) => at)).toEqual([0])
})

test('the manual explains every column', () => {
  const manual = readFileSync(
    join(import.meta.dirname, '../../docs/reference/study-data.md'),
    'utf8',
  )
  const names = [...TRIAL_COLUMNS, ...SUMMARY_COLUMNS].map(([name]) =>
    name.replace(/.*(?=_ci_)/, ''),
  )
  expect(names.filter((name) => !manual.includes(`\`${name}\``))).toEqual([])
})

const python = ['python3', 'python'].find((name) => spawnSync(name, ['--version']).status === 0)
const folder = mkdtempSync(join(tmpdir(), 'tickworld-'))
afterAll(() => rmSync(folder, { recursive: true }))

async function inPython(pieces, before, ...after) {
  await writeFile(join(folder, 'table.csv'), pieces)
  const args = [...before, join(folder, 'table.csv'), ...after]
  return JSON.parse(execFileSync(python, args, { encoding: 'utf8', maxBuffer: 2 ** 26 }))
}

const READ = `import csv, json, sys
print(json.dumps(list(csv.DictReader(open(sys.argv[1], newline="", encoding=sys.argv[2]), delimiter=sys.argv[3], strict=True))))`

test.runIf(python)(
  'the summary matches one worked out in Python from the exported trials',
  async () => {
    const trials = simulatedClass(5).flat().filter(isTrial)
    const expected = await inPython(csvTable(TRIAL_COLUMNS, trials), [
      join(import.meta.dirname, 'summary.py'),
    ])
    const rows = await inPython(
      csvTable(SUMMARY_COLUMNS, await summaryRows(trials)),
      ['-c', READ],
      'utf-8',
      ',',
    )
    expect([rows.length, Object.keys(expected).length]).toEqual([6 * 21, 6 * 21])
    for (const row of rows) {
      const values = expected[`${row.participant}/${row.condition}`]
      expect(Object.keys(values)).toEqual(expect.arrayContaining(MEASURE_NAMES))
      for (const [name, value] of Object.entries(values))
        expect(Number(row[name])).toBeCloseTo(value, 4)
    }
  },
)

const TEXTS = [
  '007',
  '12',
  '-45',
  'a,b;"c"',
  'two\nlines',
  'Zoë 李',
  '=1+1',
  '@x\ny',
  '-2+3',
  '="1"',
]
const GUARDED = [...TEXTS.slice(0, 6), ...TEXTS.slice(6).map((text) => `'${text}`)]

test.runIf(python).each([
  ['standard', 'utf-8', ',', '007', '-1.5'],
  ['excel-comma', 'utf-8-sig', ',', '="007"', '-1.5'],
  ['excel-semicolon', 'utf-8-sig', ';', '="007"', '-1,5'],
])(
  '%s CSV reads back whole in Python, with text as text',
  async (dialect, encoding, delimiter, id, number) => {
    const trials = TEXTS.map((participant) => trial({ participant, click: { x: 298.5, y: 300 } }))
    const rows = await inPython(
      csvTable(TRIAL_COLUMNS, trials, dialect),
      ['-c', READ],
      encoding,
      delimiter,
    )
    expect(rows.map(({ participant }) => participant)).toEqual(GUARDED.with(0, id))
    for (const row of rows) {
      expect(Object.keys(row)).toEqual(TRIAL_COLUMNS.map(([name]) => name))
      expect(row).toMatchObject({
        error_along_px: number,
        app_version: '0.1.0',
        trial_id: sample.id,
      })
    }
  },
)
