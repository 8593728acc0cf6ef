// What a program gets from Tk itself, beyond the documented graphics module.
import { describe, expect, test } from 'vitest'
import { FrameBuffer } from '../../../../renderer/programs/core/FrameBuffer'
import { helpFor } from '../../../../renderer/programs/core/language'
import { python } from '../../../../renderer/programs/languages/python'
import { check, framesOf } from './node-python'
import { AS_ON_TK, WINDOW } from './tk-cases'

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

async function last(code, options) {
  const buffer = new FrameBuffer()
  buffer.add(JSON.stringify({ frames: await framesOf(WINDOW + code, options) }))
  return buffer.last
}

test.each(AS_ON_TK)('as on Tk: %s', async (_name, code, printed) => {
  const { output, end } = await last(code)
  expect([output, end.message]).toEqual([`${printed}\n`, ''])
})

test.each([
  ['("Your score:", 3)', '{Your score:} 3'],
  ['[(1, 2), ""]', '{1 2} {}'],
  ['True', '1'],
  ['None', ''],
])('a Text shows %s as Tk does', async (value, text) => {
  expect((await last(`Text(Point(0, 0), ${value}).draw(win)`)).shapes[0].text).toBe(text)
})

test('width 0 takes the outline from a rectangle and an oval alone', async () => {
  const { shapes } = await last(`a, b = Point(1, 1), Point(9, 9)
for shape in Rectangle(a, b), Oval(a, b), Polygon(a, b): shape.setWidth(0); shape.draw(win)`)
  expect(shapes.map(({ outline }) => outline)).toEqual(['', '', '#000000'])
})

test.each([
  ['i.setPixel(x, y, "red"); update()', 21],
  ['i.setPixel(x, y, "red"); win.checkMouse()', 20],
  ['win.plot(x, y); update()', 21],
])('10,000 times %s takes few frames', async (line, most) => {
  const { number, end } = await last(`i = Image(Point(0, 0), 100, 100).draw(win)
for y in range(100):
    for x in range(100): ${line}`)
  expect(end.kind).toBe('done')
  expect(number).toBeGreaterThan(10)
  expect(number).toBeLessThan(most * 2)
})

test('typing adds to what setText left in an entry', async () => {
  const type = (text) => input('entry', { target: 2, text, isAppended: true })
  const enter = input('key', { text: 'Enter' })
  const { output } = await last(
    'box = Entry(Point(0, 0), 5).draw(win)\nfor _ in "12": win.getKey(); print(box.getText()); box.setText("")',
    { inputs: [type('4'), type('2'), enter, type('9'), enter] },
  )
  expect(output).toBe('42\n9\n')
})

test('the most specific binding gets an input, and its error does not end the program', async () => {
  const inputs = [
    input('key', { text: 'ArrowLeft' }),
    input('key', { text: 'a' }),
    input('click', { x: 3, button: 'right' }),
    input('click', { x: 7 }),
  ]
  const code = `win.bind("<Key>", lambda event: print("the canvas has no focus"))
win.master.bind("<Left>", lambda event: 1 / 0)
win.master.bind("<Key>", lambda event: print(event.char))
win.bind("<Button-3>", lambda event: print(event.num, event.x))
print(win.getMouse().x, win.lastKey)`
  const { output } = await last(code, { inputs })
  expect(output).toMatch(
    /^Exception in Tkinter.*"Race.py", line 4.*ZeroDivision.*\na\n3 3\n7.0 a\n$/s,
  )
})

test.each([
  ['import subprocess; subprocess.run("cls", shell=True, check=True); os.system("clear")', 'done'],
  ['import subprocess; subprocess.call(["clear"])', 'done'],
  ['import subprocess; subprocess.run(["git"])', 'unsupported'],
  ['win.create_line(0, 0, 5, 5, smooth=True)', 'unsupported'],
  ['win.bind("<Double-1>", print)', 'unsupported'],
  [
    'class Arc(Oval):\n    def _draw(self): pass\nArc(Point(0, 0), Point(1, 1)).draw(win)',
    'unsupported',
  ],
  ['win.master.iconbitmap("a.ico")', 'unsupported'],
])('%s is %s', async (code, kind) => {
  expect((await last(code)).end.kind).toBe(kind)
})

test('sets of objects, addresses and dates are the same in each play', async () => {
  const code = `import datetime
class Ball:
    def __init__(self, number): self.number = number
time.sleep(61)
print([ball.number for ball in {Ball(n) for n in range(20)}], {Point(n, 0) for n in range(9)})
print(Ball(1), id([]), datetime.date.today(), time.ctime(), datetime.datetime.now())`
  const { output } = await last(code)
  const afterOtherWork = await last(`waste = [[n] * n for n in range(99)]\n${code}`)
  expect(afterOtherWork.output).toBe(output)
  expect(output).toContain('2023-11-14 Tue Nov 14 22:14:21 2023 2023-11-14 22:14:21.000')
})

test.each([
  ['print(“hi”)', 'curly quote'],
  ['x =\u00a01', 'no-break'],
  [Buffer.from('print("café")', 'latin1'), 'UTF-8'],
  [Buffer.from('\ufeffprint(1)', 'utf16le'), 'UTF-8'],
])('help names the true cause in %s', async (code, help) => {
  expect(helpFor((await framesOf(code)).at(-1).end, python)).toContain(help)
})

describe('a student’s own graphics.py', () => {
  const added = { 'graphics.py': 'class GraphWin(tk.Canvas):\n    def addButton(self): pass' }
  const altered = {
    'graphics.py': 'class Text(GraphicsObject):\n    def setSize(self, size): pass',
  }

  test.each([
    [added, 'win.addButton()', 'unsupported', 'addButton'],
    [added, 'win.addButon()', 'error', 'addButon'],
    [altered, 'Text(Point(0, 0), "").setSize(72)', 'unsupported', 'setSize'],
    [altered, '1 / 0', 'error', 'ZeroDivision'],
  ])('is blamed only for what it changes %#', async (files, code, kind, word) => {
    const { end, notes } = await last(code, { files })
    expect(end).toMatchObject({ kind, message: expect.stringContaining(word) })
    expect(notes).toEqual([expect.stringContaining('Its own graphics.py')])
  })

  test('fails no check if it alters the module', async () => {
    const verdictsWith = async (files) =>
      Object.values(await check('1 / 0', files)).map(({ verdict }) => verdict)
    expect(await verdictsWith(added)).toContain('fail')
    expect(await verdictsWith(altered)).not.toContain('fail')
  })
})
