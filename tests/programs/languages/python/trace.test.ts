// The steps of a frame. tests/outside/settrace.test.ts compares them with a real Python's.
import { expect, test } from 'vitest'
import { FrameBuffer } from '../../../../renderer/programs/core/FrameBuffer'
import { framesOf, traceOf } from './node-python'
import { statesOf, variablesText } from './steps'

const NEST = `from graphics import *
def nest(win, radius):
    if radius < 30:
        return 0
    Circle(Point(100, 100), radius).draw(win)
    return 1 + nest(win, radius / 2)
win = GraphWin()
left = Circle(Point(30, 30), 10)
right = left
right.move(140, 0)
print(nest(win, 80), "rings")
win.getMouse()`

const statesIn = async (code, query = { frame: 0 }, options = {}) =>
  statesOf((await traceOf(code, query, options)).steps)

test('a recursion has its calls, its return values, its shapes and its output', async () => {
  const states = await statesIn(NEST)
  const brief = states.map(({ event, location, depth }) => `${event} ${location.line}/${depth}`)
  expect(brief.slice(6).join()).toBe(
    'line 11/0,line 3/1,line 5/1,line 6/1,line 3/2,line 5/2,line 6/2,line 3/3,line 4/3,' +
      'return 4/3,return 6/2,return 6/1,line 12/0,end 12/0',
  )
  expect(states.flatMap(({ returned }) => returned ?? [])).toEqual(['0', '1', '2'])
  expect([1, 2, 3].map((depth) => variablesText(states[14], depth).split(' ').at(-1))).toEqual([
    'radius=80',
    'radius=40.0',
    'radius=20.0',
  ])
  expect(states[14].calls.get(3)).toMatchObject({ name: 'nest', calledFrom: { line: 6 } })
  expect(variablesText(states[6])).toMatch(
    /^win=.* left=Circle\(x=170.0 y=30.0 radius=10\) right=#1$/,
  )
  const drawnAt = states.flatMap(({ scene }, at) => (scene?.changedShapes.length ? [at] : []))
  expect(drawnAt).toEqual([9, 12])
  expect(states.slice(-3).map(({ printed }) => printed)).toEqual(['', '2 rings\n', '2 rings\n'])
})

const BUSY = `from graphics import *
import random
class Ball:
    def __init__(self): self.shape = Circle(Point(random.random() * 99, 9), 5).draw(win)
    def __del__(self): print("gone")
def tick(event=None):
    win.setBackground(color_rgb(random.randrange(256), 0, 0))
    update()
win = GraphWin()
win.bind_all("<Key>", tick)
picture = Image(Point(5, 5), 2, 2).draw(win)
balls = {Ball() for _ in range(3)}
for turn in range(2):
    for ball in balls: ball.shape.move(1, random.random())
    picture.setPixel(turn, 0, "red"); update(); time.sleep(0.1)
    extra = Ball(); extra.shape.undraw()
    del extra
    print(ball, input())
win.after(10, tick); win.after(150, win.close)
win.getMouse()`

test('the traces of all frames add up to the run, and to its lists of lines', async () => {
  const given = { frame: 0, awaited: true, target: 0, x: 0, y: 0, text: 'a' }
  const inputs = ['line', 'key', 'line'].map((type) => ({ ...given, type }))
  const frames = await framesOf(BUSY, { inputs, listsLines: true })
  expect(frames.map(({ lines: _lines, ...rest }) => rest)).toEqual(await framesOf(BUSY, { inputs }))
  expect(frames.length).toBeGreaterThan(8)
  const [played, stepped] = [new FrameBuffer(), new FrameBuffer()]
  const shown = ({ last: { windows, shapes, pictures, output } }) => [
    windows,
    shapes,
    pictures,
    output,
  ]
  const still = { changedShapes: [], removedShapes: [], pictures: [], removedPictures: [] }
  for (const [frame, message] of frames.entries()) {
    const { steps } = await traceOf(BUSY, { frame }, { inputs })
    played.add(JSON.stringify({ frames: [message] }))
    for (const { scene = { ...still, windows: stepped.last.windows }, printed = '' } of steps)
      stepped.add(JSON.stringify({ frames: [{ ...message, ...scene, printed }] }))
    expect(shown(stepped)).toEqual(shown(played))
    const lines = steps.flatMap(({ event, location }) => (event === 'line' ? [location.line] : []))
    expect(new Set(lines)).toEqual(new Set(message.lines['Race.py']))
  }
})

test.each([
  ['def f(n):\n    return 1 / n\nf(0)', 1],
  ['def f(n):\n    return f(n + 1)\nf(0)', expect.toSatisfy((depth) => depth > 950)],
])('an error ends the trace with its calls in progress: %s', async (code, depth) => {
  const { steps } = await traceOf(code, { frame: 0 })
  expect(steps.at(-1)).toMatchObject({ event: 'end', depth, location: { line: 2 } })
  expect(steps.map(({ event }) => event)).not.toContain('return')
})

test('a large list is cut short, and a page opens any part of it', async () => {
  const code = 'squares = [n * n for n in range(1000)]\npass'
  const listIn = async (pages) => (await statesIn(code, { frame: 0, pages })).at(-1).objects.get(0)
  expect(await listIn([])).toMatchObject({ size: 1000, from: 0, parts: { length: 30 } })
  expect((await listIn([{ step: 1, object: 0, from: 998 }])).parts).toEqual([
    ['[998]', '996004'],
    ['[999]', '998001'],
  ])
})

test('none of the program’s own code runs to describe a value', async () => {
  const methods = ['repr', 'str', 'len', 'iter', 'eq', 'getitem', 'getattribute']
  const body = methods.map((name) => `    def __${name}__(*_): print("ran")`).join('\n')
  const code = `class A(list):\n${body}\nclass B:\n    __slots__ = ["x"]\n${body}\na, b = A([1]), B()\npass`
  const last = (await statesIn(code)).at(-1)
  expect([last.printed, variablesText(last)]).toEqual(['', 'a=A([0]=1) b=B()'])
})

test('a subclass of a shape shows its own fields, and can be seen before it is made', async () => {
  const states = await statesIn(`from graphics import *
class Ball(Circle):
    def __init__(self):
        super().__init__(Point(1, 2), 3)
        self.speed = 4
ball = Ball()
ball.setFill("red")`)
  expect(
    states.filter(({ location }) => location?.line === 4).map((one) => variablesText(one)),
  ).toEqual(['self=Ball()'])
  expect(variablesText(states.at(-1))).toBe("ball=Ball(x=1.0 y=2.0 radius=3 speed=4 fill='red')")
})

test('a watch finds the last change inside a variable, in an earlier frame too', async () => {
  const code = 'import time\npair = [[1], 2]\npair[0].append(3)\ntime.sleep(1)\npair[1] = 4\npass'
  const lastChange = async (positions, step) =>
    (await traceOf(code, { frame: 1, watch: { depth: 0, name: 'pair', positions, step } }))
      .lastChange
  expect(await lastChange([], 9)).toEqual({ frame: 1, step: 1 })
  expect(await lastChange([], 0)).toEqual({ frame: 0, step: 3 })
  expect(await lastChange([0], 9)).toEqual({ frame: 0, step: 3 })
  expect(await lastChange([5], 9)).toBeNull()
})

test('a frame that is too long says so, whatever it catches, and the next is traced', async () => {
  const code =
    'import time\nfor n in range(99):\n    try: pass\n    except: pass\ntime.sleep(1)\nn = 0'
  const options = { limits: { traceSteps: 50 } }
  expect(await traceOf(code, { frame: 0 }, options)).toEqual({ isTooLong: true })
  expect((await traceOf(code, { frame: 1 }, options)).steps).toHaveLength(2)
})
