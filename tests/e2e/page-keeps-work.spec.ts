import { copyFileSync, existsSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, scene, status } from './app'
import { test } from './site'
import { writePage } from './web-page'

const button = (page, name) => page.getByRole('button', { name, exact: true })
const field = (page, name) => page.getByRole('textbox', { name, exact: true })
const launcher = (page) => page.getByRole('heading', { name: 'Tickworld' })
const trialsStatus = (page) => page.getByTestId('trials-status')
const RACE = 'race?seed=7&dice=6,7&distance=200'
/**
 * Playwright switches off the storage that Chromium gives to another site's frame. This list of
 * features to switch off takes the place of Playwright's own.
 */
const WITH_FRAME_STORAGE = {
  args: [
    '--disable-features=HttpsUpgrades,MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,PaintHolding',
  ],
}

/** A course page with a text box and these frames. It is on another site than the frames are. */
function writeLesson(folder, site, frames, name = 'lesson.html') {
  const tags = frames.map(
    ([link, more = '']) =>
      `<iframe src="${site}/page.html#${link}" width="1100" height="640" ${more}></iframe>`,
  )
  writeFileSync(join(folder, name), `<input aria-label="Notes" autofocus>${tags.join('')}`)
  return `${site.replace('127.0.0.1', 'localhost')}/${name}`
}

async function openParameters(page) {
  await button(page, 'Workbench').click()
  await page.getByRole('tab', { name: 'Parameters' }).click()
}

test('two embeds leave the focus alone, and each has its own Back and keeps its own run @long', async ({
  folder,
  site,
  visit,
}) => {
  writePage(folder)
  const { page } = await visit(writeLesson(folder, site, [[RACE], [RACE]]), WITH_FRAME_STORAGE)
  const [first, second] = [0, 1].map((index) => page.frameLocator('iframe').nth(index))
  for (const frame of [first, second]) await expect(status(frame)).toContainText('Click to start')
  await page.keyboard.type('abc')
  await expect(field(page, 'Notes')).toHaveValue('abc')
  expect(await page.evaluate(() => scrollY)).toBe(0)

  await scene(first).click()
  await expect(status(first)).toContainText('Horse 2 is the winner')
  for (const frame of [first, second]) await button(frame, 'All simulations').click()
  // Back is now where that button was, and a click this soon would be taken for a double click.
  await page.waitForTimeout(500)
  await button(first, 'Back').click()
  await expect(status(first)).toContainText('Horse 2 is the winner')
  await expect(scene(first)).toBeFocused()
  await expect(launcher(second)).toBeVisible()

  await page.reload()
  await expect(status(first)).toContainText('Horse 2 is the winner')
  await button(second, 'Back').click()
  await expect(status(second)).toContainText('Click to start')

  const [, , frame] = page.frames()
  await scene(second).click()
  await expect(status(second)).toContainText('Horse 2 is the winner')
  await Promise.all([page.waitForEvent('framenavigated'), frame.evaluate(() => location.reload())])
  await expect(status(second)).toContainText('Horse 2 is the winner')

  await page.goto(writeLesson(folder, site, [['sheep']], 'other.html'))
  await expect(first.getByRole('banner')).toContainText('Cheap Sheep')
})

test('a frame does not claim to have saved a file', async ({ folder, site, visit }) => {
  writePage(folder)
  const blocked = 'sandbox="allow-scripts allow-same-origin"'
  const { page } = await visit(writeLesson(folder, site, [[`${RACE}&tick=1`, blocked]]))
  const frame = page.frameLocator('iframe')
  await frame.getByRole('tab', { name: 'Share' }).click()
  for (const [label, name] of [
    ['Save run', 'race-7.tickworld'],
    ['Ticks as CSV', 'race-7.csv'],
  ]) {
    await button(frame, label).click()
    await expect(frame.getByText(`asked to download ${name}`)).toBeVisible()
    expect(await frame.getByText(/^Saved/).count()).toBe(0)
    expect(existsSync(join(folder, name))).toBe(false)
  }
})

for (const isFramed of [false, true])
  test(`a reload keeps the settings and results of Trials${isFramed ? ' in a frame' : ''} @long`, async ({
    folder,
    site,
    visit,
  }) => {
    writePage(folder)
    const { page } = await visit(
      isFramed ? writeLesson(folder, site, [['trials']]) : `${site}/page.html#trials`,
      WITH_FRAME_STORAGE,
    )
    const trials = isFramed ? page.frameLocator('iframe') : page
    const experiment = () => trials.locator('.experiment').textContent()
    await field(trials, 'Distance').fill('77')
    await button(trials, 'Run 100').click()
    await expect(trialsStatus(trials)).toContainText('Ran 100 trials')
    await trials.getByLabel('Column').selectOption('winner')
    const [repeated, seed] = [await experiment(), await field(trials, 'Seed').inputValue()]
    await trials.getByRole('tab', { name: 'Sweep' }).click()
    await button(trials, 'Run 1').click()
    await expect(trialsStatus(trials)).toContainText('Ran')
    const swept = await trialsStatus(trials).textContent()
    await field(trials, 'Count').fill('4321')

    await page.reload()
    await expect(trialsStatus(trials)).toHaveText(swept)
    await expect(field(trials, 'Count')).toHaveValue('4,321')
    await trials.getByRole('tab', { name: 'Repeat' }).click()
    await expect(field(trials, 'Distance')).toHaveValue('77')
    await expect(field(trials, 'Seed')).toHaveValue(seed)
    await expect.poll(experiment).toBe(repeated)

    await field(trials, 'Count').fill('1,000,000,000')
    await button(trials, 'Run').click()
    await expect(trialsStatus(trials)).toContainText('Running')
    await page.reload()
    await expect(trialsStatus(trials)).toContainText('Cancelled after')
  })

test('a midpoint answer is kept, wherever in its trial the page is left @long', async ({
  folder,
  site,
  visit,
}) => {
  writePage(folder)
  const address = `${site}/page.html#midpoint?a=100,100&b=300,500&showMs=50&feedbackMs=10000`
  const { page } = await visit(address)
  const stored = () =>
    page.evaluate(() =>
      Object.values(localStorage)
        .flatMap((text) => text.trim().split('\n'))
        .map((line) => JSON.parse(line))
        .toSorted((one, other) => one.time.localeCompare(other.time))
        .map(({ click, flaws }) => [click !== null, flaws.includes('interrupted')]),
    )
  const ways = [
    () => page.reload(),
    async () => {
      await button(page, 'All simulations').dispatchEvent('click')
      await button(page, 'Back').click()
    },
    async () => {
      await page.goto('about:blank')
      await page.goBack()
    },
  ]
  const expected = []
  for (const isAnswered of [true, false])
    for (const leave of isAnswered ? ways : ways.slice(0, 2)) {
      await page.goto('about:blank')
      await page.goto(address)
      await scene(page).click()
      await expect(status(page)).toContainText('Click where')
      if (isAnswered) await scene(page).click()
      await leave()
      if (!isAnswered) await scene(page).click()
      await expect(status(page)).toContainText('px from the midpoint')
      expected.push([true, !isAnswered])
      await expect.poll(stored).toEqual(expected)
    }
})

test('a page that is saved from a page has the changed dice, also in place of the first @long', async ({
  folder,
  site,
  visit,
}) => {
  writePage(folder, ['race', '--seed', '2', '--set', 'dice=6,7', '--set', 'distance=30'])
  const { page, menu, chooseSavePath } = await visit(`${site}/page.html`)
  const other = await page.context().newPage()
  await other.goto(`${site}/page.html`)
  await openParameters(other)
  await page.bringToFront()
  await scene(page).click()
  await expect(status(page)).toContainText('winner')
  await openParameters(page)
  await field(page, 'Dice').fill('4,9')
  await chooseSavePath(join(folder, 'saved.html'))
  await menu('Save as Web Page')
  await expect.poll(() => existsSync(join(folder, 'saved.html'))).toBe(true)
  await page.goto(`${site}/saved.html`)
  await page.getByRole('tab', { name: 'Parameters' }).click()
  await expect(field(page, 'Dice')).toHaveValue(/^4, ?9$/)

  copyFileSync(join(folder, 'saved.html'), join(folder, 'page.html'))
  await other.bringToFront()
  await other.reload()
  await other.getByRole('tab', { name: 'Parameters' }).click()
  await expect(field(other, 'Dice')).toHaveValue(/^4, ?9$/)
})

test('a copied link opens after a mail program has changed it, and says when it is cut or edited @long', async ({
  folder,
  site,
  visit,
}) => {
  writePage(folder, ['sheep'])
  const { page, menu } = await visit(`${site}/page.html#${RACE}&tick=5`, {
    permissions: ['clipboard-read', 'clipboard-write'],
  })
  await scene(page).waitFor()
  await menu('Copy Link')
  await expect(page.getByText('The link is copied.')).toBeVisible()
  const link = await page.evaluate(() => navigator.clipboard.readText())
  const open = (address) => page.goto('about:blank').then(() => page.goto(address))

  await open(`${link.replaceAll('&', '&amp;')}?utm_source=mail&fbclid=IwAR0`)
  await expect(page.getByTestId('position')).toContainText('tick 5 of 5')
  await expect(page.getByRole('alert')).toHaveCount(0)
  for (const end of ['#', '#v', '/race', 'dice=6,7']) {
    await open(link.slice(0, link.indexOf(end) + end.length))
    await expect(page.getByRole('alert')).toContainText('cut short')
  }
  await open(link.replace('tick=5', 'tick=6'))
  await expect(page.getByRole('alert')).toContainText('changed after it was copied')
  await expect(page.getByTestId('position')).toContainText('tick 6 of 6')
})

test('two fingers zoom in on the scene', async ({ folder, site, visit }) => {
  writePage(folder)
  const { page } = await visit(`${site}/page.html#chase`, {
    viewport: { width: 360, height: 700 },
    hasTouch: true,
    isMobile: true,
  })
  await scene(page).locator('canvas').first().waitFor()
  const { x, y, width, height } = await scene(page).boundingBox()
  const touch = await page.context().newCDPSession(page)
  const fingers = (apart) =>
    [-apart, apart].map((offset, id) => ({ id, x: x + width / 2 + offset, y: y + height / 2 }))
  await touch.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: fingers(20) })
  for (let apart = 30; apart <= 100; apart += 10)
    await touch.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: fingers(apart) })
  await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] })
  await expect.poll(() => page.evaluate(() => visualViewport.scale)).toBeGreaterThan(1.5)
})
