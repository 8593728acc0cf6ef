import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { valueFromText } from '../../renderer/domain/engine/params'
import { distance, midpointOf } from '../../renderer/domain/geometry'
import { groupBy } from '../../renderer/domain/group'
import { viewingField } from '../../renderer/study/core/calibration'
import { shortLabels } from '../../renderer/study/core/short-labels'
import { readLine } from '../../renderer/study/core/lines'
import { separationOf } from '../../renderer/simulations/midpoint/recording/click-error'
import { planOf } from '../../renderer/study/core/plan'
import { newQuestion, QUESTION_FIELDS, reworded } from '../../renderer/study/core/questions'
import { TIME_PRESSURE } from '../../renderer/study/core/presets'
import { STUDY_FIELDS } from '../../renderer/study/core/settings'
import { DEFAULT_STUDY, forGroup, trialCount } from '../../renderer/study/core/study'
import { checkStudy } from '../../renderer/study/core/study-file'
import {
  fellBehind,
  missedFrames,
  timingOf,
} from '../../renderer/simulations/midpoint/recording/frame-timing'
import { designOf } from '../../renderer/study/services/live-session'
import { RELEASE } from '../release/recordings'

const studyWith = (settings) => checkStudy({ ...DEFAULT_STUDY, ...settings })
const main = (study, seed = 1) => planOf(study, seed).filter(({ block }) => block > 0)
const middle = ({ a, b }) => midpointOf(a, b)
const blocksOf = (plan, cell) =>
  [...groupBy(plan, ({ block }) => block).values()].map((block) => [...new Set(block.map(cell))])
const dots = (x, more = {}) => ({ x1: x - 100, y1: 300, x2: x + 100, y2: 300, ...more })

test('times, delays, separations and angles are crossed evenly, mixed or in blocks', () => {
  const levels = (min, max) =>
    fc.uniqueArray(fc.integer({ min, max }), { minLength: 1, maxLength: 3 })
  const designs = fc.record({
    showMs: levels(10, 3000),
    delayMs: levels(10, 3000),
    separations: levels(20, 500),
    angles: levels(0, 359),
    repeats: fc.integer({ min: 1, max: 3 }),
    blocked: fc.boolean(),
  })
  fc.assert(
    fc.property(designs, fc.nat(), (design, seed) => {
      const { showMs, delayMs, separations, angles, repeats, blocked } = design
      const plan = main(studyWith(design), seed)
      const cells = [
        ...groupBy(plan, (one) => [one.showMs, one.delayMs, one.condition].join()).values(),
      ]
      const timings = showMs.length * delayMs.length
      expect(cells.map(({ length }) => length)).toEqual(
        Array(timings * separations.length * angles.length).fill(repeats),
      )
      expect(plan).toHaveLength(trialCount(studyWith(design)))
      if (blocked && timings > 1)
        expect(
          blocksOf(plan, (one) => `${one.showMs} ${one.delayMs}`).map(({ length }) => length),
        ).toEqual(Array(timings).fill(1))
    }),
    { seed: 1, numRuns: 40 },
  )
})

test('a group has its own block order and feedback, or else the study’s', () => {
  const groups = [{ name: 'A' }, { name: 'B', blockOrder: 'reversed', feedback: 'never' }]
  const study = studyWith({ showMs: [200, 3000], blocked: true, groups })
  const got = (name) => [
    blocksOf(main(forGroup(study, name)), ({ showMs }) => showMs).flat(),
    forGroup(study, name).feedback,
  ]
  expect([got('A'), got('B')]).toEqual([
    [[200, 3000], 'practice'],
    [[3000, 200], 'never'],
  ])
})

test('the ready-made study has 24 trials at each time, and practises both', () => {
  const count = (practice, ms) =>
    planOf(checkStudy(TIME_PRESSURE), 3).filter(
      (one) => (one.block === 0) === practice && one.showMs === ms,
    ).length
  expect([count(false, 200), count(false, 3000), count(true, 200), count(true, 3000)]).toEqual([
    24, 24, 2, 2,
  ])
})

test.each([
  [1, 30, 50],
  [2, -4, 4],
])(
  'under generator %i, near dots lie %i to %i px further out than far ones',
  (generator, least, most) => {
    const plan = main(studyWith({ generator, separations: [120, 440], repeats: 600 }))
    const outward = (apart) => {
      const some = plan.filter((one) => separationOf(one) === apart)
      return (
        some.reduce((sum, one) => sum + distance(middle(one), { x: 400, y: 300 }), 0) / some.length
      )
    }
    expect(outward(120) - outward(440)).toBeGreaterThan(least)
    expect(outward(120) - outward(440)).toBeLessThan(most)
  },
)

test('practice gives away no answer of a list', () => {
  const study = studyWith({ list: [200, 400, 600].map((x) => dots(x)), practiceTrials: 30 })
  for (const practice of planOf(study, 1).filter(({ block }) => block === 0)) {
    expect(separationOf(practice)).toBe(200)
    for (const real of main(study))
      expect(distance(middle(practice), middle(real))).toBeGreaterThanOrEqual(40)
  }
})

test('a list’s times and blocks are obeyed, its cells carried, and it repeats', () => {
  const list = [
    dots(200, { block: 10, showMs: 50, delayMs: 700, cells: { side: 'left' } }),
    dots(600, { block: 2 }),
  ]
  const plan = main(studyWith({ list, listRepeats: 2, showMs: [200, 3000], shuffle: false }))
  expect(plan.map(({ block, showMs, delayMs, cells }) => [block, showMs, delayMs, cells])).toEqual([
    ...[200, 3000, 200, 3000].map((ms) => [1, ms, 0, { list_block: 2 }]),
    ...Array(2).fill([2, 50, 700, { side: 'left', list_block: 10 }]),
  ])
})

test.each([
  join(RELEASE, 'data/midpoint-data/e1de1618-e235-4331-bfd9-a89e2a8fd342.jsonl'),
  join(RELEASE, 'data/midpoint-data/06fe8583-3558-4696-b94c-26e603ea6eb0.jsonl'),
])('a study of version 1 keeps its trials and its fingerprint (%#)', async (path) => {
  const { study, seed, plan, design } = readLine({
    text: readFileSync(path, 'utf8').split('\n')[0],
    isUtf8: true,
  })
  expect([planOf(study, seed), await designOf(study)]).toEqual([plan, design])
})

test.each([
  [viewingField, '60 cm', 60],
  [viewingField, '0,6 m', 60],
  [STUDY_FIELDS.showMs, '200 ms, 3 s', [200, 3000]],
  [STUDY_FIELDS.showMs, '0.2s; 1,5 s', [200, 1500]],
  [STUDY_FIELDS.showMs, '3,000', [3000]],
  [STUDY_FIELDS.delayMs, '500, 10 000', [500, 10_000]],
  [STUDY_FIELDS.delayMs, '0s,2s', [0, 2000]],
  [STUDY_FIELDS.delayMs, '0,2s', [0, 2000]],
  [STUDY_FIELDS.delayMs, '0,500,1,500', [0, 500, 1500]],
  [STUDY_FIELDS.delayMs, '0; 0,25 s; 10,500', [0, 250, 10_500]],
  [STUDY_FIELDS.delayMs, '[0 1.500 S 10.000]', [0, 1500, 10_000]],
  [STUDY_FIELDS.showMs, '200ms,3s', [200, 3000]],
  [STUDY_FIELDS.showMs, '200,3s,', [200, 3000]],
  [STUDY_FIELDS.showMs, '100,200ms', [100, 200]],
  [STUDY_FIELDS.showMs, '.5s,1.5s', [500, 1500]],
  [STUDY_FIELDS.feedbackMs, '1,5 s', 1500],
  [STUDY_FIELDS.separations, '20,120px,200px', [20, 120, 200]],
  [STUDY_FIELDS.angles, '000,090°,180deg', [0, 90, 180]],
  [STUDY_FIELDS.angles, '0 45 90 135', [0, 45, 90, 135]],
  [STUDY_FIELDS.angles, '0°, 90°', [0, 90]],
  [QUESTION_FIELDS.column, 'Hours of sleep', 'hours_of_sleep'],
  [QUESTION_FIELDS.choices, 'yes, often; no', ['yes, often', 'no']],
])('what is typed is understood (%#)', (field, typed, value) => {
  expect(valueFromText('It', field, typed)).toEqual(value)
})

test.each([
  [STUDY_FIELDS.showMs, '1,5 s', 'more than one way'],
  [STUDY_FIELDS.showMs, '0,2s', 'more than one way'],
  [STUDY_FIELDS.showMs, '10, 20 s', 'more than one way'],
  [STUDY_FIELDS.delayMs, '0,25 s', 'more than one way'],
  [STUDY_FIELDS.delayMs, '1s, 1,5 s', 'more than one way'],
  [STUDY_FIELDS.delayMs, '0,5 s, 1 s', 'more than one way'],
  [STUDY_FIELDS.delayMs, '10,500', 'Type "10500" or "10, 500"'],
  [STUDY_FIELDS.delayMs, '2 min', 'It must be'],
  [STUDY_FIELDS.delayMs, '0s,2s;4s', 'It must be'],
  [STUDY_FIELDS.delayMs, '', 'It must be'],
])('a list that is unclear gets a message (%#)', (field, typed, message) => {
  expect(() => valueFromText('It', field, typed)).toThrow(message)
})

test('times read the same with any mix of units and separators', () => {
  const time = fc.tuple(
    fc.integer({ min: 10, max: 30_000 }),
    fc.boolean(),
    fc.constantFrom('', ' '),
  )
  const separator = fc.constantFrom(',', ', ', ' ', ';', ' ; ')
  fc.assert(
    fc.property(fc.array(time, { minLength: 1, maxLength: 8 }), separator, (times, between) => {
      const typed = times.map(([ms, inSeconds, gap]) =>
        inSeconds ? `${ms / 1000}${gap}s` : `${ms}${gap}ms`,
      )
      expect(valueFromText('It', STUDY_FIELDS.showMs, typed.join(between))).toEqual(
        times.map(([ms]) => ms),
      )
    }),
    { seed: 1 },
  )
})

test('a question’s column follows its wording, until it is edited itself', () => {
  const columnAfter = (first, ...wordings) => {
    let study = studyWith({ questions: [first, { column: 'mood', text: 'How are you?' }] })
    for (const text of wordings) {
      const question = reworded(study, study.questions[0], text)
      study = checkStudy({ ...study, questions: study.questions.with(0, question) })
    }
    return study.questions[0].column
  }
  const added = newQuestion(DEFAULT_STUDY)
  expect(added.column).toBe('age')
  for (const [text, column] of [
    ['Hours of sleep?', 'hours_of_sleep'],
    ['Mood', 'mood_2'],
    ['Group', 'question_group'],
    ['2 + 2?', 'question_2_2'],
    ['?', 'question'],
  ]) {
    expect(columnAfter(added, text)).toBe(column)
    expect(columnAfter(added, text, 'Größe')).toBe('größe')
  }
  expect(columnAfter({ ...added, column: 'years' }, 'Your age?')).toBe('years')
})

test.each([
  ['delayMs: It must be', { delayMs: [0, 1] }],
  ['Two groups have the same name', { groups: [{ name: 'a' }, { name: 'A' }] }],
  ['The exports have that column already', { questions: [{ column: 'group', text: 'Which?' }] }],
  [
    'a column of the same name',
    { questions: [{ column: 'side', text: 'Which?' }], list: [dots(400, { cells: { side: 1 } })] },
  ],
  ['at most 5000 trials', { showMs: [100, 200, 300], repeats: 100 }],
])('a design is refused: %s', (message, settings) => {
  expect(() => studyWith(settings)).toThrow(message)
})

test('a flash of 200 ms is flagged unless it had exactly 12 frames, and a 13th makes it invalid', () => {
  const judged = (frames, dropped) => {
    const stamps = Array.from({ length: frames }, (_, at) => at).filter((at) => at !== dropped)
    const timing = timingOf(
      stamps.map((at) => (at * 1000) / 60),
      0,
      (frames * 1000) / 60,
    )
    return [missedFrames(timing, 200), fellBehind(timing, 200)]
  }
  expect([judged(12), judged(11), judged(12, 5), judged(13)]).toEqual([
    [false, false],
    [true, false],
    [true, false],
    [true, true],
  ])
})

test('labels under a plot tell IDs apart', () => {
  expect(shortLabels(['sim.one@example.org', 'sim.two@example.org', 'P7'], 8)).toEqual([
    'sim.one…',
    'sim.two…',
    'P7',
  ])
  expect(shortLabels(['student.0041@example.org', 'student.0042@example.org'], 8)).toEqual([
    '…1@exam…',
    '…2@exam…',
  ])
  const ids = fc.uniqueArray(fc.stringMatching(/^[ab]{1,12}@example$/), { maxLength: 8 })
  fc.assert(
    fc.property(ids, (names) => new Set(shortLabels(names, 6)).size === names.length),
    { seed: 1 },
  )
})

test('two calls for the first frame count as one', () => {
  const stamps = [0, 0.05, ...Array.from({ length: 12 }, (_, at) => (at + 1) * 16.67)]
  expect(timingOf(stamps, 0, stamps.at(-1)).frames).toBe(12)
})
