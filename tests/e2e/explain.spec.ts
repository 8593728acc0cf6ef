import { TOOLBAR_HEIGHT } from '../../renderer/services/host'
import { clickScene, colourAt, expect, scene, status, test } from './app'
import { axeViolations } from './axe'

const button = (page, name) => page.getByRole('button', { name, exact: true })

/** The lines of text that the scene draws from now on. */
async function watchText(page) {
  await scene(page).locator('canvas').waitFor()
  await page.evaluate(() => {
    const fillText = Reflect.get(CanvasRenderingContext2D.prototype, 'fillText')
    globalThis.drawn = []
    CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
      globalThis.drawn.push(text)
      fillText.call(this, text, ...place)
    }
  })
  return () => page.evaluate(() => [...new Set(globalThis.drawn)])
}

test('the race shows each roll as a step, one per click, and ends as it would have', async ({
  launch,
}) => {
  const { page } = await launch(
    'open',
    'race',
    '--seed',
    '7',
    '--set',
    'dice=6,7',
    '--set',
    'distance=200',
  )
  const drawn = await watchText(page)
  await button(page, 'Explain').click()
  await button(page, 'Roll once').click()
  await expect
    .poll(drawn)
    .toEqual(expect.arrayContaining(['x = 50 + 4 = 54', 'x = 50 + 6 = 56', 'crossed if x ≥ 250']))
  await expect(status(page)).toHaveText('The race is paused.')
  expect(await axeViolations(page)).toEqual([])
  await button(page, 'Explain').click()
  await expect.poll(drawn).toContain('After 46 rolls. Click to go on.')
  await expect(status(page)).toContainText('Horse 2 is the winner')
})

test('the balloon shows its radius, its stage, and gain beside loss', async ({ launch }) => {
  const { page, menu } = await launch('open', 'balloon', '--set', 'shrinkTime0=0.1')
  const drawn = await watchText(page)
  await menu('Explain')
  await expect.poll(drawn).toEqual(expect.arrayContaining(['radius 50.0', 'Stage 1 of 4', '3.5']))
  await clickScene(page, 400, 300)
  await expect.poll(drawn).toEqual(expect.arrayContaining(['Stage 2 of 4', '−0.25 px a tick', '7']))
})

test('Chip’s frames stand under his strip, where a click does nothing', async ({ launch }) => {
  const { page } = await launch('open', 'sheep', '--set', 'speed=20')
  const drawn = await watchText(page)
  await button(page, 'Explain').click()
  await expect.poll(async () => (await scene(page).boundingBox()).height).toBe(528)
  await clickScene(page, 800, 40)
  await expect(status(page)).toContainText('Chip ran 400 px')
  await clickScene(page, 100, 400)
  await expect.poll(drawn).toContain('(1216 − 816) ÷ 20 → 20 strides.   20 mod 4 = 0')
  expect([await colourAt(page, 100, 390), await colourAt(page, 390, 390)]).toEqual([
    '#ffe27a',
    '#d9efc7',
  ])
  await expect(status(page)).toContainText('Chip ran 400 px')
})

test('the midpoint shows nothing before the answer, and then holds the error’s parts', async ({
  launch,
}) => {
  const sets = ['a=100,100', 'b=300,500', 'showMs=50', 'feedbackMs=100'].flatMap((set) => [
    '--set',
    set,
  ])
  const { page, resize } = await launch('open', 'midpoint', ...sets)
  await resize(800, 800 + TOOLBAR_HEIGHT)
  await button(page, 'Explain').click()
  const drawn = await watchText(page)
  await clickScene(page, 400, 300)
  await expect(status(page)).toContainText('Click where')
  expect(await drawn()).toEqual([])
  await clickScene(page, 230, 340)
  await expect
    .poll(drawn)
    .toEqual(
      expect.arrayContaining([
        'error = √(30.0² + 40.0²) = 50.0 px',
        'Click above for another trial.',
      ]),
    )
  expect(await colourAt(page, 200, 300)).toBe('#20b2aa')
  await button(page, 'Results').click()
  await expect(page.getByRole('cell', { name: '50.0', exact: true })).toBeVisible()
})

test('the chase shows each step as a share of the gap, and its key pad steers @long', async ({
  launch,
}) => {
  const { page } = await launch('open', 'chase', '--seed', '1', '--set', 'dogLag=50')
  const drawn = await watchText(page)
  await button(page, 'Explain').click()
  await page.getByRole('checkbox', { name: 'Dog' }).uncheck()
  await clickScene(page, 324, 573)
  await expect
    .poll(async () => (await drawn()).some((text) => text.startsWith('Monster after dog')))
    .toBe(true)
  const steps = (await drawn()).flatMap((text) => [
    ...text.matchAll(/([\d.]+) ÷ (\d+) = ([\d.]+)/g),
  ])
  expect(new Set(steps.map(([, , lag]) => lag))).toEqual(new Set(['50', '120']))
  for (const [, gap, lag, step] of steps) expect(Math.abs(gap / lag - step)).toBeLessThan(0.006)

  await button(page, 'Keys').click()
  await button(page, 'Steer up').click()
  await button(page, 'Drop a bomb from the bird').press('Enter')
  expect(await axeViolations(page)).toEqual([])
  await button(page, 'Workbench').click()
  await page.getByRole('tab', { name: 'Inputs' }).click()
  await expect(page.getByRole('listitem')).toHaveText([/click/, /ArrowUp/, /\bb\b/i])
})

test('in full screen the controls grow with the scene @desktop', async ({ launch }) => {
  const { app, page } = await launch('open', 'race')
  const height = async () => (await button(page, 'Explain').boundingBox()).height
  const plain = await height()
  await (await app.browserWindow(page)).evaluate((window) => window.setFullScreen(true))
  const { width } = await page.evaluate(() => ({ width: screen.width }))
  test.skip(width < 1900, 'The screen is small')
  await expect.poll(height).toBeGreaterThan(1.4 * plain)
})
