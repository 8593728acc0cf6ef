import { once } from 'node:events'
import { TOOLBAR_HEIGHT } from '../../renderer/services/host'
import { clickScene, colourAt, expect, scene, status, test } from './app'

const innerSize = (page) => page.evaluate(() => [innerWidth, innerHeight])

test('the launcher opens each simulation in a window that is exactly its scene and toolbar @desktop', async ({
  launch,
}) => {
  const { app, page } = await launch()
  const sizes = {
    'Horse Race': [700, 350],
    'Shrinking Balloon': [800, 600],
    'Chip the Cheap Sheep': [1280, 128],
    'Midpoint Experiment': [800, 600],
    'Day and Night Chase': [800, 600],
  }
  for (const [title, size] of Object.entries(sizes)) {
    const opened = app.waitForEvent('window')
    await page.getByRole('button', { name: new RegExp(`^${title}`) }).click()
    const window = await opened
    await scene(window).locator('canvas').waitFor()
    await expect.poll(() => innerSize(window)).toEqual([size[0], size[1] + TOOLBAR_HEIGHT])
    expect(await scene(window).boundingBox()).toEqual({
      x: 0,
      y: TOOLBAR_HEIGHT,
      width: size[0],
      height: size[1],
    })
    await window.close()
  }
})

test('the race waits for a left press, prints its result, and a click readies the next', async ({
  launch,
}) => {
  const { page, printed } = await launch('open', 'race', '--set', 'dice=1,50')
  await clickScene(page, 300, 300, { button: 'right' })
  await page.mouse.move(200, 200)
  await expect(status(page)).toContainText('Click to start')
  await clickScene(page, 300, 300)
  await expect(status(page)).toContainText('Horse 2 is the winner')
  await expect.poll(printed).toContain('Horse 2 is the winner\n')
  await clickScene(page, 300, 300)
  await expect(status(page)).toContainText('Click to start')
})

test('with --once, the click after the result ends the program @desktop', async ({ launch }) => {
  const { page, child, printed } = await launch(
    'open',
    'race',
    '--once',
    '--set',
    'dice=1,1',
    '--set',
    'distance=9',
  )
  await clickScene(page, 300, 300)
  await expect(status(page)).toContainText('Tie')
  const exited = once(child, 'exit')
  await page.mouse.down().catch(() => {})
  expect((await exited)[0]).toBe(0)
  expect(printed()).toBe('Tie\n')
})

test('the balloon turns blue under clicks, and its best time outlives the app', async ({
  launch,
}) => {
  const args = ['open', 'balloon', '--set', 'loss0=0.5', '--set', 'growth=10']
  const { app, page } = await launch(...args)
  await expect.poll(() => colourAt(page, 400, 335)).toBe('#e8433a')
  for (let click = 0; click < 5; click++) await clickScene(page, 400, 300)
  await expect(status(page)).toHaveText('The balloon is growing.')
  await expect(status(page)).toContainText('You held out for')
  const seconds = Number(/[\d.]+/.exec(await status(page).textContent())[0])
  await app.close()

  const again = await launch(...args)
  const payload = { params: { loss0: 0.5, growth: 10 }, seconds: 0 }
  await scene(again.page).waitFor()
  const answer = await again.page.evaluate(
    (offer) => globalThis.tickworld.request('bestTime:offer', offer),
    payload,
  )
  expect(answer.value).toBeCloseTo(seconds, 2)
})

test('Chip runs to a click', async ({ launch }) => {
  const { page } = await launch('open', 'sheep', '--set', 'speed=20')
  await clickScene(page, 800, 40)
  await expect(status(page)).toContainText('Chip ran 400 px in 20 ticks')
})

test('a midpoint trial with --once prints the bare distance @desktop', async ({ launch }) => {
  const sets = ['a=100,100', 'b=300,500', 'showMs=1500', 'feedbackMs=1500'].flatMap((set) => [
    '--set',
    set,
  ])
  const { page, child, printed } = await launch('open', 'midpoint', '--once', ...sets)
  const exited = once(child, 'exit')
  await clickScene(page, 400, 300)
  await expect.poll(() => colourAt(page, 100, 100)).toBe('#b8860b')
  await expect(status(page)).toContainText('Click where')
  expect(await colourAt(page, 100, 100)).toBe('#fff9ef')
  await expect(page.getByRole('navigation')).toBeHidden()
  await clickScene(page, 230, 340)
  await expect.poll(() => colourAt(page, 200, 300)).toBe('#20b2aa')
  expect(await colourAt(page, 230, 340)).toBe('#6b8e23')
  await exited
  expect(printed()).toBe('50\n')
})

test('the chase answers its buttons and keys', async ({ launch }) => {
  const { page } = await launch('open', 'chase', '--seed', '1')
  await clickScene(page, 324, 573)
  await expect(status(page)).toContainText('It is night')
  await page.keyboard.press('D')
  await expect(status(page)).toContainText('It is day')
  await clickScene(page, 144, 573)
  await expect(status(page)).toContainText('Score 0. Arrows steer')
})

for (const factor of [1, 2]) {
  test(`a click lands on its scene point after a resize, at scale factor ${factor}`, async ({
    launch,
  }) => {
    const sets = ['a=100,100', 'b=300,500', 'showMs=50'].flatMap((set) => ['--set', set])
    const { page, resize, top } = await launch(
      `--force-device-scale-factor=${factor}`,
      'open',
      'midpoint',
      ...sets,
    )
    await scene(page).locator('canvas').waitFor()
    await resize(700, 300 + TOOLBAR_HEIGHT)
    const y = top + TOOLBAR_HEIGHT
    await expect
      .poll(() => scene(page).boundingBox())
      .toEqual({ x: 150, y, width: 400, height: 300 })
    expect(
      await scene(page)
        .locator('canvas')
        .evaluate((canvas) => canvas.width),
    ).toBe(400 * factor)
    await page.mouse.click(350, y + 150)
    await expect(status(page)).toContainText('Click where')
    await page.mouse.click(150 + 115, y + 170)
    await expect(status(page)).toContainText('50.0 px')
  })
}

test('a scene is played by keyboard alone', async ({ launch }) => {
  const { page } = await launch('open', 'sheep', '--set', 'speed=2', '--set', 'rate=120')
  await scene(page).locator('canvas').waitFor()
  for (let tap = 0; tap < 5; tap++) await page.keyboard.press('ArrowRight')
  await page.keyboard.press('Enter')
  await expect(status(page)).toContainText('Chip ran 564 px')
})

test('the patches on Konva hold: the canvas is opaque, and drawn with no frame’s delay', async ({
  launch,
}) => {
  const { page, resize } = await launch(
    'open',
    'midpoint',
    '--set',
    'a=100,100',
    '--set',
    'showMs=30000',
  )
  await resize(800, 600 + TOOLBAR_HEIGHT)
  await expect.poll(async () => (await scene(page).boundingBox()).width).toBe(800)
  await expect.poll(() => colourAt(page, 100, 100)).toBe('#fff9ef')
  const seen = await scene(page).evaluate(async (element) => {
    const context = element.querySelector('canvas').getContext('2d')
    element.dispatchEvent(new PointerEvent('pointerdown', { bubbles: true }))
    // No animation frame can come between microtasks.
    for (let turn = 0; turn < 50; turn++) await Promise.resolve()
    const dot = [...context.getImageData(100, 100, 1, 1).data]
    return { alpha: context.getContextAttributes().alpha, dot }
  })
  expect(seen).toEqual({ alpha: false, dot: [0xb8, 0x86, 0x0b, 255] })
})
