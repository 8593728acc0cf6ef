import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { folderOf } from '../programs/submissions'
import { clickScene, expect as quickly, root, status, test } from './app'
import { axeViolations } from './axe'

// Python takes seconds to start, and longer on a busy machine.
const expect = quickly.configure({ timeout: 90_000 })
test.describe.configure({ timeout: 300_000 })

const code = (page, name = 'dots.py') => page.getByRole('textbox', { name: `Code of ${name}` })
const output = (page) => page.getByTestId('output')
const press = (page, name) => page.getByRole('button', { name, exact: true }).click()

const DOTS = `import random
from graphics import *

win = GraphWin("Dots", 300, 200)
point = win.getMouse()
Circle(point, 20).draw(win)
print(point.getX(), random.randint(1, 10**6))
win.getMouse()
`

async function typeAtEnd(page, text) {
  await code(page).click()
  await page.keyboard.press('ControlOrMeta+End')
  await page.keyboard.type(text)
}

test('a student edits a program, loses nothing in a crash, and sends the run @long', async ({
  launch,
  folder,
}) => {
  const own = folderOf(join(folder, 'own'), { 'dots.py': DOTS.replaceAll('\n', '\r\n') })
  const path = join(own, 'dots.py')
  const first = await launch('open', path, '--seed', '7')
  await expect(status(first.page)).toContainText('waits for a click')
  // The time controls' keys are only text here.
  await typeAtEnd(first.page, 'for k in [1, 2.]:\nprint(k)')
  await expect(first.page.getByRole('tab', { name: 'dots.py, not saved' })).toBeVisible()
  const drafts = join(folder, 'data', 'drafts')
  const kept = () => readdirSync(drafts).map((name) => readFileSync(join(drafts, name), 'utf8'))
  await expect(() => quickly(kept().join()).toContain('print(k)')).toPass()
  first.kill()

  const started = await launch('open', path, '--seed', '7')
  const { page } = started
  await expect(code(page)).toContainText('print(k)')
  await expect(status(page)).toContainText('waits for a click')
  await clickScene(page, 100, 50)
  await expect(output(page)).toContainText('100.0')
  const printed = (await output(page).textContent()).trim()

  await code(page).click()
  await page.keyboard.press('ControlOrMeta+f')
  await page.keyboard.type('Circle')
  await page.keyboard.press('Enter')
  await page.keyboard.press('Escape')
  await page.keyboard.type('oops')
  await page.keyboard.press('ControlOrMeta+z')
  await page.keyboard.press('Home')
  await page.keyboard.type('print("fixed")\n')
  await page.keyboard.press('ControlOrMeta+s')
  await expect(output(page)).toHaveText(`fixed ${printed}`)
  await expect(code(page)).toBeFocused()
  const fixed = `${DOTS.replace('Circle', 'print("fixed")\nCircle')}for k in [1, 2.]:\n    print(k)`
  expect(readFileSync(path, 'utf8')).toBe(fixed.replaceAll('\n', '\r\n'))

  await press(page, 'Add a file')
  await page.keyboard.type('extra\n')
  await expect(code(page, 'extra.py')).toBeFocused()
  await page.keyboard.type('size = 3')
  await page.getByRole('tab', { name: 'dots.py' }).click()
  await typeAtEnd(page, ' # here')
  writeFileSync(path, `${fixed} # outside`)
  await expect(page.getByRole('alert')).toContainText('also changed outside')
  expect(await axeViolations(page)).toEqual([])
  await press(page, 'The one here')
  await expect(page.getByText('kept as dots.py.outside.txt')).toBeVisible()
  await started.menu('Save')
  await expect(page.getByRole('tab', { name: 'not saved' })).toHaveCount(0)
  expect(readFileSync(join(own, 'extra.py'), 'utf8')).toBe('size = 3')

  const sent = join(folder, 'sent.tickworld')
  await started.chooseSavePath(sent)
  await page.getByRole('tab', { name: 'Run' }).click()
  await press(page, 'Save run…')
  await expect(page.getByText('Saved sent.tickworld, with dots.py.')).toBeVisible()
  await started.chooseFiles(sent)
  const opened = await started.windowAfter(() => started.menu('Open Run'))
  await expect(output(opened)).toHaveText(`fixed ${printed}`)
  await expect(opened.getByText('A saved run is never changed.')).toBeVisible()
})

test('a saved run of version 1 opens at its line, and a copy of it can be edited @long', async ({
  launch,
  folder,
}) => {
  const fixture = join(root, 'tests/programs/editing/fixtures/program-run-v1.tickworld')
  const started = await launch(fixture)
  await expect(started.page.locator('.marked-line')).toHaveText('print("done")')
  await expect(output(started.page)).toHaveText('40.0 332')
  await started.chooseFiles(folder)
  const copy = await started.windowAfter(() => press(started.page, 'Edit a copy…'))
  await expect(copy.locator('.marked-line')).toHaveText('print("done")')
  await expect(code(copy)).toHaveAttribute('contenteditable', 'true')
  expect(readdirSync(join(folder, 'dots', 'art'))).toEqual(['dot.gif'])
})
