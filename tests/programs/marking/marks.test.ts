import { expect, test } from 'vitest'
import { applyChange } from '../../../renderer/programs/core/marking/changes'
import { commentsFor, groupOf } from '../../../renderer/programs/core/marking/groups'
import { marksOf, parsePoints, scoreOf } from '../../../renderer/programs/core/marking/marks'
import { framesAtSteps } from '../../../renderer/programs/core/marking/wall-samples'
import { ScenarioRun } from '../../../renderer/programs/core/ScenarioRun'
import { circle, frame, sourceOf, waiting } from '../assignments/custom/toy-programs'
import { EMPTY, RUBRIC, student } from './example'

const after = (students, ...changes) =>
  changes.reduce((book, change) => applyChange(book, change, RUBRIC, students), EMPTY)
const score = (book, one, rubric = RUBRIC) => scoreOf(rubric, marksOf(book, one), one)
const give = (check, points) => ({ type: 'points', student: 'ada', check, points })

test('a skipped or a manual check waits, and the teacher can override any verdict and take that back', () => {
  const ada = student('ada', 'fail', 'skipped')
  expect(score(EMPTY, ada)).toMatchObject({ soFar: 0, waiting: 2, total: undefined })
  const changes = [give('moves', 0), give('style', 1.5), give('runs', 1)]
  expect(score(after([ada], ...changes), ada).total).toBe(2.5)
  expect(score(after([ada], ...changes, give('runs', undefined)), ada).total).toBe(1.5)
})

test('when the assignment changes, points keep their share, and a new item waits', () => {
  const ada = student('ada')
  const book = after([ada], give('style', 1))
  const heavier = RUBRIC.with(2, { ...RUBRIC[2], points: 5 })
  expect(score(book, ada, heavier).total).toBe(5.5)
  expect(score(book, ada, RUBRIC.slice(0, 2)).total).toBe(3)
  expect(score(book, ada, [...RUBRIC, { ...RUBRIC[2], id: 'constructor' }]).waiting).toBe(1)
})

test('marks for other files are kept, but give no total until the teacher accepts them', () => {
  const [ada, late] = [student('ada'), { ...student('ada'), fingerprint: 'second' }]
  const book = after([ada], give('style', 2))
  expect(score(book, late)).toMatchObject({ hasChanged: true, soFar: 5, total: undefined })
  const accepted = applyChange(book, { type: 'acceptFiles', student: 'ada' }, RUBRIC, [late])
  expect(score(accepted, late).total).toBe(5)
})

test('the same verdicts, or the same error, make a group that one comment serves', () => {
  const all = [
    student('ada', 'pass', 'fail', 'It stayed at 5.'),
    student('bo', 'pass', 'fail', 'It stayed at 9.'),
    student('cy', 'fail', 'skipped', 'NameError'),
    student('di', 'fail', 'pass', 'NameError'),
    student('ed', 'fail', 'skipped', 'TypeError'),
    student('flo'),
  ]
  expect(all.map((one) => groupOf(RUBRIC, one))).toEqual([
    'Failed: moves.',
    'Failed: moves.',
    'NameError',
    'NameError',
    'TypeError',
    'No check failed.',
  ])
  const book = after(
    all,
    { type: 'groupComment', group: 'Failed: moves.', text: 'Call move.' },
    { type: 'comment', student: 'bo', text: 'Nice.' },
  )
  expect(all.slice(0, 3).map((one) => commentsFor(RUBRIC, book, one))).toEqual([
    'Call move.',
    'Nice.\n\nCall move.',
    '',
  ])
  // A late student joins the group, and one whose verdicts change keeps what was written for them.
  expect(commentsFor(RUBRIC, book, student('late', 'pass', 'fail'))).toBe('Call move.')
  expect(commentsFor(RUBRIC, book, student('ada'))).toBe('Call move.')
})

test('points are read as people type them', () => {
  const typed = ['1,5', ' .5', '2.', '２', '3', '-1', '1e0', 'x', '']
  expect(typed.map((text) => parsePoints(text, 2))).toEqual([
    1.5,
    0.5,
    2,
    2,
    ...Array(5).fill(undefined),
  ])
})

test('the wall shows at each moment the frame that has begun by then', async () => {
  async function* frames() {
    for (const [number, startMs] of [0, 0, 150, 200, 420].entries()) yield { number, startMs }
  }
  const shown = []
  for await (const { number } of framesAtSteps({ frames, given: [] }, { seconds: 10, inputs: [] }))
    shown.push(number)
  expect(shown).toEqual([1, 1, 3, 3, 3, 4])
})

test.each([3, 50])(
  'the wall shows each of %i clicks, at one step for all who wait',
  async (count) => {
    const inputs = Array.from({ length: count }, () => ({ type: 'click', x: 0.5, y: 0.5 }))
    const scenario = { name: 'play', seed: 1, seconds: 10, inputs }
    async function clicksAtSteps(drawingMs) {
      function* game() {
        for (;;) {
          yield frame([circle(50)], { ms: drawingMs })
          yield waiting([circle(50)])
        }
      }
      const run = new ScenarioRun(sourceOf(game), scenario)
      const clicks = []
      for await (const { inputsUsed } of framesAtSteps(run, scenario)) clicks.push(inputsUsed)
      return clicks
    }
    const clicks = await clicksAtSteps(0)
    expect([...new Set(clicks)]).toEqual([...Array(count + 1).keys()])
    expect((await clicksAtSteps(30)).slice(0, clicks.length)).toEqual(clicks)
  },
)
