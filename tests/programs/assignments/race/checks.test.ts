import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { DRAWS_TWICE, edited, GREATER, MISTAKES, NO_TIE, OPEN, RIGHT, VARIANTS } from './corpus'
import { check, framesOf } from '../../languages/python/node-python'

const withVerdict = (verdicts, wanted) =>
  Object.values(verdicts).filter(({ verdict }) => verdict === wanted)
const told = (verdicts) => verdicts.map(({ check, message }) => `${check}: ${message}`)
const CASES = join(import.meta.dirname, 'fixtures/cases')
const caseFile = (name) => readFileSync(join(CASES, name), 'utf8')
const notPassed = (verdicts) =>
  told(Object.values(verdicts).filter((one) => one.verdict !== 'pass'))

describe('a right program passes all twelve', () => {
  test.each(Object.keys(RIGHT))('%s', async (name) => {
    const verdicts = await check(RIGHT[name])
    expect(told([...withVerdict(verdicts, 'fail'), ...withVerdict(verdicts, 'skipped')])).toEqual(
      [],
    )
    expect(withVerdict(verdicts, 'pass')).toHaveLength(12)
  })

  const [one, two] = ['horse1 = Horse(6, 100, knight, win)', 'horse2 = Horse(6, 250, wizard, win)']
  test.each([
    ['after a countdown', 'win.getMouse()\n\n', 'win.getMouse()\n    time.sleep(3)\n'],
    ['polling for its clicks', 'win.getMouse()', 'while not win.checkMouse():\n        pass'],
    ['making horse 2 first', `${one}\n    ${two}`, `${two}\n    ${one}`],
    [
      'moving horse 2 first',
      'horse1.move()\n        horse2.move()',
      'horse2.move()\n        horse1.move()',
    ],
    ['with horse 1 in the lower lane', '6, 100', '6, 320'],
  ])('%s', async (_name, text, other) => {
    expect(withVerdict(await check(edited('plain', text, other)), 'pass')).toHaveLength(12)
  })

  test('with its x in a dictionary', async () => {
    const code = edited('plain', 'self.x = 50', 'self.at = {"x": 50}', 'self.x', 'self.at["x"]')
    expect(withVerdict(await check(code), 'pass')).toHaveLength(12)
  })

  test('with its class in a module of its own, and the course’s two files beside it', async () => {
    const [horse, main] = RIGHT.plain.split('def main')
    const verdicts = await check(`from graphics import *\nfrom Horse import *\ndef main${main}`, {
      'Horse.py': horse,
      'graphics.py': 'import tkinter\nraise SystemError',
      'Dice.py': caseFile('right-own-dice-file/Dice.py'),
    })
    expect(withVerdict(verdicts, 'pass')).toHaveLength(12)
  })

  test('as Windows saves it, with a byte order mark', async () => {
    const verdicts = await check(`\uFEFF${RIGHT['korean-keywords'].replaceAll('\n', '\r\n')}`)
    expect(withVerdict(verdicts, 'pass')).toHaveLength(12)
    expect(verdicts.runs.message).toBe(
      "말.gif is not in the program's folder, so a stand-in is shown.",
    )
  })
})

describe('an unusual right program passes all twelve @long', () => {
  test.each(VARIANTS)('%s', async (_name, code) => expect(notPassed(await check(code))).toEqual([]))

  test.each(readdirSync(CASES).filter((name) => /^right.*py$/.test(name)))('%s', async (name) =>
    expect(notPassed(await check(caseFile(name)))).toEqual([]),
  )

  test('with a Dice.py of its own', async () => {
    const [code, dice] = ['Race.py', 'Dice.py'].map((one) => caseFile(`right-own-dice-file/${one}`))
    for (const from of ['from Dice', 'from A2.Dice'])
      expect(notPassed(await check(code.replace('from Dice', from), { 'Dice.py': dice }))).toEqual(
        [],
      )
  })
})

test.each(OPEN)('%s is left to the teacher: %s @long', async (_name, checks, code) => {
  const verdicts = await check(code)
  expect(told(withVerdict(verdicts, 'fail'))).toEqual([])
  expect(
    withVerdict(verdicts, 'skipped')
      .map((one) => one.check)
      .join(' '),
  ).toBe(checks)
})

test.each([
  [
    'wrong-tests-500-draws-600.py',
    'line: The line is drawn at x = 600, and the race is run to 500.',
  ],
  [
    'wrong-second-horse-tests-650.py',
    'line: The line is drawn at x = 600, and horse 2 is tested against 650',
  ],
  ['wrong-moves-twice.py', 'rounds: Horse 1 moves twice'],
])('%s is told its true mistake', async (name, message) => {
  const failed = withVerdict(await check(caseFile(name)), 'fail')
  expect(told(failed)).toEqual([expect.stringContaining(message)])
})

test('an error that follows from an answer names the answer', async () => {
  const { runs } = await check(`low, high = input("Range? ").split("-")\n${RIGHT.plain}`)
  expect(runs).toMatchObject({ verdict: 'skipped', message: expect.stringContaining("typed '2'") })
})

test('a change to the course’s part of graphics.py fails nothing', async () => {
  const own = 'class Image:\n    def draw_at_pos(self, canvas, x, y):\n        self.undraw()'
  expect(withVerdict(await check(DRAWS_TWICE, { 'graphics.py': own }), 'fail')).toEqual([])
})

test('a failure in the experiment plays again in a window', async () => {
  const code = edited('plain', 'self.dice.roll()', 'self.dice.roll() * 2')
  const { move } = await check(code)
  expect(move.message).toBe(
    'Horse 1 rolled 6, so it should go from x = 50 to 56. Its picture is drawn at 62.',
  )
  const frames = await framesOf(code, move.witness.script)
  expect(frames[move.witness.frame].changedShapes).toMatchObject([{ points: [62, 100] }])
})

describe('a mistake fails its own check @long', () => {
  test.each(MISTAKES)('%s: %s', async (_name, checks, code) => {
    const failed = withVerdict(await check(code), 'fail')
    expect(failed.map((one) => one.check).join(' '), told(failed).join('\n')).toBe(checks)
  })
})

test('a failure has the numbers and the line, and its race plays again in a window', async () => {
  const { tie } = await check(NO_TIE)
  expect(tie.message).toBe(
    "Round 101: both horses crossed, so it is a tie. Line 45 printed 'Horse 1 is the winner'.",
  )
  expect(NO_TIE.split('\n')[tie.location.line - 1]).toContain('print("Horse 1 is the winner")')
  const frames = await framesOf(NO_TIE, tie.witness.script)
  const frame = frames[tie.witness.frame]
  expect(frame.printed).toBe('Horse 1 is the winner\n')
  expect(JSON.parse(frame.variables)['main()']).toMatchObject({
    horse1: { x: 650 },
    horse2: { x: 650 },
  })
})

test('loaded dice stay within their sides', async () => {
  const { tie } = await check(edited('moves-the-image', 'print("Tie")', 'pass'))
  const [five, seven] = tie.witness.script.probe.options.rolls
  expect([Math.min(...five, ...seven) >= 1, Math.max(...five), Math.max(...seven) <= 7]).toEqual([
    true,
    5,
    true,
  ])
})

test('the same submission always gets the same verdicts', async () => {
  for (const code of [GREATER, edited('wide-random-dice', '>= x', '> x')])
    expect(await check(code)).toEqual(await check(code))
})

test('what Tickworld lacks fails nothing', async () => {
  for (const use of ['import turtle\nturtle.forward(1)', 'from tkinter import *']) {
    const verdicts = await check(`${use}\n${RIGHT.plain}`)
    expect(withVerdict(verdicts, 'skipped')).toHaveLength(12)
    expect(verdicts.runs.message).toContain('Tickworld’s limit')
  }
  const late = await check(edited('plain', 'win.close()', 'win.postscript()'))
  expect(told(withVerdict(late, 'skipped'))).toEqual([expect.stringMatching(/^runs: .*postscript/)])
  expect(withVerdict(late, 'pass')).toHaveLength(11)
})
