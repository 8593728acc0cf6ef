import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { button, expectColour } from '../pictures/driving'
import { RINGS } from '../programs/stepped-programs'
import { folderOf } from '../programs/submissions'
import { clickScene, expect as quickly, status, test } from './app'
import { axeViolations } from './axe'

// Python takes seconds to start, and longer on a busy machine.
const expect = quickly.configure({ timeout: 90_000 })
test.describe.configure({ timeout: 300_000 })

const marked = (page) => page.locator('.marked-line')
const calls = (page) => page.getByRole('group', { name: /^Call of/ })
const globals = (page) => page.getByRole('group', { name: 'Global' })
const lineNumber = (page, line) => page.locator('.cm-lineNumbers').getByText(line, { exact: true })

async function open(launch, folder, code, name = 'rings.py', state = 'It waits') {
  const file = join(folderOf(join(folder, 'program'), { [name]: code }), name)
  const started = await launch('open', file)
  await expect(status(started.page)).toContainText(state)
  return { ...started, file }
}

test('a student steps through a recursion, and finds what drew a shape @long', async ({
  launch,
  folder,
}) => {
  const { page, file, menu } = await open(launch, folder, RINGS)
  await expect(page.getByRole('tab', { name: 'Check' })).toBeHidden()
  await expect(button(page, 'Step by line')).toBeHidden()
  await button(page, 'Pause').click()
  await button(page, 'Step by line').click()
  await expect(status(page)).toContainText('line 1 runs next')
  await expect(button(page, 'Next line')).toBeFocused()

  await lineNumber(page, '7').dblclick()
  for (const depth of [1, 2, 3]) {
    await page.keyboard.press('F5')
    await expect(calls(page)).toHaveCount(depth)
  }
  await expect(calls(page)).toContainText(['radius 20.0', 'radius 40.0', 'radius 80'])
  await expect(globals(page)).toContainText('same as left')
  await page.keyboard.press('F8')
  await expect(calls(page).first()).toContainText('radius 10.0')
  await lineNumber(page, '7').click()
  await page.keyboard.press('F8')
  await expect(calls(page).first()).toContainText('returns 1')
  expect(await axeViolations(page)).toEqual([])

  // A save returns to the same step.
  const step = await status(page).textContent()
  writeFileSync(file, RINGS.replace('return 0', 'return 100'))
  await expect(calls(page).first()).toContainText('returns 101')
  await expect(status(page)).toHaveText(step)

  await globals(page).getByRole('button', { name: 'left', exact: true }).click()
  await expect(marked(page)).toHaveText('right.move(140, 0)')
  await expectColour(page, [170, 30], '#f0f0f0')
  await menu('Step Over a Call  ( F8 )')
  await expectColour(page, [170, 30], '#ff6347')
  await expect(page.getByTestId('output')).toHaveText('')
  await button(page, 'Over').click()
  await expect(page.getByTestId('output')).toHaveText('104 rings')

  await clickScene(page, 100, 70)
  await expect(status(page)).toContainText('line 6 drew this shape')
  await expect(calls(page)).toContainText(['radius 40.0', 'radius 80'])
  for (const line of ['return 1 + nest', 'win.getMouse()']) {
    await button(page, 'Out').click()
    await expect(marked(page)).toContainText(line)
  }
  await button(page, 'Next line').click()
  await expect(status(page)).toContainText('waits for a click')
  await clickScene(page, 5, 5)
  await expect(status(page)).toHaveText('It has ended.')
})

const SQUARES = `squares = [n * n for n in range(1000)]
name = input("Name? ")
print("Hello", name)
total = sum(n for n in range(300_000))
`

test('a large list opens on demand, and a frame that is too long still plays @long', async ({
  launch,
  folder,
}) => {
  const { page } = await open(launch, folder, SQUARES)
  await page.keyboard.press('Shift+F7')
  await expect(marked(page)).toContainText('input(')
  await button(page, 'list').click()
  await button(page, 'Last items').click()
  await expect(globals(page)).toContainText('[999] 998001')
  await page.keyboard.press('F7')
  await page.getByRole('textbox', { name: 'Input for the program' }).fill('Ada')
  await page.keyboard.press('Enter')
  await expect(status(page)).toContainText('too long to step through')
  await expect(page.getByTestId('output')).toContainText('Hello Ada')
})

const WORLD = `#lang htdp/bsl
(require 2htdp/image)
(require 2htdp/universe)
(define (grow size) (+ size 1))
(check-expect (grow 1) 2)
(check-expect (grow 2) 4)
(define (render size)
  (overlay (circle size "solid" "red") (empty-scene 200 200)))
(define (main size)
  (big-bang size [on-tick grow] [to-draw render]))
(circle 15 "solid" "blue")
`

test('a program’s own tests, its pictures and its start expression are shown @long', async ({
  launch,
  folder,
}) => {
  const { page } = await open(launch, folder, WORLD, 'world.rkt', 'It has ended')
  await expect(page.getByRole('img', { name: 'A picture, 30 by 30' })).toBeVisible()
  await page.getByRole('tab', { name: 'Tests' }).click()
  await expect(page.getByRole('tabpanel')).toContainText('1 of 2 tests failed')
  await page.getByRole('button', { name: /line 6/ }).click()
  await expect(marked(page)).toHaveText('(check-expect (grow 2) 4)')
  expect(await axeViolations(page)).toEqual([])

  await lineNumber(page, '4').click()
  await page.getByRole('textbox', { name: 'Start with' }).fill('(main 40)')
  await page.keyboard.press('Enter')
  await page.getByRole('tab', { name: 'State' }).click()
  await expect(status(page)).toContainText('line 4 runs next')
  await lineNumber(page, '4').click()
  await button(page, 'Play').click()
  await expectColour(page, [100, 100], '#ff0000')
  await button(page, 'Pause').click()
  await clickScene(page, 100, 100)
  await expect(status(page)).toContainText('line 8 drew this shape')
})
