import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { button } from '../pictures/driving'
import { folderOf } from '../programs/submissions'
import { clickScene, expect as quickly, status, test } from './app'
import { axeViolations } from './axe'
import { drop } from './drag'

// The interpreter takes seconds to start, and longer on a busy machine.
const expect = quickly.configure({ timeout: 120_000 })
test.describe.configure({ timeout: 600_000 })

const SOLUTION = `from graphics import *
def secret_step(ball):
    ball.move(40, 0)
win = GraphWin("Steps", 300, 200)
Rectangle(Point(100, 150), Point(200, 190)).draw(win)
Text(Point(150, 170), "Go").draw(win)
ball = Circle(Point(50, 50), 15).draw(win)
ball.setFill("red")
while True:
    if win.getMouse().getY() > 150:
        secret_step(ball)
        print("Moved")`

test('a teacher makes an assignment, and a student works on its copy @long', async ({
  launch,
  folder,
}) => {
  folderOf(folder, { 'steps_solution.py': SOLUTION })
  mkdirSync(join(folder, 'student'))
  const started = await launch()
  const card = started.page.getByRole('button', { name: /^Your Programs/ })
  const start = await started.windowAfter(() => card.click())
  await started.chooseFiles(join(folder, 'steps_solution.py'))
  const solution = await started.windowAfter(() => button(start, 'Make an assignment…').click())
  await expect(status(solution)).toContainText('waits for a click')
  await clickScene(solution, 110, 160)
  await expect(solution.getByTestId('output')).toHaveText('Moved')
  const page = await started.windowAfter(() => button(solution, 'Make an assignment…').dblclick())

  const box = (name) => page.getByRole('checkbox', { name })
  const total = page.getByRole('status')
  await expect(box('It reacts to a click on “Go”.')).toBeChecked()
  await expect(page.getByRole('textbox', { name: 'Title' })).toHaveValue('Steps')
  await page.getByRole('textbox', { name: 'Task' }).fill('A click on <b>Go moves a red ball.')
  await box('It draws a rectangle.').uncheck()
  await box('It draws a filled red circle.').check()
  await box('Its output is the solution’s.').check()
  await page.getByRole('textbox', { name: 'Points for: A circle moves.' }).fill('2,5')
  await page.getByRole('textbox', { name: 'Judge by eye' }).fill('Clear names')
  await page.keyboard.press('Enter')
  await expect(total).toHaveText('8 checks, 9.5 points. Your solution passes them.')

  await page.getByRole('textbox', { name: 'It shows or prints' }).fill('Bravo')
  await page.keyboard.press('Enter')
  await expect(page.getByRole('alert')).toContainText('Your solution fails this. It never shows')
  expect(await axeViolations(page)).toEqual([])
  await page.reload()
  await box('It shows or prints “Bravo”.').uncheck()

  // A second play, whose click does nothing.
  await button(solution, 'Restart').click()
  await expect(solution.getByTestId('output')).toHaveText('')
  await clickScene(solution, 280, 10)
  await expect(solution.getByTestId('position')).toContainText('frame 1 of 1')
  await button(solution, 'Make an assignment…').click()
  await page
    .getByRole('region', { name: 'Play 2' })
    .getByRole('checkbox', { name: 'It runs' })
    .uncheck()
  await expect(total).toHaveText('8 checks, 9.5 points. Your solution passes them.')

  const [own, copy] = [join(folder, 'teacher.json'), join(folder, 'student', 'Steps.json')]
  await started.chooseSavePath(own)
  await button(page, 'Save…').click()
  await expect(page.getByText('Saved teacher.json')).toBeVisible()
  await button(page, 'Save a copy for students…').click()
  await expect(page.getByText('teacher.json holds an assignment’s solution')).toBeVisible()
  await started.chooseSavePath(copy)
  await button(page, 'Save a copy for students…').click()
  await expect(page.getByText('Saved Steps.json')).toBeVisible()
  expect(readFileSync(own, 'utf8')).toContain('secret_step')
  expect(readFileSync(copy, 'utf8')).not.toMatch(/secret_step|GraphWin/)

  const again = await started.windowAfter(() => drop(start, own))
  await expect(again.getByRole('status')).toContainText('8 checks, 9.5 points.')

  await started.chooseFiles(copy)
  const work = await started.windowAfter(() =>
    button(start, 'Open a program or an assignment…').click(),
  )
  await expect(work.getByText('A click on <b>Go moves a red ball.')).toBeVisible()
  await expect(work.getByText('1 of 9.5 points')).toBeVisible()
  const ownLayout = SOLUTION.replaceAll('150), P', '160), P').replace('300, 200', '500, 300')
  writeFileSync(
    join(folder, 'student', 'Steps', 'program.py'),
    ownLayout.replace('"red"', '"blue"'),
  )
  await expect(work.getByText('7.5 of 9.5 points, with 1 for the teacher')).toBeVisible()
  await expect(
    work.getByText('It draws no filled red circle. It draws a blue circle.'),
  ).toBeVisible()
})
