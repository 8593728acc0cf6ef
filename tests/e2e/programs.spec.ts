import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { decompressFrames, parseGIF } from 'gifuct-js'
import { button, expectColour } from '../pictures/driving'
import { DRAWS_TWICE, NO_TIE } from '../programs/assignments/race/corpus'
import { folderOf, PICTURES } from '../programs/submissions'
import { clickScene, expect as quickly, scene, status, test } from './app'
import { axeViolations } from './axe'
import { drop } from './drag'

// Python takes seconds to start, and longer on a busy machine.
const expect = quickly.configure({ timeout: 90_000 })
test.describe.configure({ timeout: 300_000 })

const marked = (page) => page.locator('.marked-line')
const output = (page) => page.getByTestId('output')
const position = (page) => page.getByTestId('position')
const tab = (page, name) => page.getByRole('tab', { name }).click()
const seek = (page, frame) => page.getByRole('slider').fill(String(frame))

test('a student runs a race, fixes it in an editor, and is shown what is still wrong', async ({
  launch,
  folder,
}) => {
  const race = join(
    folderOf(join(folder, 'A2'), { 'Race.py': DRAWS_TWICE, ...PICTURES }),
    'Race.py',
  )
  const started = await launch('open', race, '--seed', '7')
  const { page } = started
  await expect(status(page)).toContainText('waits for a click')
  expect(await scene(page).boundingBox()).toMatchObject({ width: 700, height: 350 })
  await expectColour(page, [650, 175], '#000000')
  await expect(marked(page)).toHaveText('win.getMouse()')

  await clickScene(page, 300, 20)
  await expect(page.getByRole('alert')).toHaveText(
    /Object currently drawn.*Clear the window or undraw it first.At line 17, in drawcalled from line 38, in maincalled from line 53$/,
  )
  await expect(marked(page)).toContainText('draw_at_pos')

  // The click is given again, and the race goes on.
  writeFileSync(race, NO_TIE)
  await page.getByRole('combobox', { name: 'Speed' }).selectOption('16')
  await expect(output(page)).toContainText('is the winner')
  await seek(page, 40)
  await expect(output(page)).toHaveText('')
  await expect(position(page)).toContainText('frame 40 of')
  const x = page.getByRole('button', { name: /^Plot main\(\)\.horse1\.x/ })
  await expect(x.locator('mark')).toBeVisible()
  const atForty = await x.textContent()
  await x.click()
  await expect(page.getByRole('img', { name: /over the frames/ })).toBeVisible()

  // A slip of the editor does not lose the place.
  writeFileSync(race, 'def main(:')
  await expect(page.getByRole('alert')).toContainText('SyntaxError')
  writeFileSync(race, NO_TIE.replace('    knight =', '    win.setBackground("red4")\n    knight ='))
  await expect(position(page)).toContainText('frame 40 of')
  await expectColour(page, [500, 5], '#8b0000')
  await expect(x).toHaveText(atForty)

  await started.chooseSavePath(join(folder, 'race.png'))
  await started.menu('Export Scene as PNG')
  await expect(page.getByText('Saved race.png')).toBeVisible()
  expect(readFileSync(join(folder, 'race.png')).readUInt32BE(16)).toBe(700)

  await tab(page, 'Check')
  await expect(page.getByText('11 passed, 1 failed')).toBeVisible()
  await page.getByRole('button', { name: 'Show me: line 46' }).click()
  await expect(output(page)).toHaveText('Horse 1 is the winner')
  await expect(marked(page)).toHaveText('print("Horse 1 is the winner")')
  await expect(page.getByText('Loaded dice')).toBeVisible()
  expect(await axeViolations(page)).toEqual([])
})

const ASKS = `from graphics import *
name = input("Name? ")
win = GraphWin("<b>" + name, 300, 200)
print("<img src=x>", name)
box = Entry(Point(150, 30), 10).draw(win)
dot = Circle(Point(50, 120), 20).draw(win)
dot.setFill("blue")
for _ in range(2):
    key = win.getKey()
    dot.move(100, 0)
    print(key)
win.getMouse()
print(box.getText())
win.getMouse()
while True:
    print(end="\\n" * 999)`

test('any program runs: typed lines, keys, an Entry, a new way after a rewind, a GIF @long', async ({
  launch,
  folder,
}) => {
  const started = await launch('open', 'race')
  await scene(started.page).waitFor()
  // No sandbox is started for a simulation.
  expect(
    await started.app.evaluate(({ webContents }) => webContents.getAllWebContents().length),
  ).toBe(1)
  const file = join(folderOf(folder, { 'asks.py': ASKS }), 'asks.py')
  const page = await started.windowAfter(() => drop(started.page, file))
  await expect(status(page)).toContainText('type a line')
  await page.keyboard.type('Ada k.\n')
  await expect(output(page)).toHaveText('Name? Ada k. <img src=x> Ada k.')
  await expect(page.getByText('<b>Ada k.', { exact: true })).toBeVisible()
  await page.keyboard.press('ArrowUp')
  await page.keyboard.press('k')
  await expect(output(page)).toContainText('Up k')
  await expectColour(page, [250, 120], '#0000ff')
  await page.keyboard.type('hay')
  await clickScene(page, 20, 180)
  await expect(output(page)).toContainText('k khay')
  await clickScene(page, 20, 180)
  await expect(page.getByRole('alert')).toContainText('printed more than 1,000,000 characters')

  await started.chooseSavePath(join(folder, 'asks.gif'))
  await tab(page, 'Run')
  await button(page, 'Run as GIF').click()
  await expect(page.getByText('Saved asks.gif')).toBeVisible()
  const gif = parseGIF(readFileSync(join(folder, 'asks.gif')))
  expect([gif.lsd.width, decompressFrames(gif, false).length > 3]).toEqual([300, true])

  await seek(page, 2)
  await expectColour(page, [150, 120], '#0000ff')
  await scene(page).press('Space')
  await expect(output(page)).toHaveText(/Up\s+space\s*$/)
  await expect(position(page)).toContainText('frame 3 of 3')
})

test('the launcher’s example is saved, and snows for ever @long', async ({ launch, folder }) => {
  const started = await launch()
  const card = started.page.getByRole('button', { name: /^Your Programs/ })
  const start = await started.windowAfter(() => card.click())
  await started.chooseSavePath(join(folder, 'Snowfall.py'))
  await button(start, 'Start from an example…').waitFor()
  expect(await axeViolations(start)).toEqual([])
  const page = await started.windowAfter(() => button(start, 'Start from an example…').dblclick())
  await expect(output(page)).toContainText('Click to build')
  await clickScene(page, 400, 280)
  await expect(output(page)).toContainText('Snowmen: 2')
  await expectColour(page, [400, 280], '#ffffff')
  expect(started.app.windows().filter((one) => one.url().endsWith('=program'))).toHaveLength(1)
})

const QUIZ = `from graphics import *
win = GraphWin("Quiz", 300, 200)
name, answer = Entry(Point(150, 30), 10).draw(win), Entry(Point(150, 70), 10).draw(win)
for _ in range(2):
    while win.getKey() != "Return":
        pass
    print([name.getText(), answer.getText()])
    answer.setText("")
for _ in range(2):
    print(win.getMouse().getY() > 150, name.getText())
name.undraw(); answer.undraw()
print(win.getKey())`

test('an Entry takes the focus, Tab, Enter and setText as on Tk @long', async ({
  launch,
  folder,
}) => {
  const { page } = await launch('open', join(folderOf(folder, { 'quiz.py': QUIZ }), 'quiz.py'))
  const answer = page.getByRole('textbox', { name: 'Entry 2' })
  await expect(answer).toBeFocused()
  await page.keyboard.type('42\n9\n')
  await expect(output(page)).toHaveText("['', '42'] ['', '9']")
  await expect(answer).toHaveValue('')
  await page.keyboard.press('Tab')
  await page.keyboard.type('Ada\n')
  await clickScene(page, 20, 180)
  await expect(output(page)).toContainText("'9'] True Ada")
  await page.keyboard.type('m')
  await clickScene(page, 20, 180)
  await expect(output(page)).toContainText('True Adam')
  await expect(scene(page)).toBeFocused()
  await page.keyboard.press('q')
  await expect(output(page)).toContainText('Adam q')
})
