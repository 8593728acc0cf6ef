import { expect, test } from 'vitest'
import { variablesOf } from '../../../../renderer/programs/core/FrameBuffer'
import { ProgramRun } from '../../../../renderer/programs/core/ProgramRun'
import { traceReply } from '../../../../renderer/programs/core/trace'
import { shapesIn } from '../../../../renderer/programs/core/visible-shapes'
import { racketSource, steppingIn } from './frames'

const COUNTER = `#lang htdp/bsl
(require 2htdp/image) (require 2htdp/universe)
(define (draw n)
  (place-image (circle 5 "solid" "red") n 20 (empty-scene 100 40)))
(define (tock n)
  (+ n 1))
(define (steer n key) (if (key=? key "left") (/ n 0) 50))
(define (main n) (big-bang n [on-tick tock] [on-key steer] [to-draw draw]))
(check-expect (tock 1) 3)
`

async function play(code, count, script = {}) {
  const run = new ProgramRun(racketSource(code), { seed: 1, inputs: [], ...script })
  while (run.hasMoreFrames && run.buffer.last.number < count - 1) await run.extend(1, 1, false)
  return run.buffer
}

const key = (text) => ({ type: 'key', frame: 0, awaited: false, target: 0, x: 0, y: 0, text })

test('the call in a comment starts it, and each shape knows its line', async () => {
  const buffer = await play(`${COUNTER}; (main w) or (main ...), as in (main\n; 10)`, 3)
  expect(buffer.at(0).start).toEqual({ entry: '(main 10)', suggestions: ['(main 10)'] })
  expect(variablesOf(buffer.last)).toEqual({ world: 12 })
  expect(buffer.last.ms).toBeCloseTo(1000 / 28)
  expect(shapesIn(buffer.last).at(-1)).toMatchObject({
    kind: 'circle',
    box: { x: 12 },
    shape: { source: { line: 4 } },
  })
})

test('without a call it offers the function that holds the big-bang', async () => {
  const { last } = await play(COUNTER, 1)
  expect(last).toMatchObject({
    start: { entry: '', suggestions: ['(main n)'] },
    end: { kind: 'done' },
  })
})

test('the tests of a file that starts its own world are there from the first frame', async () => {
  const { last } = await play(`${COUNTER}(main 0)\n(define LATE 1)\n(check-expect LATE 1)`, 1)
  expect(last.tests.map(({ passed, location }) => [passed, location.line])).toEqual([
    [false, 9],
    [true, 12],
  ])
})

test('what a key does is shown before the next tick, and takes no extra time', async () => {
  const buffer = await play(COUNTER, 4, { entry: '(main 0)', inputs: [key('a')] })
  expect([1, 2, 3].map((at) => variablesOf(buffer.at(at)).world)).toEqual([50, 51, 52])
  expect(buffer.last.startMs).toBeCloseTo(2000 / 28)
})

test('an error names the calls in progress', async () => {
  const { last } = await play(COUNTER, 4, { entry: '(main 0)', inputs: [key('ArrowLeft')] })
  expect(last.end).toMatchObject({
    kind: 'error',
    message: '/: division by zero',
    stack: [
      { name: 'main', line: 8 },
      { name: 'steer', line: 7 },
    ],
  })
})

test('a frame is traced through its handlers', async () => {
  const request = {
    seed: 1,
    inputs: [],
    entry: '(main 0)',
    frames: 1,
    ms: 0,
    trace: { frame: 1, pages: [] },
  }
  const { steps } = traceReply.parse(JSON.parse(await racketSource(COUNTER).start(request)))
  expect(steps.map(({ event, location, depth }) => `${event} ${location.line} ${depth}`)).toEqual([
    'line 6 2',
    'return 6 2',
    'line 4 2',
    'return 4 2',
    'end 8 1',
  ])
  expect(steps[0].calls[0]).toMatchObject({ name: 'tock', variables: [['n', '0']] })
})

test.each(['over', 'out'])(
  'a step %s at the end of a handler stops in the next one',
  async (kind) => {
    // It ends after five ticks, so that a move that runs away fails this test instead of hanging it.
    const { move, playback } = await steppingIn(
      COUNTER.replace('[on-tick tock]', '[on-tick tock 1/28 5]'),
      '(main 0)',
      1,
    )
    const lines = [await move('over'), await move(kind), await move('over'), await move(kind)]
    expect([lines, playback.now.number]).toEqual([[6, 4, 4, 6], 2])
    expect([await move(kind, -1), playback.now.number]).toEqual([4, 1])
  },
)

const PICTURE = '(color-list->bitmap (list "red" "blue" "gold" "navy" "pink" "black") 3 2)'

test.each([
  ['(rotate 2 P)', 'P', false, 1],
  ['(rotate 30 (rotate 2 P))', '(rotate 32 P)', true, 1],
  ['(rotate 30 P)', '(rotate 30 P)', true, 0],
  ['(rotate 90 (scale 9 P))', '(rotate 270 (scale 9 P))', false, 0],
  ['(text "ab" 12 "red")', '(beside (text "b" 12 "red") (text "a" 12 "red"))', false, 1],
  ['(draw 10)', '(draw 11)', false, 0],
  ['(text "10" 12 "red")', '(text "11" 12 "red")', false, 0],
  ['(rotate 90 (square 9 "outline" "red"))', '(square 9 "outline" "red")', true, 1],
])(
  '%s beside %s is %s, with %i notes that Racket may differ',
  async (one, other, isEqual, notes) => {
    const { last } = await play(`${COUNTER}(define P ${PICTURE}) (check-expect ${one} ${other})`, 1)
    expect([last.tests.at(-1).passed, last.notes.length]).toEqual([isEqual, notes])
    expect(last.caveat).toBe(isEqual ? undefined : last.notes[0])
  },
)
