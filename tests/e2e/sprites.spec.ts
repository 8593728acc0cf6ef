import { execFileSync } from 'node:child_process'
import { rmSync } from 'node:fs'
import { join } from 'node:path'
import {
  button,
  drop,
  expectColour,
  fileIn,
  HORSE1,
  HORSE2,
  load,
  openPicker,
  pictureCard,
} from '../pictures/driving'
import { TOOLBAR_HEIGHT } from '../../renderer/services/host'
import { BLUE, fixture, gif, GREEN, plainGif, RED, WHITE, YELLOW } from '../pictures/pictures'
import { answerRealDialog, clickScene, colourAt, expect, root, scene, status, test } from './app'
import { axeViolations } from './axe'

/** Where this colour lies along a line across the canvas, in scene pixels. */
function spanOf(page, y, colour) {
  return scene(page).evaluate(
    (element, [y, colour]) => {
      const canvas = element.querySelector('canvas')
      const scale = canvas.width / Number(element.dataset.width)
      const { data } = canvas.getContext('2d').getImageData(0, y * scale, canvas.width, 1)
      const row = Array.from(
        { length: canvas.width },
        (_, x) => `#${new Uint8Array(data.buffer, 4 * x, 3).toHex()}`,
      )
      return row.includes(colour)
        ? [row.indexOf(colour) / scale, (row.lastIndexOf(colour) + 1) / scale]
        : null
    },
    [y, colour],
  )
}

async function coloursAcross(page, y) {
  const found = []
  for (const colour of [RED, GREEN, BLUE]) if (await spanOf(page, y, colour)) found.push(colour)
  return found
}

test('a GIF picked in the real file dialog plays in the race, on the run’s time', async ({
  launch,
  folder,
}) => {
  test.skip(process.platform !== 'linux', 'It types into GTK’s dialog')
  const { page } = await launch('open', 'race', '--seed', '1')
  const frames = [
    { colour: RED, delay: 200 },
    { colour: GREEN, delay: 0 },
    { colour: BLUE, delay: 100 },
  ]
  await openPicker(page)
  await button(page, 'Load a picture…').click()
  await answerRealDialog('Load a picture', fileIn(folder, 'My HORSE.GIF', gif(8, 8, frames)))
  await expectColour(page, HORSE1, RED)

  await button(page, 'Workbench').click()
  await clickScene(page, 350, 100)
  await expect.poll(() => coloursAcross(page, HORSE1[1]), { intervals: [30] }).toContain(BLUE)
  await expect
    .poll(() => page.getByRole('slider', { name: 'Timeline' }).inputValue().then(Number))
    .toBeGreaterThan(12)
  // At 30 ticks a second, the frames last 6, 3 and 3 ticks.
  for (const [tick, colour] of [
    [12, RED],
    [11, BLUE],
    [8, GREEN],
    [9, BLUE],
    [5, RED],
    [6, GREEN],
  ]) {
    await page.getByRole('slider', { name: 'Timeline' }).fill(String(tick))
    await expect.poll(() => coloursAcross(page, HORSE1[1]), `tick ${tick}`).toEqual([colour])
  }
})

test('each horse takes a picture, which outlasts the app and the original @long', async ({
  launch,
  folder,
}) => {
  const first = await launch('open', 'race')
  const files = [
    fileIn(folder, 'Pferd ü 🐎.gif', plainGif(GREEN)),
    fileIn(folder, 'really-webp.gif', fixture('quarters-lossless.webp')),
  ]
  await first.menu('Pictures')
  await load(first, files[0])
  await expectColour(first.page, HORSE1, GREEN)
  await button(first.page, 'Horse 2').click()
  await load(first, files[1])
  await expect(pictureCard(first.page)).toContainText('WebP, 64 × 32, 1 frame')
  await first.page.getByLabel('Mirror').check()
  await expectColour(first.page, [HORSE2[0] - 20, HORSE2[1] + 30], YELLOW)
  expect(await axeViolations(first.page)).toEqual([])
  await first.app.close()
  for (const file of files) rmSync(file)

  const { app, page } = await launch('open', 'race')
  await expectColour(page, HORSE1, GREEN)
  await expectColour(page, [HORSE2[0] - 20, HORSE2[1] + 30], YELLOW)
  await openPicker(page)
  await button(page, 'Back to the default').click()
  await expect(pictureCard(page)).toContainText('Knight')
  await button(page, 'really-webp.gif').click()
  await expectColour(page, [HORSE1[0] - 20, HORSE1[1] + 30], YELLOW)

  await app.evaluate(({ dialog }) => {
    dialog.showMessageBox = async () => ({ response: 1 })
  })
  await button(page, 'Remove really-webp.gif').click()
  await expect(pictureCard(page)).toContainText('Knight')
  await expect(button(page, 'really-webp.gif')).toHaveCount(0)
  await expect(button(page, 'Load a picture…')).toBeFocused()
  await expect.poll(() => spanOf(page, HORSE2[1] + 30, YELLOW)).toBeNull()
})

test('a picture is fitted in proportion, and its display options can be changed', async ({
  launch,
  folder,
}) => {
  const started = await launch('open', 'race')
  const { page } = started
  const rows = ['....', '.##.', '.##.', '....', '....', '....'].map((row) =>
    row.split('').map((sign) => (sign === '#' ? RED : WHITE)),
  )
  const y = HORSE1[1] - 14
  await openPicker(page)
  await load(started, fileIn(folder, 'tall.gif', gif(4, 6, [{ rows }])))
  await expect(pictureCard(page)).toContainText('tall.gif')
  await page.getByLabel('Crisp').check()
  // The slot is 84 high, so each of the picture's pixels is 14.
  await expect.poll(() => spanOf(page, y, RED)).toEqual([HORSE1[0] - 14, HORSE1[0] + 14])
  expect(await colourAt(page, HORSE1[0] - 20, y)).toBe(WHITE)
  await page.getByLabel('Transparent background').check()
  await expect.poll(() => colourAt(page, HORSE1[0] - 20, y)).not.toBe(WHITE)
  expect(await colourAt(page, HORSE1[0], y)).toBe(RED)
})

test('a dropped picture goes to the character under it, or asks', async ({ launch, folder }) => {
  const { page } = await launch('open', 'race')
  await drop(page, HORSE2, [fileIn(folder, 'red.gif', plainGif(RED))])
  await expectColour(page, HORSE2, RED)
  await drop(page, [400, 200], [fileIn(folder, 'blue.gif', plainGif(BLUE))])
  const question = page.getByRole('dialog', { name: 'Which character is blue.gif for?' })
  await question.waitFor()
  expect(await axeViolations(page)).toEqual([])
  await button(question, 'Horse 1').click()
  await expectColour(page, HORSE1, BLUE)
  await expectColour(page, HORSE2, RED)
})

test('--sprite applies to its own window only, and a choice reaches every window @long', async ({
  launch,
  folder,
}) => {
  const red = fileIn(folder, 'a=b.gif', plainGif(RED))
  // Its header is sound, so only decoding finds the fault.
  const half = fileIn(folder, 'half.png', fixture('quarters.png').subarray(0, 70))
  const { app, page } = await launch(
    'open',
    'race',
    '--sprite',
    `horse2=${red}`,
    '--sprite',
    `horse1=${half}`,
  )
  await expectColour(page, HORSE2, RED)
  await expect(page.getByRole('alert')).toContainText('half.png could not be used: it is damaged')

  const opened = app.waitForEvent('window')
  const args = [root, `--user-data-dir=${join(folder, 'data')}`, '--no-sandbox', 'open', 'race']
  execFileSync(process.env.TICKWORLD_TEST_ELECTRON, args, { stdio: 'ignore' })
  const other = await opened
  await openPicker(other)
  await button(other, 'Horse 2').click()
  await expect(pictureCard(other)).toContainText('Wizard')

  await drop(other, HORSE2, [fileIn(folder, 'green.gif', plainGif(GREEN))])
  await expectColour(other, HORSE2, GREEN)
  await drop(other, HORSE1, [fileIn(folder, 'blue.gif', plainGif(BLUE))])
  await expectColour(page, HORSE1, BLUE)
  expect(await colourAt(page, ...HORSE2)).toBe(RED)
})

test('frames are prepared again for a larger scene', async ({ launch, folder }) => {
  const rows = Array(168).fill(Array.from({ length: 200 }, (_, x) => (x % 2 ? RED : BLUE)))
  const stripes = fileIn(folder, 'stripes.gif', gif(200, 168, [{ rows }]))
  const { page, resize } = await launch('open', 'race', '--sprite', `horse1=${stripes}`)
  await expectColour(page, HORSE1, expect.stringMatching(/^#(7f|80)00(7f|80)$/))
  await resize(1400, 700 + TOOLBAR_HEIGHT)
  await expect.poll(() => coloursAcross(page, HORSE1[1])).toEqual([RED, BLUE])
})

test('every character of the chase takes a picture, on screen or not', async ({
  launch,
  folder,
}) => {
  const started = await launch('open', 'chase')
  await openPicker(started.page)
  for (const name of ['Hero', 'Dog', 'Monster', 'Bird']) {
    await button(started.page.getByRole('group', { name: 'Characters' }), name).click()
    await expect(pictureCard(started.page)).toContainText(name)
    await load(
      started,
      fileIn(folder, `my-${name}.gif`, gif(name.length, name.charCodeAt(0), [{ colour: RED }])),
    )
    await expect(pictureCard(started.page)).toContainText(`my-${name}.gif`)
  }
})

test('Chip’s frame follows his position, over however many there are', async ({
  launch,
  folder,
}) => {
  const { page } = await launch(
    'open',
    'sheep',
    '--set',
    'speed=10',
    '--sprite',
    `sheep=${fileIn(folder, 'three.gif', plainGif(RED, GREEN, BLUE))}`,
  )
  await button(page, 'Workbench').click()
  await clickScene(page, 1100, 64)
  await expect(status(page)).toContainText('Chip ran')
  for (const tick of [4, 3, 2, 1]) {
    await page.getByRole('slider', { name: 'Timeline' }).fill(String(tick))
    const colour = [RED, GREEN, BLUE][tick % 3]
    await expect.poll(() => spanOf(page, 64, colour)).toEqual([1216 - 10 * tick, 1280 - 10 * tick])
  }
})
