import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { button } from '../pictures/driving'
import { GREATER, NO_TIE, RIGHT } from '../programs/assignments/race/corpus'
import { canvasImportsGrades } from '../programs/marking/site-importers'
import { folderOf, zipOf } from '../programs/submissions'
import { rowsOf } from '../tickworld'
import { expect as quickly, test } from './app'
import { axeViolations } from './axe'
import { drop } from './drag'

// Python takes seconds to start, and longer on a busy machine.
const expect = quickly.configure({ timeout: 90_000 })
test.describe.configure({ timeout: 400_000 })

const progress = (page) => page.getByRole('status').first()

test('a teacher checks a zip, cancels, goes on, exports, and opens a cell @long', async ({
  launch,
  folder,
}) => {
  const students = { ada: RIGHT.plain, '=<b>bo': GREATER, cy: NO_TIE, di: '1 / 0' }
  const files = Object.entries(students).map(([name, code]) => [`${name}/Race.py`, code])
  folderOf(folder, { 'A2.zip': zipOf({ ...Object.fromEntries(files), 'ed/race.7z': '' }) })
  const started = await launch()
  await started.chooseFiles(join(folder, 'A2.zip'))
  const page = await started.windowAfter(() => started.menu('Open Program or Zip'))
  await button(page, 'Cancel').click()
  await button(page, 'Check the rest').click()
  await expect(progress(page)).toHaveText(
    '5 of 5 submissions checked. Fully marked: 3. Waiting for you: 2.',
  )
  await expect(page.getByRole('region', { name: 'Marks' })).toContainText('on the line counts')
  expect(await axeViolations(page)).toEqual([])

  await started.chooseSavePath(join(folder, 'marks.csv'))
  await button(page, 'Give back…').click()
  await button(page, 'Export as CSV…').click()
  await expect(page.getByText('Saved marks.csv')).toBeVisible()
  expect(rowsOf(readFileSync(join(folder, 'marks.csv'), 'utf8'))).toMatchObject([
    { student: "'=<b>bo", crossed: 'fail', passed: '11', points: '11' },
    { student: 'ada', passed: '12', reasons: '' },
    { student: 'cy', tie: 'fail', reasons: expect.stringMatching(/^tie, line 45: /) },
    { student: 'di', runs: 'fail', points: '' },
    { student: 'ed', runs: 'skipped', reasons: expect.stringContaining('.7z archive') },
  ])
  await page.keyboard.press('Escape')

  const program = await started.windowAfter(() => button(page, 'cy, tie: fail').click())
  await expect(program.getByTestId('output')).toHaveText('Horse 1 is the winner')
  await expect(program.locator('.marked-line')).toHaveText('print("Horse 1 is the winner")')
  await expect(program.getByText('11 passed, 1 failed')).toBeVisible()
})

test('marks typed in a hurry survive a kill and late work, and reach Canvas @long', async ({
  launch,
  folder,
}) => {
  const first = { 'ada_1_11_Race.py': NO_TIE, 'bo_2_12_Race.py': NO_TIE, 'cy_3_text.html': '' }
  const late = { ...first, 'bo_LATE_2_19_Race-1.py': RIGHT.plain }
  folderOf(folder, { 'first.zip': zipOf(first), 'late.zip': zipOf(late) })
  const killed = await launch('open', join(folder, 'first.zip'))
  await expect(progress(killed.page)).toContainText('3 of 3')
  const { keyboard } = killed.page
  await keyboard.type('Nearly.')
  await keyboard.press('Tab')
  await keyboard.type('Test for a tie first.')
  await killed.page.getByLabel('Points for tie').focus()
  await keyboard.type('15')
  await keyboard.press('PageDown')
  await expect(killed.page.getByRole('alert')).toContainText('from 0 to 1')
  await keyboard.type('0,5')
  await keyboard.press('PageDown')
  await keyboard.type('.25')
  await keyboard.press('Control+Enter')
  await button(killed.page, 'Give 0 for the 12 that wait').press('Enter')
  await keyboard.type('No program.')
  await expect(progress(killed.page)).toContainText('Fully marked: 3.')
  // Requests are answered in order, so this one comes after the last letter's.
  await killed.page.evaluate(() => globalThis.tickworld.request('class:cancel'))
  killed.kill()

  const { page, chooseSavePath } = await launch('open', join(folder, 'late.zip'))
  await expect(progress(page)).toHaveText(
    '3 of 3 submissions checked. Fully marked: 2. Waiting for you: 1.',
  )
  await expect(page.getByRole('textbox', { name: 'Comment', exact: true })).toHaveValue('Nearly.')
  await expect(page.getByLabel('Comment for the group of 2')).toHaveValue('Test for a tie first.')
  await page.keyboard.press('Control+Enter')
  await page.getByLabel('Points for tie').fill('')
  await button(page, 'They are right for these files').click()
  await button(page, 'Give back…').click()
  await chooseSavePath(join(folder, 'canvas.csv'))
  await page.keyboard.press('Enter')
  await expect(page.getByText('Saved canvas.csv, with the marks of 3 students.')).toBeVisible()
  expect(await axeViolations(page)).toEqual([])
  const course = { users: [1, 2, 3], assignments: ['Horse race'] }
  const { grades } = canvasImportsGrades(readFileSync(join(folder, 'canvas.csv'), 'utf8'), course)
  expect(Object.values(grades).map((one) => one['Horse race'])).toEqual(['11.5', '12', '0'])
})

test('an assignment that is dropped on a class is chosen for it', async ({ launch, folder }) => {
  const file = (kind) =>
    JSON.stringify({
      format: 'tickworld-assignment',
      version: 1,
      title: 'Dot',
      checks: [{ id: 'dot', kind, shape: 'circle' }],
    })
  folderOf(folder, {
    'class/ada.pde': 'ellipse(50, 50, 20, 20);',
    'class/bo.pde': 'rect(50, 50, 20, 20);',
    'dot.json': file('draws'),
    'typo.json': file('drows'),
  })
  const { page, app } = await launch('open', join(folder, 'class'))
  await expect(page.getByText('Which assignment is this?')).toBeVisible()
  await drop(page, join(folder, 'dot.json'))
  await expect(button(page, 'bo, dot: fail')).toBeVisible()
  await drop(page, join(folder, 'typo.json'))
  await expect(page.getByText('typo.json could not be used.')).toBeVisible()
  await expect(button(page, 'ada, dot: pass')).toBeVisible()
  expect(app.windows().filter((one) => !one.url().includes('sandbox'))).toHaveLength(1)
})

const ball = (colour, dx) => `from graphics import *
win = GraphWin("Ball", 192, 128, autoflush=False)
win.setBackground("white")
ball = Circle(Point(20, 64), 15).draw(win)
ball.setFill("${colour}")
for n in range(40):
    update(10)
    ball.move(${dx}, 0)
`

test('the wall plays a teacher’s scenario, and a click opens that moment @long', async ({
  launch,
  folder,
}) => {
  const checks = [
    { id: 'moves', kind: 'moves', shape: 'circle', scenario: 'watch', points: 2 },
    { id: 'style', kind: 'manual', label: 'Clear names', points: 3 },
  ]
  const assignment = {
    format: 'tickworld-assignment',
    version: 1,
    title: 'Ball',
    scenarios: [{ name: 'watch', seconds: 10 }],
    checks,
  }
  folderOf(folder, {
    'class/ada/ball.py': ball('red', 4),
    'class/bo/ball.py': ball('blue', 0),
    'ball.json': JSON.stringify(assignment),
  })
  const started = await launch('open', join(folder, 'class'))
  const { page } = started
  await started.chooseFiles(join(folder, 'ball.json'))
  await button(page, 'Open an assignment…').click()
  await expect(button(page, 'bo, moves: fail')).toBeVisible()
  await expect(button(page, 'ada, moves: pass')).toBeVisible()
  await page.keyboard.type('3')
  await expect(page.getByTestId('total')).toHaveText('5 of 5')

  await page.getByRole('tab', { name: 'Wall' }).click()
  await expect(page.getByTestId('played')).toHaveText('2 of 2 programs played')
  const redness = (x) =>
    page.locator('.wall canvas').evaluateAll(
      (all, left) =>
        all.map((canvas) => {
          const [red, green] = canvas.getContext('2d').getImageData(left, 64, 1, 1).data
          return red > 200 && green < 60
        }),
      x,
    )
  await page.getByRole('slider').fill('20')
  await expect.poll(() => redness(100)).toEqual([true, false])
  expect(await redness(20)).toEqual([false, false])
  expect(await axeViolations(page)).toEqual([])
  const program = await started.windowAfter(() => button(page, 'Open ada at this moment').click())
  await expect(program.getByTestId('position')).toContainText('2.0 s')
})

const keyWorld = (start) => `#lang htdp/bsl
(require 2htdp/image)
(require 2htdp/universe)
(define (draw x) (place-image (circle 15 "solid" "red") x 64 (empty-scene 192 128)))
(define (press x key) (+ x 50))
(define (main x) (big-bang x [to-draw draw] [on-key press]))
${start}`

const CLICK_GAME = `from graphics import *
win = GraphWin("Ball", 192, 128)
ball = Circle(Point(20, 64), 15).draw(win)
ball.setFill("red")
while True:
    win.getMouse()
    ball.move(50, 0)
`

test('the wall steps through inputs without a clock, and explains a blank tile @long', async ({
  launch,
  folder,
}) => {
  const [key, click] = [
    { type: 'key', key: 'Right' },
    { type: 'click', x: 0.5, y: 0.5 },
  ]
  const file = (spareStart) =>
    JSON.stringify({
      format: 'tickworld-assignment',
      version: 1,
      title: 'Steps',
      scenarios: [{ name: 'play', inputs: [key, key, click, click], spareStart }],
      checks: [{ id: 'runs', kind: 'runs' }],
    })
  folderOf(folder, {
    'class/ada/ball.rkt': keyWorld('(main 20)'),
    'class/bo/ball.py': CLICK_GAME,
    'class/cy/ball.rkt': keyWorld(''),
    'class/di/ball.rkt': keyWorld('(draw 70)'),
    'steps.json': file(),
    'spare.json': file('(main 20)'),
  })
  const { page } = await launch('open', join(folder, 'class'))
  async function showWall(name) {
    await drop(page, join(folder, name))
    await expect(button(page, 'ada, runs: pass')).toBeVisible()
    await page.getByRole('tab', { name: 'Wall' }).click()
    await expect(page.getByTestId('played')).toHaveText('4 of 4 programs played')
  }
  const places = () =>
    page.locator('.wall canvas').evaluateAll((all) =>
      all.map((canvas) =>
        [20, 70, 120].find((x) => {
          const [red, green] = canvas.getContext('2d').getImageData(x, 64, 1, 1).data
          return red > 200 && green < 60
        }),
      ),
    )
  await expect(page.getByText('Which assignment is this?')).toBeVisible()
  await showWall('steps.json')
  await expect(button(page, 'Open cy at this moment')).toHaveText('Nothing in it starts it')
  for (const [step, x] of [
    [0, 20],
    [5, 70],
    [9, 120],
  ]) {
    await page.getByRole('slider').fill(String(step))
    await expect.poll(places).toEqual([x, x, 70])
  }
  await showWall('spare.json')
  await expect(page.getByText('no start')).toHaveCount(2)
  await expect.poll(places).toEqual([120, 120, 120, 120])
})
