import { mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, expect, test } from 'vitest'
import { analysisOf, biasOf } from '../../renderer/study/core/analysis'
import {
  anovaSentence,
  biasSentence,
  familySentence,
} from '../../renderer/study/core/analysis-words'
import { sentenceOf } from '../../renderer/study/core/comparison-words'
import { isTrial } from '../../renderer/study/core/entries'
import { MEASURE_NAMES } from '../../renderer/study/core/measures'
import { holm } from '../../renderer/study/core/pairwise'
import { TIME_PRESSURE } from '../../renderer/study/core/presets'
import { splitIntoCells } from '../../renderer/study/core/split'
import { rowsOf, tickworld } from '../tickworld'
import { trialsFrom } from './factorial'
import { FULL_DESIGN, simulatedClass, writeSessions } from './simulated'

const folder = mkdtempSync(join(tmpdir(), 'tickworld-'))
afterAll(() => rmSync(folder, { recursive: true }))

/** Each person's values at levels 1, 2, … of `a`. The first letter of their ID is their level of `b`. */
const trialsOf = (people) =>
  trialsFrom(
    Object.entries(people).flatMap(([id, values]) =>
      values.flatMap((y, at) => (y === null ? [] : { id, a: at + 1, b: id[0], y })),
    ),
  )
const analyse = async (people, by, measure = 'mean_error_px') =>
  analysisOf(await splitIntoCells(trialsOf(people), by, 'px'), measure)

// prettier-ignore
const MIXED = { x1: [3, 5, 9], x2: [4, 4, 12], x3: [2, 6, 8], y1: [5, 6, 7], y2: [6, 9, 8], y3: [4, 5, 9], y4: [7, 7, 6] }

test('a mixed design with unequal groups is reported in APA style', async () => {
  const analysis = await analyse(MIXED, ['a', 'b'])
  expect(anovaSentence(analysis)).toMatchInlineSnapshot(
    `"Mean error was analysed with a 3 (a, within) × 2 (b, between) mixed ANOVA (N = 7). The main effect of a was significant, F(1.50, 7.49) = 14.32, p = .004, ηp² = .74, Greenhouse–Geisser ε = .75. The main effect of b was not significant, F(1, 5) = 1.46, p = .280, ηp² = .23. The interaction was not significant, F(1.50, 7.49) = 4.69, p = .055, ηp² = .48, Greenhouse–Geisser ε = .75."`,
  )
  expect(analysis.families.map(familySentence)).toMatchInlineSnapshot(`
    [
      "In Holm-corrected t tests of a, 1 of 3 pairs differed significantly: 1 vs. 3, paired t(6) = −3.40, p = .043, dz = −1.29.",
      "In Holm-corrected t tests of a at each b, 0 of 6 pairs differed significantly.",
    ]
  `)
})

test('someone with an empty cell is named, and is in none of the means or tests', async () => {
  const [whole, more] = [
    await analyse(MIXED, ['a', 'b']),
    await analyse({ ...MIXED, y5: [90, null, 1] }, ['a', 'b']),
  ]
  expect(more.anova.notes).toEqual(['Left out of the ANOVA, with an empty cell: “y5”.'])
  expect([more.anova.effects, more.cells, more.families]).toEqual([
    whole.anova.effects,
    whole.cells,
    whole.families,
  ])
})

test('one person in two groups is named, and the design stays between participants', async () => {
  const { anova } = await analyse({ p: [1], q: [2], r: [null, 4], s: [null, 7], t: [3, 3] }, ['a'])
  expect(anova).toMatchObject({ count: 4, leftOut: ['t'], factors: [{ isWithin: false }] })
})

test('with two levels, F is the square of the paired t', async () => {
  const { anova, comparison } = await analyse({ p: [1, 4], q: [2, 3], r: [5, 9] }, ['a'])
  const { t, p } = comparison.contrast.inference
  expect(anova.effects[0].test).toMatchObject({
    f: expect.closeTo(t * t, 9),
    pCorrected: expect.closeTo(p, 9),
    epsilon: undefined,
  })
})

// prettier-ignore
test.each([
  ['a has 1 level', { p: [1], q: [2] }, ['a']],
  ['at least two participants.', { p: [1, 2, 4] }, ['a']],
  ['two participants in one of the groups', { p: [1], q: [null, 2] }, ['a']],
  ['No trial that counts has a 2 and b y', { x1: [1, 2], x2: [2, 5], y1: [3] }, ['a', 'b']],
  ['No participant has a value in every cell', { p: [1, 2], q: [null, 2, 4] }, ['a']],
  ['exactly the same for every participant', { p: [1.1, 2.1, 3.1], q: [2.2, 3.2, 4.2] }, ['a']],
  ['Variable error needs two trials', MIXED, ['a'], 'variable_error_px'],
  ['limit of 240', Object.fromEntries('abcde'.split('').map((id) => [id, Array(50).fill(1)])), ['a', 'b']],
])('a design that cannot be tested says why: %s', async (why, people, by, measure) => {
  const { anova, families } = await analyse(people, by, measure)
  expect(anova.problem).toContain(why)
  expect([...anova.effects.flatMap((effect) => effect.test ?? []), ...families]).toEqual([])
})

test('a group of one is told what a test needs', async () => {
  const { comparison } = await analyse({ p: [1], q: [null, 2], r: [null, 4] }, ['a'])
  expect(sentenceOf(comparison)).toMatch(
    /Testing it needs at least two participants in each group\.$/,
  )
})

test('Holm’s p never falls as p rises, and skips a pair without a test', () => {
  expect(holm([0.04, undefined, 0.01, 0.03, 0.9])).toEqual([0.09, undefined, 0.04, 0.09, 0.9])
})

// The figures are those of R's t.test(c(-3, -1, -4, -2)).
test('the bias is tested on each participant’s mean error in x', async () => {
  const bias = await biasOf(trialsOf({ p: [-2, -4], q: [-1], r: [-4], s: [1, -2, -5] }))
  expect(biasSentence(bias)).toBe(
    'The mean horizontal error was −2.5 px (n = 4), 95% CI [−4.6, −0.4], a significant leftward bias, t(3) = −3.87, p = .030, d = −1.94.',
  )
})

test('the lesson quotes the two-factor result of ten simulated participants', async () => {
  const trials = simulatedClass(10, TIME_PRESSURE).flat().filter(isTrial)
  const split = await splitIntoCells(trials, ['planned_ms', 'separation_px'], 'px')
  expect(
    readFileSync(join(import.meta.dirname, '../../docs/guides/study-lesson.md'), 'utf8'),
  ).toContain(`> ${anovaSentence(analysisOf(split, 'mean_error_px'))}\n`)
})

writeSessions(folder, simulatedClass(5, FULL_DESIGN))
const anova = (by) => tickworld('study', 'anova', folder, '--by', by)

test('study anova prints each effect of each measure', () => {
  const { stdout, status } = anova('Group, show_ms')
  expect([status, stdout.split('\r\n')[0]]).toEqual([
    0,
    'measure,effect,df1,df2,f,p,epsilon,p_corrected,partial_eta2',
  ])
  const rows = rowsOf(stdout)
  expect(rows).toMatchObject(
    MEASURE_NAMES.flatMap((measure) =>
      ['group', 'planned_ms', 'group:planned_ms'].map((effect) => ({
        measure,
        effect,
        df1: '1',
        df2: '3',
        epsilon: '',
      })),
    ),
  )
  expect(rows.map((row) => row.p_corrected)).toEqual(rows.map(({ p }) => p))
})

test('study anova gives empty cells and a note for what it cannot test, and succeeds', () => {
  const { stdout, stderr, status } = anova('delay_ms')
  expect([status, stdout.split('\r\n')[1]]).toEqual([0, 'mean_error_px,delay_ms,,,,,,,'])
  expect(stderr).toContain('Delay has 1 level')
})

test.each([
  ['group,Group', 'two different columns'],
  ['group,hand,age', 'one column or two'],
])('study anova refuses --by %s', (by, message) => {
  expect(anova(by)).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining(message),
  })
})
