import { readFileSync } from 'node:fs'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { InputError } from '../../../../renderer/domain/errors'
import { assignmentFrom } from '../../../../renderer/programs/assignments/custom'
import {
  checkAssignment,
  readAssignment,
  writeAssignment,
} from '../../../../renderer/programs/assignments/custom/file'
import { proposeChecks } from '../../../../renderer/programs/assignments/custom/proposals'
import { recordScenario } from '../../../../renderer/programs/assignments/custom/recording'
import { studentsCopy } from '../../../../renderer/programs/assignments/custom/students-copy'
import { LANGUAGES } from '../../../../renderer/programs/languages'
import { box, circle, frame, label, sourceOf, waiting } from './toy-programs'

const TEXT = readFileSync('tests/fixtures/assignment-v1.json', 'utf8')
const FILE = readAssignment(TEXT)

test('a file of version 1 opens whole, and is written back the same', () => {
  expect(JSON.parse(writeAssignment(FILE))).toEqual(JSON.parse(TEXT))
  expect(assignmentFrom(FILE)).toMatchObject({
    mainFile: 'ball.py',
    manual: ['style'],
    points: { runs: 1, moves: 2 },
    checks: { ball: 'It draws a red circle.', style: 'Clear names' },
  })
})

test('letter case and "color" make no difference', () => {
  const typed = TEXT.replace('"colour": "red"', '"Color": "Red"').replace('"draws"', '"Draws"')
  expect(readAssignment(typed.replace('"checks"', '"Checks"'))).toEqual(FILE)
})

test.each([
  ['"kind": "moves"', '"kind": "jumps"', 'In "checks", item 3, "kind": it must be one of runs,'],
  ['"shape": "circle"', '"shape": "ball"', 'item 2, "shape": it must be one of circle,'],
  ['"colour": "red"', '"colour": "rouge"', '"colour": it must be #rrggbb, or one of red,'],
  ['"colour"', '"colur"', 'item 2: there is no member "colur"'],
  ['"points": 2', '"points": "2"', '"points": it must be a number, not "2"'],
  ['"points": 2', '"points": -2', '"points": it must be at least 0'],
  ['"x": 0.5', '"x": 120', '"inputs", item 1, "x": it must be from 0 to 1'],
  ['"seconds": 10', '"seconds": 1e9', '"seconds": it must be at most 600'],
  ['"id": "ball"', '"id": "runs"', 'item 2, "id": "runs" is used twice'],
  ['"name": "watch"', '"name": "look"', 'item 1, "scenario": no scenario is named "watch"'],
  ['"label": "Clear names",', '', '"label": it is missing'],
  ['"ball.py": "from', '"../ball.py": "from', 'a plain path inside'],
  ['"version": 1', '"version": 2', 'newer version'],
])('a mistake in place of %s names its member', (right, wrong, message) =>
  expect(() => readAssignment(TEXT.replace(right, wrong))).toThrow(message),
)

test('any value in any place gives an assignment or a message', () =>
  fc.assert(
    fc.property(fc.nat(60), fc.jsonValue({ maxDepth: 2 }), (place, value) => {
      const changed = JSON.parse(TEXT, (_key, own) => (place-- === 0 ? value : own))
      try {
        assignmentFrom(readAssignment(JSON.stringify(changed)))
      } catch (error) {
        expect(error).toBeInstanceOf(InputError)
      }
    }),
  ))

describe('the students’ copy', () => {
  const prepared = {
    ...FILE,
    checks: FILE.checks.map((one) => (one.output ? { ...one, output: 'Hi' } : one)),
  }

  test('has the output to compare with, and none of the solution', () => {
    const copy = writeAssignment(studentsCopy(FILE, prepared))
    expect(copy).not.toContain('ball.move')
    expect(readAssignment(copy)).toMatchObject({
      task: FILE.task,
      starter: FILE.starter,
      checks: prepared.checks,
    })
  })

  test('is refused if the starter is the solution', () =>
    expect(() => studentsCopy({ ...FILE, starter: FILE.solution }, prepared)).toThrow(
      'holds the solution',
    ))
})

test('a play becomes a scenario, and the checks that it passes are offered', async () => {
  function* solution() {
    yield waiting([label('Click to start')])
    yield waiting([box([0, 60, 60, 90]), label('Drop', 30, 75), circle(100, 10)])
    for (let n = 0; ; n++)
      yield frame([circle(100, Math.min(10 + n * 5, 90))], { listensFor: ['key', 'keyUp'] })
  }
  const input = (type, frame, more) => ({
    type,
    frame,
    awaited: false,
    target: 1,
    x: 0,
    y: 0,
    text: '',
    ...more,
  })
  const inputs = [
    input('click', 0, { x: 100, y: 20, awaited: true }),
    input('click', 1, { x: 5, y: 65, awaited: true }),
    input('key', 12, { text: 'a' }),
    input('keyUp', 16, { text: 'a' }),
  ]
  const frames = sourceOf(solution)
  const { scenario } = await recordScenario(
    frames,
    { script: { seed: 7, inputs }, frame: 120 },
    'play',
  )
  expect(scenario).toEqual({
    name: 'play',
    seed: 7,
    seconds: 6,
    inputs: [
      { type: 'click', x: 0.5025, y: 0.205 },
      { type: 'click', on: 'Drop' },
      { type: 'key', key: 'a', ms: 525, holdMs: 200 },
    ],
  })
  const proposals = await proposeChecks(
    { frames, language: LANGUAGES[0], sources: ['def fall(): pass'] },
    scenario,
    [],
  )
  const file = checkAssignment({
    title: 'Fall',
    scenarios: [scenario],
    checks: proposals.map(({ check }) => check),
    solution: FILE.solution,
  })
  const sentences = Object.values(assignmentFrom(file).checks)
  expect(sentences.filter((_one, at) => proposals[at].isKept)).toEqual([
    'It runs without an error.',
    'It draws a rectangle.',
    'It draws a circle.',
    'A circle moves.',
    'The circle never leaves the window.',
    'It reacts to a click 50% across and 21% down.',
    'It reacts to a click on “Drop”.',
  ])
  expect(sentences).toEqual(
    expect.arrayContaining([
      'A circle moves down.',
      'It draws a filled red circle.',
      'It defines fall.',
      'No circle moves sideways.',
      'A circle moves to the bottom edge.',
      'It draws a 200 by 100 window.',
      'It does not react to the key a.',
      'At the end it does not show “Click to start”.',
      'At the end it shows a filled red circle.',
    ]),
  )
})

test('the empty window of a sketch’s setup is not offered, and ids name the inputs', async () => {
  const listensFor = ['key']
  function* solution() {
    yield frame([], { painted: [{ kind: 'background', points: [], fill: '#cccccc' }] })
    for (let x = 20; ;) x += (yield frame([circle(x)], { listensFor })).length * 9
  }
  const scenario = { name: 'play', seed: 1, seconds: 2, inputs: [{ type: 'key', key: 'a' }] }
  const program = { frames: sourceOf(solution), language: LANGUAGES[0], sources: [] }
  const ids = (await proposeChecks(program, scenario, [])).map(({ check }) => check.id)
  expect(ids).toContain('key-a')
  expect(ids).not.toContain('grey-background')
})

test('a still picture is offered counts and places, and a stray click can be aimed to miss', async () => {
  function* solution() {
    for (;;)
      yield waiting([box([0, 60, 60, 90]), label('Drop', 30, 75), circle(100, 10), circle(150, 10)])
  }
  const frames = sourceOf(solution)
  const click = { type: 'click', frame: 0, awaited: true, target: 1, x: 20, y: 30, text: '' }
  const played = { script: { seed: 1, inputs: [click] }, frame: 1 }
  const { scenario, aims } = await recordScenario(frames, played, 'play')
  expect(aims[0][1]).toEqual({ on: 'Drop', miss: 'vertically' })
  const proposals = await proposeChecks(
    { frames, language: LANGUAGES[0], sources: [] },
    scenario,
    [],
  )
  const checks = proposals.filter(({ isStrict }) => isStrict).map(({ check }) => check)
  expect(Object.values(assignmentFrom({ scenarios: [scenario], checks }).checks)).toEqual(
    expect.arrayContaining([
      'It draws exactly 2 filled red circles.',
      'It draws at least 2 filled red circles clear of each other.',
      'It draws a red circle above a blue rectangle.',
      'It draws a “Drop” text below a red circle.',
    ]),
  )
})
