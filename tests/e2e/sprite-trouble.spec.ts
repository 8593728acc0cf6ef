import { cpSync, readdirSync, readFileSync, truncateSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import {
  button,
  decode,
  drop,
  expectColour,
  fileIn,
  HORSE1,
  load,
  openPicker,
  pictureCard,
} from '../pictures/driving'
import {
  BLUE,
  fixture,
  fixturePath,
  gif,
  GREEN,
  hugeGif,
  plainGif,
  RED,
  WHITE,
} from '../pictures/pictures'
import { expect, startAgain, test } from './app'
import { axeViolations } from './axe'

async function expectAlert(page, text) {
  await expect(page.getByRole('alert')).toContainText(text)
  await button(page, 'Dismiss').click()
}

test('a bad file is named with its cause, and the old sprite stays @long', async ({
  launch,
  folder,
}) => {
  const started = await launch('open', 'race')
  const { page } = started
  await openPicker(page)
  await load(started, fileIn(folder, 'good.gif', plainGif(RED)))
  await expectColour(page, HORSE1, RED)

  const vast = Buffer.from(fixture('quarters.png'))
  vast.writeUInt32BE(2_000_000, 16)
  vast.writeUInt32BE(100, 20)
  for (const [name, bytes, cause] of [
    ['empty.gif', '', 'it is empty'],
    ['<b>notes.png', 'Buy oats.', 'it is not a picture'],
    ['saved.gif', '<!DOCTYPE html><title>Horse</title>', 'it is a web page'],
    ['IMG_1.JPG', fixture('quarters.heic'), 'HEIC pictures are not supported'],
    ['half.png', fixture('quarters.png').subarray(0, 70), 'it is damaged or cut short'],
    ['long.gif', plainGif(...Array(2001).fill(BLUE)), 'it has 2001 frames, past the limit of 2000'],
    ['vast.png', vast, 'it is 2000000 × 100, past the limit of 120 megapixels'],
  ]) {
    await load(started, fileIn(folder, name, bytes))
    await expectAlert(page, `${String(name)} could not be used: ${String(cause)}`)
  }

  const heavy = fileIn(folder, 'heavy.gif', plainGif(BLUE))
  truncateSync(heavy, 100e6 + 1)
  await load(started, heavy)
  await expectAlert(page, 'heavy.gif could not be read: it is larger than the limit of 100 MB.')
  await drop(page, HORSE1, [heavy])
  await expectAlert(page, 'heavy.gif could not be read: it is larger than the limit of 100 MB.')
  await load(started, join(folder, 'gone.gif'))
  await expectAlert(page, 'gone.gif could not be read')
  await drop(page, HORSE1, [join(folder, 'data')])
  await expectAlert(page, 'data could not be opened: it holds no Python, Racket or Processing')

  await expectColour(page, HORSE1, RED)
  expect(readdirSync(join(folder, 'data/sprites'))).toHaveLength(1)

  await load(started, fileIn(folder, 'cut.gif', plainGif(GREEN, BLUE, RED).subarray(0, -5)))
  await expectAlert(page, 'cut.gif is cut short. It plays the 2 frames that it has.')
  await expectColour(page, HORSE1, GREEN)
})

test('a long load shows its progress, and can be cancelled', async ({ launch, folder }) => {
  const started = await launch('open', 'race')
  const { page } = started
  await openPicker(page)
  await load(started, fileIn(folder, 'huge.gif', hugeGif(2000)))
  await expect(page.getByRole('progressbar', { name: 'Loading huge.gif' })).toHaveAttribute(
    'max',
    '2000',
  )
  await button(page, 'Cancel').click()
  await expect(page.getByRole('progressbar')).toHaveCount(0)
  await expect(pictureCard(page)).toContainText('Knight')
  await expect(page.getByRole('alert')).toHaveCount(0)
  await button(page, 'Close the panel').click()
  await expect.poll(() => page.workers().length).toBe(0)
})

test('several files show their progress, and each size loses its own background @long', async ({
  launch,
  folder,
}) => {
  const started = await launch('open', 'race')
  const { page } = started
  async function loadAll(...paths) {
    await started.chooseFiles(...paths)
    await button(page, 'Load a picture…').click()
  }
  await openPicker(page)
  await loadAll(...Array.from({ length: 200 }, (_, at) => fileIn(folder, `${at}.gif`, hugeGif(1))))
  await expect(page.getByRole('progressbar', { name: 'Loading 200 pictures' })).toHaveAttribute(
    'value',
    /^[1-9]/,
  )
  await button(page, 'Cancel').click()
  await expect(page.getByRole('progressbar')).toHaveCount(0)
  await expect(pictureCard(page)).toContainText('Knight')
  await expect(page.getByRole('alert')).toHaveCount(0)

  // A red square on white.
  function onWhite(side) {
    const isInside = (at) => Math.abs(at - side / 2) < side / 5
    const rows = Array.from({ length: side }, (_row, y) =>
      Array.from({ length: side }, (_cell, x) => (isInside(x) && isInside(y) ? RED : WHITE)),
    )
    return fileIn(folder, `horse${side}.gif`, gif(side, side, [{ rows }]))
  }
  const colours = () =>
    page.locator('[data-slot=horse1] canvas').evaluate((canvas) => {
      const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height)
      const pixels = new Set(new Uint32Array(data.buffer))
      return { red: pixels.has(0xff0000ff), white: pixels.has(0xffffffff) }
    })
  await loadAll(onWhite(100), onWhite(140))
  await expect(pictureCard(page)).toContainText('140 × 140, 2 frames')
  await expect.poll(colours).toEqual({ red: true, white: true })
  const [stored] = readdirSync(join(folder, 'data/sprites'))
  const bytes = readFileSync(join(folder, 'data/sprites', stored))
  // At its own size, and shrunk, which blurs the smaller picture's edge.
  for (const side of [140, 9]) {
    const { frames } = await decode(page, bytes, side, side, { clearBackground: true })
    const hasWhite = ({ rgba }) =>
      rgba.some((green, at) => at % 4 === 1 && green > 240 && rgba[at + 2] > 0)
    expect(frames.map(hasWhite)).toEqual([false, false])
  }
  await page.getByLabel('Transparent background').check()
  await expect.poll(colours).toEqual({ red: true, white: false })
})

test('stored pictures of version 1 open, and a damaged copy falls back and says so', async ({
  launch,
  folder,
}) => {
  cpSync(fixturePath('data-v1'), join(folder, 'data'), { recursive: true })
  const first = await launch('open', 'race')
  await expectColour(first.page, HORSE1, RED)
  await first.app.close()

  const copy = join(folder, 'data/sprites', readdirSync(join(folder, 'data/sprites'))[0])
  const original = fileIn(folder, 'red.gif', readFileSync(copy))
  writeFileSync(copy, plainGif(BLUE))
  const second = await launch('open', 'race')
  const { page } = second
  await expectAlert(
    page,
    'The stored copy of red.gif is damaged. Horse 1 shows the default picture.',
  )
  await openPicker(page)
  await expect(pictureCard(page)).toContainText('Knight')
  await button(page, 'Damaged red.gif').waitFor()
  expect(await axeViolations(page)).toEqual([])

  await load(second, original)
  await expectColour(page, HORSE1, RED)
  await button(page, 'red.gif').waitFor()
})

test('a --sprite file that fails only in decoding is named on standard error', async ({
  launch,
  folder,
}) => {
  const { child } = await launch()
  let complaints = ''
  child.stderr.on('data', (chunk) => (complaints += chunk))
  fileIn(folder, 'half.png', fixture('quarters.png').subarray(0, 70))
  startAgain(folder, 'open', 'race', '--sprite', 'horse1=half.png')
  await expect.poll(() => complaints).toContain('tickworld: half.png could not be used')
})
