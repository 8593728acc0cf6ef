import { describe, expect, test } from 'vitest'
import { namesOfColour } from '../../../../renderer/programs/core/colour-names'
import { ProgramRun } from '../../../../renderer/programs/core/ProgramRun'
import { ScenarioRun } from '../../../../renderer/programs/core/ScenarioRun'
import { shapesIn } from '../../../../renderer/programs/core/visible-shapes'
import {
  animation,
  box,
  circle,
  frame,
  label,
  sourceOf,
  still,
  verdictOf,
  waiting,
} from './toy-programs'

const bounce = (n) => 20 + Math.abs(((n * 10) % 320) - 160)
const bouncing = animation((n) => [circle(bounce(n))])
const escaping = animation((n) => [circle(20 + n * 10)])
const ending = (kind, more) =>
  function* () {
    yield frame([circle(20)])
    yield { end: { kind, message: 'Oops.', stack: [{ file: 'a', line: 3, name: '' }], ...more } }
  }
const afterWait = (waitingFor, program) =>
  function* () {
    yield waiting([label('Ready?')], waitingFor)
    yield* program()
  }
/** Counts the clicks on a circle that jumps. */
function* target() {
  for (let score = 0; ;) {
    const [{ x }] = yield waiting([
      circle(30 + 40 * score),
      label('Score:'),
      label(`${score}`, 140),
    ])
    if (Math.abs(x - 30 - 40 * score) < 10) score++
  }
}
const OOPS = { kind: 'error', message: 'Oops.', stack: [] }
const CLICK = { type: 'click', x: 0.5, y: 0.5 }
const HIT = { type: 'click', shape: 'circle' }
const line = (...points) => ({ kind: 'line', points, outline: '#000000' })
const sprite = { id: 1, name: 'ball.gif', width: 9, height: 9, pixels: '' }
const DRAWS = { kind: 'draws', shape: 'circle' }
const MOVES = { kind: 'moves', shape: 'circle' }
const STAYS = { kind: 'stays-inside', shape: 'circle' }
const SUN = { ...DRAWS, place: 'above', of: { shape: 'rectangle', colour: 'blue' } }
const CARS = { kind: 'draws', shape: 'rectangle', count: 2, apart: true }
const ADD = { type: 'click', on: 'Add' }
const MISS = { ...ADD, miss: 'vertically' }
/** A button to add, with one to reset just below it. */
const counter = (isHit, show = (count) => [label(`Sum ${count}`, 160)]) =>
  function* () {
    const buttons = [
      box([10, 5, 70, 30]),
      label('Add', 40, 18),
      box([10, 35, 70, 60]),
      label('Zero', 40, 48),
    ]
    for (let count = 0; ;) {
      const [{ x, y }] = yield waiting([...buttons, ...show(count)])
      if (isHit(x, y)) count++
      else if (x < 70 && y > 35 && y < 60) count = 0
    }
  }
const onAdd = (x, y) => x < 70 && y < 30
const pilingUp = (count) => Array.from({ length: count + 1 }, (_none, n) => label(`Sum ${n}`, 160))
const printing = (...parts) =>
  function* () {
    for (const printed of parts) yield { printed }
  }
const withTests = (...results) =>
  function* () {
    yield { tests: results.map((passed) => ({ passed, message: '' })) }
  }

// prettier-ignore
test.each([
  ['pass', 'goes on', bouncing, { kind: 'runs' }],
  ['pass', 'waits', still(), { kind: 'runs' }],
  ['fail', 'crashes', ending('error'), { kind: 'runs' }],
  ['fail', 'loops for ever', ending('limit', { isEndlessLoop: true }), { kind: 'runs' }],
  ['skipped', 'reaches another limit', ending('limit'), { kind: 'runs' }],
  ['skipped', 'needs what we lack', ending('unsupported'), { kind: 'runs' }],
  ['pass', 'ends', ending('done'), { kind: 'ends' }],
  ['fail', 'never ends', bouncing, { kind: 'ends' }],
  ['skipped', 'ends at a click that is not given', still(), { kind: 'ends' }],

  ['pass', 'has its own red', still(circle(50, 50, '#dc143c')), { ...DRAWS, colour: 'Red' }],
  ['fail', 'has another colour', still(circle(50, 50, '#0000ff')), { ...DRAWS, colour: 'red' }],
  ['fail', 'draws a square', still(box([0, 0, 9, 9])), DRAWS],
  ['fail', 'covers it', still(circle(50), box([0, 0, 99, 99])), DRAWS],
  ['fail', 'draws it outside', still(circle(500)), DRAWS],
  ['fail', 'draws one twice', still(circle(50), circle(50)), { ...DRAWS, count: 2 }],
  ['pass', 'draws more', still(circle(20), circle(50), circle(80)), { ...DRAWS, count: 2 }],
  ['fail', 'draws too many', still(circle(20), circle(50), circle(80)), { ...DRAWS, count: 2, exactly: true }],
  ['pass', 'drew it before a crash', ending('error'), DRAWS],
  ['fail', 'has only an empty scene', still(box([0, 0, 200, 100], '#ffffff')), { ...DRAWS, shape: 'rectangle' }],
  ['pass', 'has one on an empty scene', still(box([0, 0, 200, 100], '#ffffff'), box([0, 0, 9, 9])), { ...DRAWS, shape: 'rectangle', exactly: true }],
  ['pass', 'paints its sky', still(box([0, 0, 200, 100])), { ...DRAWS, shape: 'background', colour: 'blue' }],
  ['skipped', 'joins three lines', still(line(0, 0, 50, 0), line(50, 0, 9, 50), line(9, 50, 0, 0)), { ...DRAWS, shape: 'triangle' }],
  ['skipped', 'uses a picture', function* () { yield frame([{ kind: 'image', points: [9, 9], picture: 1 }], { pictures: [sprite] }) }, DRAWS],

  ['pass', 'bounces', bouncing, { ...MOVES, direction: 'right' }],
  ['fail', 'stands, and closes at a click', still(circle(50)), MOVES],
  ['fail', 'grows in its place', animation((n) => [circle(50, 50, '#ff0000', n + 1)]), MOVES],
  ['fail', 'moves another shape', animation((n) => [circle(50), box([n, 0, n + 9, 9])]), MOVES],
  ['fail', 'falls, and jumps back up', animation((n) => [circle(50, (n * 5) % 100)]), { ...MOVES, direction: 'up' }],
  ['pass', 'blinks as it goes', animation((n) => (n % 2 ? [circle(n)] : [])), MOVES],
  ['skipped', 'crashes first', ending('error'), MOVES],
  ['skipped', 'begins at a click', afterWait('click', bouncing), MOVES],
  ['skipped', 'asks a question first', afterWait('line', bouncing), MOVES],

  ['pass', 'bounces', bouncing, STAYS],
  ['pass', 'comes in from outside', animation((n) => [circle(Math.min(n * 10 - 50, 90))]), STAYS],
  ['fail', 'escapes', escaping, STAYS],
  ['fail', 'escapes past a sun', animation((n) => [circle(9, 9, '#ffff00'), circle(n * 10)]), STAYS],
  ['skipped', 'has a passing cloud', animation((n) => [circle(n * 9, 9, '#ffffff'), circle(bounce(n))]), STAYS],
  ['skipped', 'crashes first', ending('error'), STAYS],
  ['skipped', 'would escape after a click', function* () { yield waiting([circle(20)]); yield* escaping() }, STAYS],

  ['pass', 'scores', target, { kind: 'reacts' }, [HIT, HIT]],
  ['fail', 'is missed', target, { kind: 'reacts' }, [HIT, CLICK]],
  ['fail', 'only closes', still(circle(50)), { kind: 'reacts' }, [CLICK]],
  ['fail', 'takes no click', bouncing, { kind: 'reacts' }, [CLICK]],
  ['skipped', 'waits for a key first', afterWait('key', target), { kind: 'reacts' }, [HIT]],
  ['skipped', 'has no such button', target, { kind: 'reacts' }, [{ type: 'click', on: 'RESET' }]],
  ['fail', 'only echoes', function* () { yield waiting([], 'line'); yield { printed: 'hi\n' } }, { kind: 'reacts' }, [{ type: 'line', text: 'hi' }]],

  ['pass', 'shows it in two texts', target, { kind: 'says', text: 'SCORE : 2' }, [HIT, HIT]],
  ['pass', 'prints it in two frames', function* () { yield { printed: 'Game ' }; yield { printed: 'over' } }, { kind: 'says', text: 'game over' }],
  ['fail', 'lacks the button', target, { kind: 'says', text: 'Reset' }, [{ type: 'click', on: 'RESET' }]],

  ['pass', 'does not say it yet', target, { kind: 'says', text: 'Score: 2', not: true }, [HIT]],
  ['fail', 'says it too soon', target, { kind: 'says', text: 'Score: 1', not: true }, [HIT]],
  ['pass', 'ignores a miss', target, { kind: 'reacts', not: true }, [CLICK]],
  ['pass', 'is still before a click', afterWait('click', bouncing), { ...MOVES, not: true }],
  ['skipped', 'is still after a crash', ending('error'), { ...MOVES, not: true }],

  ['skipped', 'only prints at a miss', function* () { yield waiting([]); yield waiting([], 'click', { printed: 'miss' }) }, { kind: 'reacts', not: true }, [CLICK]],
  ['skipped', 'comes to its click late', function* () { yield frame([], { ms: 9000 }); yield* target() }, { kind: 'reacts' }, [HIT]],
  ['skipped', 'has it only as a title', function* () { yield frame([], { windows: [{ ...frame([]).windows[0], title: 'Home' }] }) }, { kind: 'says', text: 'home' }],
  ['fail', 'only outlines it', still({ ...circle(50), fill: '', outline: '#ff0000' }), { ...DRAWS, colour: 'red', filled: true }],
  ['skipped', 'is never started', function* () { yield { start: { entry: '', suggestions: ['(main w)'] } } }, DRAWS],
  ['skipped', 'fails only when it is started', function* ({ entry = '(main 0)' }) { yield { start: { entry, suggestions: [] } }; if (entry) yield { end: OOPS } }, { kind: 'runs' }],
  ['fail', 'fails however it is started', function* ({ entry = '(main 0)' }) { yield { start: { entry, suggestions: [] }, end: OOPS } }, { kind: 'runs' }],

  ['pass', 'has a wide window', still(box([0, 0, 200, 50]), box([0, 50, 200, 100])), { ...DRAWS, shape: 'background', size: 'wide' }],
  ['fail', 'has no tall window', still(), { ...DRAWS, shape: 'background', size: 'tall' }],
  ['pass', 'has that size', still(circle(50)), { ...DRAWS, size: [20, 20] }],
  ['fail', 'has another size', still(circle(50)), { ...DRAWS, size: [30, 30] }],
  ['pass', 'has its sun above', still(circle(50, 20), box([0, 60, 40, 90])), SUN],
  ['fail', 'has its sun below', still(circle(50, 80), box([0, 10, 40, 40])), SUN],
  ['skipped', 'has nothing to compare with', still(circle(50, 20)), SUN],
  ['pass', 'labels its button', counter(onAdd), { ...SUN, shape: 'text', text: 'add', place: 'inside' }],
  ['fail', 'has those words outside', counter(onAdd), { ...SUN, shape: 'text', text: 'sum', place: 'inside' }],
  ['pass', 'has cars that touch', still(box([0, 0, 40, 20]), box([40, 0, 80, 20])), CARS],
  ['fail', 'has cars that overlap', still(box([0, 0, 40, 20]), box([30, 0, 80, 20])), CARS],
  ['pass', 'has round things whose boxes overlap', still(circle(20, 20), circle(35, 35)), { ...CARS, shape: 'circle' }],

  ['pass', 'turns at the edge', animation((n) => [circle(bounce(n) + 10)]), { ...MOVES, to: 'right' }],
  ['fail', 'turns half way', animation((n) => [circle(bounce(n) / 2)]), { ...MOVES, to: 'right' }],
  ['skipped', 'is still on its way', animation((n) => [circle(20 + n / 2)]), { ...MOVES, to: 'right' }],
  ['fail', 'never goes that way', bouncing, { ...MOVES, to: 'top' }],

  ['fail', 'paints over its label', still(label('Go'), box([70, 5, 130, 35])), { kind: 'says', text: 'Go' }],
  ['fail', 'writes white on white', still({ ...label('Go'), fill: '#ffffff' }), { kind: 'says', text: 'Go' }],
  ['pass', 'dims its label', still(label('Go'), box([70, 5, 130, 35], '#00000040')), { kind: 'says', text: 'Go' }],
  ['fail', 'shows a longer number', still(label('Score: 10')), { kind: 'says', text: 'Score: 1' }],
  ['pass', 'shows another number next to it', still(label('Score: 1'), label('3 lives', 160)), { kind: 'says', text: 'Score: 1' }],
  ['pass', 'prints numbers on lines', printing('1\n', '2\n'), { kind: 'says', text: '2' }],
  ['pass', 'prints it twice', printing('Hi\nH', 'i\n', 'Ho'), { kind: 'says', text: 'hi', count: 2, exactly: true }],
  ['fail', 'prints it too often', printing('Hi\nHi\n', 'Hi\n'), { kind: 'says', text: 'hi', count: 2, exactly: true }],

  ['pass', 'ends with it', counter(onAdd), { kind: 'says', text: 'Sum 2', atEnd: true }, [ADD, ADD]],
  ['fail', 'only passes through it', counter(onAdd), { kind: 'says', text: 'Sum 1', atEnd: true }, [ADD, ADD]],
  ['skipped', 'spends a click on its title', afterWait('click', target), { kind: 'says', text: 'Score: 0', atEnd: true }],
  ['pass', 'replaces its text', counter(onAdd), { kind: 'says', text: 'Sum 0', atEnd: true, not: true }, [ADD]],
  ['fail', 'leaves its old text', counter(onAdd, pilingUp), { kind: 'says', text: 'Sum 0', atEnd: true, not: true }, [ADD]],
  ['skipped', 'crashes before the end', ending('error'), { ...DRAWS, atEnd: true, not: true }],
  ['fail', 'has lost it by the end', escaping, { ...DRAWS, atEnd: true }],
  ['fail', 'needs one more click on its button', function* () { for (let n = 0; ; ) if (Math.abs((yield waiting([box([70, 35, 130, 65]), label('Add', 100, 50), label(`Sum ${n}`, 30)]))[0].y - 50) < 15) n++ }, { kind: 'says', text: 'Sum 2' }, [ADD]],
  ['pass', 'ignores a near miss', counter(onAdd), { kind: 'reacts', not: true }, [ADD, MISS]],
  ['fail', 'tests only x', counter((x) => x < 70), { kind: 'reacts', not: true }, [MISS]],
  ['fail', 'tests only y', counter((_x, y) => y < 30), { kind: 'reacts', not: true }, [{ ...ADD, miss: 'sideways' }]],
  ['skipped', 'has no button to miss', still(label('Add')), { kind: 'reacts', not: true }, [MISS]],

  ['pass', 'has enough', withTests(true, true), { kind: 'own-tests', count: 2 }],
  ['fail', 'has too few', withTests(true), { kind: 'own-tests', count: 2 }],
  ['fail', 'has one that fails', withTests(true, false), { kind: 'own-tests' }],
  ['skipped', 'is for the teacher', bouncing, { kind: 'manual', label: 'Names' }],
])('%s: it %s %#', async (expected, _name, program, check, inputs) => {
  const { verdict, witness, message } = await verdictOf(program, check, { inputs })
  expect(verdict, message).toBe(expected)
  if (verdict === 'fail') expect(witness.frame).toBeGreaterThanOrEqual(0)
})

test.each([
  ['pass', 'class A:\n  def bounce(self): pass'],
  ['fail', '# def bounce():\nprint("def bounce")\ndef bounce2(): pass'],
])('%s: it defines a name', async (verdict, code) =>
  expect(await verdictOf(bouncing, { kind: 'defines', name: 'bounce' }, { code })).toMatchObject({
    verdict,
  }),
)

test.each([
  ['pass', 'nothing', '', circle(50)],
  ['skipped', 'nothing, and may need another start', '', box([0, 0, 9, 9])],
  ['fail', 'its own call', '(run 1)', box([0, 0, 9, 9])],
])(
  '%s: with a spare start, a program that is started by %s',
  async (verdict, _name, own, shape) => {
    function* program({ entry = own }) {
      yield { start: { entry, suggestions: ['(main w)'] }, ...(entry && frame([shape])) }
    }
    expect(await verdictOf(program, DRAWS, { spareStart: '(main 0)' })).toMatchObject({ verdict })
  },
)

describe('matches', () => {
  const solution = still(box([20, 20, 80, 60]), line(100, 10, 100, 90), label('Home'))
  const rest = [line(100, 90, 100, 10), label('HOME', 102)]
  const asPolygon = { kind: 'polygon', points: [21, 20, 80, 20, 80, 60, 21, 60], fill: '#0000ff' }
  test.each([
    ['pass', 'uses other calls', [...rest, asPolygon]],
    ['pass', 'draws it in halves', [box([20, 20, 50, 60]), box([50, 20, 80, 60]), ...rest]],
    ['skipped', 'adds an outline', [{ ...asPolygon, outline: '#000000' }, ...rest]],
    ['fail', 'has another colour', [box([20, 20, 80, 60], '#ff0000'), ...rest]],
    ['fail', 'lacks the line', [asPolygon, label('Home')]],
    ['fail', 'lacks the text', [asPolygon, rest[0]]],
    ['fail', 'is too wide', [box([20, 20, 86, 60]), ...rest]],
  ])('%s: its picture %s', async (verdict, _name, shapes) =>
    expect(
      await verdictOf(still(...shapes), { kind: 'matches', picture: true }, { solution }),
    ).toMatchObject({ verdict }),
  )

  test.each([
    ['pass', 'a 1  \nb'],
    ['skipped', 'A1\nb\n'],
    ['fail', 'a 1\n'],
  ])('%s: it prints %j', async (verdict, printed) => {
    const options = { solution: printing('a 1\nb\n') }
    expect(
      await verdictOf(printing(printed), { kind: 'matches', output: true }, options),
    ).toMatchObject({ verdict })
  })
})

test('a witness, played again, shows the ball outside', async () => {
  const { witness, location, message } = await verdictOf(afterWait('click', escaping), STAYS, {
    inputs: [CLICK],
  })
  const run = new ProgramRun(sourceOf(afterWait('click', escaping)), witness.script)
  while (run.buffer.last.number < witness.frame) await run.extend(1, 1, false)
  const isShown = (number) => Boolean(shapesIn(run.buffer.at(number))[1].visibleBox)
  expect([isShown(witness.frame - 1), isShown(witness.frame), location.line]).toEqual([
    true,
    false,
    7,
  ])
  expect(message).toBe('The circle leaves the window at the right.')
})

test.each([
  [1, 'pass'],
  [2, 'skipped'],
])('a sandbox that dies %i times gives %s', async (deaths, verdict) => {
  const source = sourceOf(bouncing)
  const start = (request) =>
    deaths-- > 0 ? Promise.reject(new Error('Killed.')) : source.start(request)
  expect(await verdictOf(bouncing, MOVES, { frames: { ...source, start } })).toMatchObject({
    verdict,
  })
})

test('a program that listens gets each input at its time, and buttons and keys come up', async () => {
  const got = []
  function* listener() {
    const listensFor = ['click', 'release', 'pointer', 'key', 'keyUp']
    for (let n = 0; ; n++)
      for (const { type, x, text } of yield frame([circle(n), label('Reset', 150)], { listensFor }))
        got.push(`${n} ${type} ${text || x}`)
  }
  const inputs = [
    { type: 'click', on: 'RESET', ms: 220 },
    { type: 'key', key: 'left', ms: 520, holdMs: 200 },
    CLICK,
  ]
  const run = new ScenarioRun(sourceOf(listener), { seed: 1, seconds: 4, inputs })
  for await (const shown of run.frames()) expect(shown.startMs).toBeLessThan(4000)
  // prettier-ignore
  expect(got).toEqual(['4 pointer 150', '4 click 150', '5 release 150', '10 key ArrowLeft', '14 keyUp ArrowLeft', '69 pointer 100', '69 click 100', '70 release 100'])
})

test.each(
  Object.entries({
    red: 'ff0000 8b0000 dc143c b22222 ff6347 cd5c5c ff4500',
    orange: 'ffa500 ff8c00 ff7f50',
    yellow: 'ffff00 ffd700 ffffe0 f0e68c',
    green: '008000 00ff00 228b22 90ee90 006400 6b8e23',
    blue: '0000ff 87ceeb add8e6 000080 4682b4 191970 f0f8ff',
    purple: '800080 a020f0 ee82ee 4b0082',
    pink: 'ffc0cb ff69b4 ff1493',
    brown: 'a52a2a 8b4513 a0522d d2b48c d2691e cd853f deb887',
    black: '000000 1a1a1a',
    white: 'ffffff fffafa fffff0',
    grey: '808080 bebebe d3d3d3 708090 333333',
  }),
)('common shades of %s have that name', (name, codes) =>
  expect(codes.split(' ').filter((code) => !namesOfColour(`#${code}`).includes(name))).toEqual([]),
)

test('the three lights of a traffic light have one name each', () =>
  expect(['#ff0000', '#ffff00', '#008000'].map(namesOfColour)).toEqual([
    ['red'],
    ['yellow'],
    ['green'],
  ]))
