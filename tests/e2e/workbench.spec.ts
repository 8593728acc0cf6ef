import { TOOLBAR_HEIGHT } from '../../renderer/services/host'
import { clickScene, expect, scene, status, test } from './app'
import { dragTo } from './drag'

const position = (page) => page.getByTestId('position')
const narration = (page) => page.getByTestId('narration')
const button = (page, name) => page.getByRole('button', { name, exact: true })
const tab = (page, name) => page.getByRole('tab', { name }).click()
const picture = (page) =>
  scene(page)
    .locator('canvas')
    .evaluate((canvas) => canvas.toDataURL())

async function type(page, label, text) {
  await page.getByLabel(label, { exact: true }).fill(text)
  await page.keyboard.press('Enter')
}

/** Plays the race of seed 7 to its end, and opens the workbench. */
async function finishedRace(launch) {
  const started = await launch(
    'open',
    'race',
    '--seed',
    '7',
    '--set',
    'dice=6,7',
    '--set',
    'distance=200',
  )
  await clickScene(started.page, 300, 200)
  await expect(status(started.page)).toContainText('Horse 2 is the winner')
  await button(started.page, 'Workbench').click()
  await expect(position(started.page)).toContainText('tick 46 of 46')
  return started
}

test('a teacher steps back from the line, and shows the roll that decided it', async ({
  launch,
}) => {
  const { page, top } = await finishedRace(launch)
  const isDesktop = top === 0
  if (isDesktop) expect((await scene(page).boundingBox()).width).toBe(700)
  await page.keyboard.press(',')
  await expect(position(page)).toContainText('tick 45 of 46')
  await expect(status(page)).toHaveText('The race is paused.')
  await button(page, 'Step forward').click()
  await expect(narration(page)).toHaveText(/Horse 2 rolled \d: 24\d → 25\d\. Horse 2 is the winner/)
  await page.getByLabel('Timeline').fill('1')
  await expect(narration(page)).toHaveText('Horse 1 rolled 4: 50 → 54. Horse 2 rolled 6: 50 → 56.')
  await expect(page.locator('.tree mark')).toHaveText(['running', '1', '54', '4', '56', '6'])
  await page.getByRole('button', { name: 'Plot horses.2.x' }).click()
  await expect(page.getByRole('img', { name: /horses.2.x over/ }).locator('svg')).toBeVisible()
  await tab(page, 'Inputs')
  await expect(page.getByRole('listitem')).toHaveText([/tick 0.*click at 300, 200/])

  await button(page, 'Close the panel').click()
  if (isDesktop)
    await expect
      .poll(() => page.evaluate(() => [innerWidth, innerHeight]))
      .toEqual([700, 350 + TOOLBAR_HEIGHT])
  await expect(status(page)).toContainText('Horse 2 is the winner')
})

test('a parameter or seed changed while paused shows what would have happened', async ({
  launch,
}) => {
  const { page } = await finishedRace(launch)
  await button(page, 'Pause').click()
  await tab(page, 'Parameters')
  await type(page, 'Dice', '60,7')
  await expect(status(page)).toContainText('Horse 1 is the winner')
  await type(page, 'Distance', '0')
  await expect(page.getByRole('alert')).toHaveText(/distance must be a whole number from 1 to 2000/)
  await button(page, 'Defaults').click()
  await expect(page.getByRole('alert')).toHaveCount(0)
  await expect(page.getByLabel('Dice', { exact: true })).toHaveValue('6,6')
  await expect(status(page)).toHaveText('The race is paused.')

  const onSeed7 = await picture(page)
  await type(page, 'Seed', '8')
  await expect.poll(() => picture(page)).not.toBe(onSeed7)
  await type(page, 'Seed', '7')
  await expect.poll(() => picture(page)).toBe(onSeed7)
  await button(page, 'New seed').click()
  await expect(position(page)).toContainText('tick 0 of 0')
  await expect(page.getByRole('textbox', { name: 'Seed' })).not.toHaveValue('7')
})

test('shrink times out of order are explained beside the field', async ({ launch }) => {
  const { page } = await launch('open', 'balloon')
  await button(page, 'Workbench').click()
  await tab(page, 'Parameters')
  await type(page, 'First shrink time', '12')
  const field = page.locator('.field-control', { hasText: 'First shrink time' })
  await expect(field.getByRole('alert')).toContainText('The shrink times must rise')
})

test('an input after a rewind continues from there, and trails follow a parameter', async ({
  launch,
}) => {
  const { page } = await launch('open', 'chase', '--seed', '1')
  await button(page, 'Workbench').click()
  await page.getByLabel('Speed', { exact: true }).selectOption('16')
  await expect(position(page)).toContainText(/of \d{3}/)
  await page.getByLabel('Timeline').fill('20')
  await page.keyboard.press('n')
  await expect(position(page)).toContainText('tick 20 of 20')
  await expect(status(page)).toContainText('It is night')

  await tab(page, 'Parameters')
  const plain = await picture(page)
  await page.getByLabel('Future trails').check()
  await expect.poll(() => picture(page)).not.toBe(plain)
  const before = await picture(page)
  await page.getByLabel('Monster’s lag slider').fill('30')
  await expect.poll(() => picture(page)).not.toBe(before)
  await page.getByLabel('Future trails').uncheck()
  await expect.poll(() => picture(page)).toBe(plain)
})

test('the time controls are off in a recorded trial', async ({ launch }) => {
  const { page, menu } = await launch('open', 'midpoint', '--set', 'showMs=50')
  await clickScene(page, 400, 300)
  await expect(status(page)).toContainText('Click where')
  await page.keyboard.press(',')
  await menu('Workbench')
  await expect(button(page, 'Step back')).toBeDisabled()
  await expect(page.getByText('This trial is being recorded')).toBeVisible()
  await clickScene(page, 400, 300)
  await expect(button(page, 'Step back')).toBeEnabled()
  await expect(page.getByText('with the workbench open are not stored')).toBeVisible()
})

test('a value that is still being typed counts when a shortcut closes the panel', async ({
  launch,
}) => {
  const { page, menu } = await launch('open', 'race')
  await button(page, 'Workbench').click()
  await page.getByRole('tab', { name: 'Parameters' }).click()
  const distance = page.getByRole('textbox', { name: 'Distance' })
  await distance.fill('30')
  await menu('Workbench')
  await expect(distance).toHaveCount(0)
  await menu('Workbench')
  await page.getByRole('tab', { name: 'Parameters' }).click()
  await expect(distance).toHaveValue('30')
})

test('the shortcuts still work after a speed is chosen', async ({ launch }) => {
  const { page } = await launch('open', 'chase')
  await button(page, 'Workbench').click()
  await page.getByRole('combobox', { name: 'Speed' }).press('k')
  await expect(button(page, 'Play')).toBeVisible()
})

test('Ctrl+Z undoes each change of a parameter, in the workbench and in Trials @long', async ({
  launch,
}) => {
  const app = await launch('open', 'race')

  async function changeAndUndo(page) {
    const values = () =>
      Promise.all(
        ['Dice', 'Distance'].map((name) =>
          page.getByRole('textbox', { name, exact: true }).inputValue(),
        ),
      )
    async function expectAfter(keys, ...expected) {
      await page.keyboard.press(keys)
      await expect.poll(values).toEqual(expected)
    }
    await type(page, 'Dice', '6,9')
    await expectAfter('Control+z', '6,6', '600')
    await expectAfter('Control+y', '6,9', '600')
    await button(page, 'Add one').click()
    await type(page, 'Distance', '1,350')
    await dragTo(page, 'Distance', 300)
    await expect.poll(values).toEqual(['6,9,9', '300'])
    await expectAfter('Control+z', '6,9,9', '1350')
    // Text that is still being typed is undone first, and by itself.
    await page.getByRole('textbox', { name: 'Distance' }).press('7')
    await expectAfter('Control+z', '6,9,9', '1350')
    await expectAfter('Control+z', '6,9,9', '600')
    await expectAfter('Control+z', '6,9', '600')
    await expectAfter('Control+z', '6,6', '600')
  }

  await button(app.page, 'Workbench').click()
  await tab(app.page, 'Parameters')
  await changeAndUndo(app.page)
  const trials = await app.windowAfter(() => app.menu('Trials'))
  await trials.getByRole('heading', { name: 'Trials' }).waitFor()
  await changeAndUndo(trials)
})
