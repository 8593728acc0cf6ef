// Our graphics and Dice modules, and the environment that a program finds around them.
import { describe, expect, test } from 'vitest'
import { FrameBuffer, variablesOf } from '../../../../renderer/programs/core/FrameBuffer'
import { helpFor } from '../../../../renderer/programs/core/language'
import { python } from '../../../../renderer/programs/languages/python'
import { framesOf } from './node-python'

const WINDOW = 'from graphics import *\nwin = GraphWin("W", 101, 101)\n'
const input = (type, more) => ({
  type,
  frame: 0,
  awaited: true,
  target: 1,
  x: 0,
  y: 0,
  text: '',
  ...more,
})

/** Every frame, as a window would get it. The code begins on line 3. */
async function run(code, options) {
  const buffer = new FrameBuffer()
  buffer.add(JSON.stringify({ frames: await framesOf(WINDOW + code, options) }))
  return Array.from({ length: buffer.last.number + 1 }, (_, number) => buffer.at(number))
}
const last = async (code, options) => (await run(code, options)).at(-1)

describe('it prints', () => {
  // prettier-ignore
  test.each([
    ['points as floats', 'print(Point(1, 2), Point(1, 2).getX())', 'Point(1.0, 2.0) 1.0'],
    ['shapes that copy their points', 'p = Point(1, 2); l = Line(p, p); p.move(5, 5); l.getP1().move(1, 1); print(l.getCenter())', 'Point(1.0, 2.0)'],
    ['clones that are apart and undrawn', 'a = Circle(Point(5, 5), 2).draw(win); b = a.clone(); b.move(1, 0); b.draw(win); print(a.getCenter().x, b.getCenter().x, b.getRadius())', '5.0 6.0 2'],
    ['a polygon of points or of a list', 'p = Point(0, 0); print(len(Polygon(p, p, p).getPoints()), len(Polygon([p, p]).getPoints()))', '3 2'],
    ['its own coordinates', 'win.setCoords(0, 0, 10, 10); print(win.toScreen(1, 1), win.toWorld(100, 0))', '(10, 90) (10.0, 10.0)'],
    ['no input when there is none', 'print(win.checkMouse(), repr(win.checkKey()))', "None ''"],
    ['a painted pixel', 'i = Image(Point(0, 0), 2, 3); i.setPixel(1, 2, color_rgb(1, 2, 3)); print(i.getPixel(1, 2), i.getHeight())', '[1, 2, 3] 3'],
    ['what a cleared window holds', 'p = Point(1, 1).draw(win); win.clear_win(); p.undraw(); p.draw(win); print(len(win.items))', '1'],
    ['the run’s own time', 't = time.time(); time.sleep(3600); print(round(time.time() - t), os.name != "", sys.argv)', "3600 True ['Race.py']"],
    ['every side of a die', 'from Dice import Dice; print(sorted({Dice(3).roll() for _ in range(99)}))', '[1, 2, 3]'],
  ])('%s', async (_name, code, printed) => {
    const { output, end } = await last(code)
    expect([output, end.message]).toEqual([`${printed}\n`, ''])
  })
})

describe('an error has the student’s line alone, and help', () => {
  // prettier-ignore
  test.each([
    ['Point(1, 1).draw(win).draw(win)', 'Object currently drawn', 'undraw it first'],
    ['p = Point(1, 1).draw(win); win.delete("all"); p.draw(win)', 'Object currently drawn', 'undraw'],
    ['win.close(); Point(1, 1).draw(win)', "Can't draw to closed window", 'Close it last'],
    ['Image(Point(0, 0), 1, 1).setFill("red")', "Object doesn't support operation", 'no fill'],
    ['Text(Point(0, 0), "").setSize(37)', 'Illegal option value', '5 to 36'],
    ['win.setBackground("reddish")', 'unknown color name "reddish"', 'color_rgb'],
    ['Image(Point(0, 0), "Race.py")', "couldn't recognize data", 'GIF, PNG and PPM'],
    ['win.getmouse()', "Did you mean: 'getMouse'", 'spelling'],
    ['import turtle; turtle.forward(1)', 'turtle.forward', 'Tickworld’s limit'],
  ])('%s', async (code, message, help) => {
    const { end } = await last(code)
    expect(end.message).toContain(message)
    expect(helpFor(end, python)).toContain(help)
    expect(end.stack).toEqual([{ file: 'Race.py', line: 3, name: '' }])
  })
})

test('later shapes lie on top, in Tk’s colours, and an undrawn one goes', async () => {
  const { shapes } = await last(`a = Rectangle(Point(1, 2), Point(3, 4)).draw(win)
gone = Point(0, 0).draw(win)
Text(Point(5, 5), 7).draw(win)
a.setFill("Light Blue")
gone.undraw()`)
  expect(shapes).toMatchObject([
    { kind: 'rectangle', points: [1, 2, 3, 4], fill: '#add8e6', outline: '#000000', width: 1 },
    { kind: 'text', text: '7', face: 'helvetica', size: 12 },
  ])
})

test.each([
  ['update(10)', 100],
  ['time.sleep(0.5)', 500],
  ['win.update(); time.sleep(0.25)', 250],
  ['pass', 1000 / 60],
])('a loop with %s has a frame for each move', async (pause, ms) => {
  const frames = await run(`p = Point(0, 0).draw(win)
for n in range(4):
    p.move(1, 0)
    ${pause}`)
  expect([...new Set(frames.map(({ shapes }) => shapes[0].points[0]))]).toEqual([1, 2, 3, 4])
  expect(frames[1].ms).toBeCloseTo(ms)
})

test('the seed decides, also after random.seed()', async () => {
  const code = 'import random\nrandom.seed()\nprint(random.random(), random.Random().random())'
  const printed = async (seed) => (await last(code, { seed })).output
  expect(await printed(1)).toBe(await printed(1))
  expect(await printed(1)).not.toBe(await printed(2))
})

test('clicks, keys and lines answer the waits', async () => {
  const inputs = [
    input('click', { x: 7 }),
    input('key', { text: 'ArrowUp' }),
    input('line', { text: 'é' }),
  ]
  const frames = await run('print(win.getMouse().x, win.getKey(), input("? "))', { inputs })
  expect(frames.map(({ waitingFor }) => waitingFor)).toEqual(['click', 'key', 'line', undefined])
  expect(frames.at(-1).output).toBe('? é\n7.0 Up é\n')
})

test('a picture is found by its name, or gets a stand-in', async () => {
  const { notes, pictures } = await last(`Image(Point(0, 0), "..\\\\A2\\\\KNIGHT.gif").draw(win)
Image(Point(0, 0), "lost.gif").draw(win)`)
  expect(notes).toEqual([
    expect.stringContaining('knight.gif from'),
    expect.stringContaining('not in the program'),
  ])
  expect(pictures.size).toBe(2)
})

test('the variables hold objects’ fields, and survive a circle', async () => {
  const frame = await last(`class Box: pass
box = Box(); box.size = 2.5; box.me = box; box.items = ["a"] * 13`)
  expect(variablesOf(frame).box).toMatchObject({
    size: 2.5,
    me: 'Box',
    items: { '[0]': "'a'", '…': '13 in all' },
  })
})
