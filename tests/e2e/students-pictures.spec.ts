import { readFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { join } from 'node:path'
import {
  button,
  drop,
  expectColour,
  fileIn,
  HORSE1,
  load,
  openPicker,
  pictureCard,
} from '../pictures/driving'
import { BLUE, gif, GREEN, hugeGif, png, RED } from '../pictures/pictures'
import { clickScene, colourAt, expect, root, test } from './app'

const given = (name) => join(root, 'tests/fixtures', name)

test('a figure amid clear margins fills its place, and stands on the ground', async ({
  launch,
  folder,
}) => {
  const started = await launch('open', 'race')
  const { page } = started
  await openPicker(page)
  const rows = [[RED, RED, RED, RED]]
  const speck = gif(400, 300, [{ x: 200, y: 20, rows }])
  await load(started, fileIn(folder, 'speck.gif', speck))
  // The place is 100 by 84, so a figure of 4 by 1 fills its lowest 25 px.
  for (const x of [4, 96]) await expectColour(page, [x, HORSE1[1] + 38], RED)
  expect(await colourAt(page, ...HORSE1)).not.toBe(RED)
  await load(started, given('wide-margins.gif'))
  await expect(pictureCard(page)).toContainText('GIF, 400 × 300')
})

test('several pictures become one animation, in the order of their names', async ({
  launch,
  folder,
}) => {
  const started = await launch('open', 'sheep', '--set', 'speed=10')
  const { page } = started
  await openPicker(page)
  await started.chooseFiles(...[2, 0, 3, 1].map((frame) => given(`chip${frame}.png`)))
  await button(page, 'Load a picture…').click()
  await expect(pictureCard(page)).toContainText('chip0.png to chip3.png')
  await expect(pictureCard(page)).toContainText('64 × 64, 4 frames')

  const colours = { 'a10.png': BLUE, 'a2.png': GREEN, 'A1.png': RED }
  const files = Object.entries(colours).map(([name, colour]) =>
    fileIn(folder, name, png(8, 8, [{ colour }])),
  )
  await drop(page, [600, 60], files)
  await expect(pictureCard(page)).toContainText('3 frames')
  await button(page, 'Workbench').click()
  await button(page, 'Pause').click()
  await clickScene(page, 10, 64)
  for (const [frame, colour] of [RED, GREEN, BLUE].entries()) {
    await expectColour(page, [1248 - 10 * frame, 64], colour)
    await button(page, 'Step forward').click()
  }
})

test('SVG and BMP load, and an SVG runs no script and fetches nothing', async ({
  launch,
  folder,
}) => {
  const asked = []
  const server = createServer((request, reply) => reply.end(String(asked.push(request.url))))
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve))
  const url = `http://127.0.0.1:${server.address().port}`
  const started = await launch('open', 'race')
  const { page } = started
  await openPicker(page)
  const svg = `<?xml version="1.0"?><!-- drawn by a student -->
    <svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10" onload="fetch('${url}/onload')">
      <rect width="10" height="10" fill="${GREEN}"/><image href="${url}/image"/>
      <script>document.querySelector('rect').setAttribute('fill', 'red')</script>
      <foreignObject width="1" height="1"/></svg>`
  await load(started, fileIn(folder, 'cat.svg', svg))
  await expectColour(page, HORSE1, GREEN)
  await load(started, given('drawing.svg'))
  await expect(pictureCard(page)).toContainText('drawing.svgSVG, 1 frame')
  await load(started, fileIn(folder, 'cut.svg', readFileSync(given('drawing.svg')).subarray(0, 90)))
  await expect(page.getByRole('alert')).toContainText('cut.svg could not be used: it is damaged')

  const header = '424d 3a000000 00000000 36000000 28000000 01000000 01000000 0100 1800'
  const bmp = Buffer.from(`${header}${'00'.repeat(24)}ff000000`.replaceAll(' ', ''), 'hex')
  await load(started, fileIn(folder, 'paint.bmp', bmp))
  await expectColour(page, HORSE1, BLUE)
  server.close()
  expect(asked).toEqual([])
})

test('Mirror during a load goes to the picture that is coming', async ({ launch, folder }) => {
  const started = await launch('open', 'race')
  const { page } = started
  await openPicker(page)
  await load(started, fileIn(folder, 'huge.gif', hugeGif(100)))
  await expect(pictureCard(page)).toContainText('huge.gifLoading…')
  await page.getByLabel('Mirror').check()
  await expect(pictureCard(page)).toContainText('100 frames', { timeout: 60_000 })
  await expect(page.getByLabel('Mirror')).toBeChecked()
  await button(page, 'Back to the default').click()
  await expect(pictureCard(page)).toContainText('Knight')
  await expect(page.getByLabel('Mirror')).not.toBeChecked()
})

test('a dropped text file is refused, without asking which character it is for', async ({
  launch,
  folder,
}) => {
  const { page } = await launch('open', 'race')
  await drop(page, [400, 100], [fileIn(folder, 'notes.txt', 'Dear diary')])
  await expect(page.getByRole('alert')).toContainText(
    'notes.txt could not be used: it is not a picture',
  )
  await expect(page.getByRole('dialog')).toHaveCount(0)
})
