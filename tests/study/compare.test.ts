import {
  appendFileSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { strToU8, zipSync } from 'fflate'
import { afterAll, expect, test } from 'vitest'
import { codeForPandas, codeForR } from '../../renderer/study/core/analysis-code'
import { comparisonOf } from '../../renderer/study/core/compare'
import { splitIntoCells } from '../../renderer/study/core/split'
import { sentenceOf } from '../../renderer/study/core/comparison-words'
import { isTrial } from '../../renderer/study/core/entries'
import { MEASURE_NAMES } from '../../renderer/study/core/measures'
import { TIME_PRESSURE } from '../../renderer/study/core/presets'
import { contrastOf } from '../../renderer/study/core/t-test'
import { csvTable } from '../../renderer/study/core/csv-table'
import { RELEASE } from '../release/recordings'
import { rowsOf, tickworld } from '../tickworld'
import { FULL_DESIGN, simulatedClass, writeSessions } from './simulated'

const folder = mkdtempSync(join(tmpdir(), 'tickworld-'))
afterAll(() => rmSync(folder, { recursive: true }))

const sample = (prefix, values) => new Map(values.map((value, at) => [prefix + at, value]))
const manual = (name) => readFileSync(join(import.meta.dirname, '../../docs', name), 'utf8')
const near = (figures) =>
  Object.fromEntries(
    Object.entries(figures).map(([name, value]) => [name, expect.closeTo(value, 5)]),
  )
const [SHORT, LONG] = [
  [21, 18.5, 25, 16, 19.5],
  [12, 14, 15.5, 13, 11],
]

// The figures are those of R's t.test.
test('the same people get a paired test, without one who had a single level', () => {
  expect(contrastOf(sample('p', [...SHORT, 99]), sample('p', LONG))).toMatchObject({
    test: 'paired',
    counts: [5, 5],
    leftOut: ['p5'],
    inference: near({
      low: 3.242883,
      high: 10.557117,
      t: 5.238408,
      df: 4,
      p: 0.006347,
      effectSize: 2.342687,
    }),
  })
})

test('different people get Welch’s test', () => {
  expect(contrastOf(sample('a', SHORT), sample('b', LONG.slice(1)))).toMatchObject({
    test: 'welch',
    counts: [5, 4],
    inference: near({
      low: 2.379761,
      high: 10.870239,
      t: 3.7533,
      df: 6.462535,
      p: 0.008263,
      effectSize: 2.444708,
    }),
  })
})

test('one participant, or values that do not vary, give a difference and no test', () => {
  for (const [a, b] of [
    [[5], [3]],
    [
      [5.1, 6.1],
      [3.1, 4.1],
    ],
  ])
    expect(contrastOf(sample('p', a), sample('p', b))).toMatchObject({
      ...near({ difference: 2 }),
      inference: undefined,
    })
})

test('the lesson quotes what ten simulated participants give, and the manual the tested lines', async () => {
  const trials = simulatedClass(10, TIME_PRESSURE).flat().filter(isTrial)
  const sentence = sentenceOf(
    comparisonOf(await splitIntoCells(trials, ['planned_ms'], 'px'), 'mean_error_px'),
  )
  expect(manual('guides/study-lesson.md').match(/^> (.*)/m)[1]).toBe(sentence)
  for (const lines of [codeForR, codeForPandas])
    expect(manual('reference/study-data.md')).toContain(lines('trials.csv'))
})

test('millimetres leave out the trials without a calibration, and say so', async () => {
  const [one, other] = simulatedClass(2, FULL_DESIGN).map((entries) => entries.filter(isTrial))
  const trials = [...one, ...other.map((trial) => ({ ...trial, mmPerPx: null, viewingMm: null }))]
  const [px, mm] = await Promise.all(
    ['px', 'mm'].map((unit) => splitIntoCells(trials, ['planned_ms'], unit)),
  )
  const pointsOf = (split) => comparisonOf(split, 'mean_error_px').levels[0].points
  expect(pointsOf(mm)).toEqual([['sim-1', expect.closeTo(pointsOf(px)[0][1] / 2, 9)]])
  expect(mm.notes).toEqual(['Left out: 32 trials without a calibration.'])
})

test.each(['MAR1', 'dec12', '50%', '.5', '1e+3', 'TRUE', '1-2', '12:30'])(
  'a CSV for Excel keeps %s as text',
  async (text) => {
    let csv = ''
    for await (const piece of csvTable([['id', '', (id) => id]], [text, 'P01'], 'excel-comma'))
      csv += piece
    expect(rowsOf(csv).map(({ id }) => id)).toEqual([`="${text}"`, 'P01'])
  },
)

const CLASS = join(folder, 'class')
writeSessions(CLASS, simulatedClass(6, FULL_DESIGN))

test('study compare prints a row for each measure, with the test that the design needs', () => {
  const { stdout, status } = tickworld('study', 'compare', CLASS, '--by', 'show_ms')
  expect([status, stdout.split('\r\n')[0]]).toEqual([
    0,
    'measure,level_a,level_b,n_a,n_b,mean_a,mean_b,difference,ci_low,ci_high,test,t,df,p',
  ])
  expect(rowsOf(stdout)).toMatchObject(
    MEASURE_NAMES.map((measure) => ({
      measure,
      level_a: '200',
      level_b: '3000',
      n_a: '6',
      test: 'paired',
      df: '5',
    })),
  )
  const output = join(folder, 'groups.csv')
  tickworld('study', 'compare', CLASS, '--by', 'Group', '--unit', 'deg', '--output', output)
  expect(rowsOf(readFileSync(output, 'utf8'))[0]).toMatchObject({
    measure: 'mean_error_deg',
    level_a: 'Told',
    n_a: '3',
    test: 'welch',
  })
})

test.each([
  ['There is no column "speed". Choose from: planned_ms', [CLASS, '--by', 'speed']],
  ['delay_ms has 1 level', [CLASS, '--by', 'delay_ms']],
  ['Choose one with --study', [CLASS, join(RELEASE, 'data'), '--by', 'group']],
])('study compare names a mistake: %s', (message, args) => {
  expect(tickworld('study', 'compare', ...args)).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining(message),
  })
})

test('study export merges both versions, and marks what a rule excludes', () => {
  const old = join(import.meta.dirname, 'fixtures', 'simulated-v1.jsonl')
  const rows = rowsOf(tickworld('study', 'export', CLASS, old, '--largest-px', '30').stdout)
  expect(new Set(rows.map(({ group, hand }) => `${group} ${hand}`))).toEqual(
    new Set([' ', 'Told left', 'Told right', 'Untold left', 'Untold right']),
  )
  const isFar = (row) => row.valid === 'true' && row.practice === 'false' && row.error_px > 30
  expect(rows.filter(isFar).length).toBeGreaterThan(5)
  expect(rows.map((row) => row.excluded_reason)).toEqual(
    rows.map((row) => (isFar(row) ? 'too_far' : '')),
  )
})

test('a zip gives what its folder gives, and one that is cut short is an error', () => {
  const files = readdirSync(CLASS).map((name) => [name, readFileSync(join(CLASS, name))])
  const zip = zipSync({ ...Object.fromEntries(files), 'essay.html': strToU8('<html>') })
  const path = join(folder, 'submissions.zip')
  writeFileSync(path, zip)
  expect(tickworld('study', 'anova', path, '--by', 'group')).toMatchObject({
    status: 0,
    stdout: tickworld('study', 'anova', CLASS, '--by', 'group').stdout,
    stderr: expect.stringContaining('“essay.html”'),
  })
  writeFileSync(path, zip.subarray(0, 500))
  expect(tickworld('study', 'export', path)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('could not be unpacked'),
  })
})

test('study export fails for a damaged line, and names its owner, and not for a torn end', () => {
  const [path] = writeSessions(join(folder, 'hurt'), simulatedClass(1))
  appendFileSync(path, '{"format":"tickw')
  expect(tickworld('study', 'export', path)).toMatchObject({
    status: 0,
    stderr: expect.stringContaining('cut short'),
  })
  const lines = readFileSync(path, 'utf8').split('\n')
  writeFileSync(path, lines.with(9, lines[9].slice(0, 200)).join('\n'))
  expect(tickworld('study', 'export', path)).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/“sim-1”.*line 10, as damaged/),
  })
})
