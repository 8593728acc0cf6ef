import { readFileSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { TOOLBAR_HEIGHT } from '../../renderer/services/host'
import { expectColour, fileIn, HORSE1, HORSE2, load } from '../pictures/driving'
import { GREEN, plainGif, RED } from '../pictures/pictures'
import { rowsOf, tickworld } from '../tickworld'
import { clickScene, expect, launchApp, root, scene, status } from './app'
import { axeViolations } from './axe'
import { test } from './site'
import { writePage } from './web-page'

const button = (page, name) => page.getByRole('button', { name, exact: true })
const position = (page) => page.getByTestId('position')
const RACE = ['race', '--seed', '7', '--set', 'dice=6,7', '--set', 'distance=200']
const isThere = (path) =>
  expect.poll(() => statSync(path, { throwIfNoEntry: false })?.size).toBeGreaterThan(0)

/** A double click by its time stamps, whose second half comes once the first has had its effect. */
async function doubleClick(target, settled) {
  const { x, y } = await target.boundingBox()
  const mouse = await target.page().context().newCDPSession(target.page())
  const began = Date.now() / 1000
  for (const clickCount of [1, 2]) {
    const click = {
      x: x + 20,
      y: y + 10,
      button: 'left',
      clickCount,
      timestamp: began + clickCount / 10,
    }
    for (const type of ['mousePressed', 'mouseReleased'])
      await mouse.send('Input.dispatchMouseEvent', { ...click, type })
    await settled()
  }
}

test('the launcher page is small, asks for nothing, and says what needs the desktop @long', async ({
  folder,
  site,
  visit,
}) => {
  expect(statSync(writePage(folder)).size).toBeLessThan(3e6)
  const { page, requests, menu } = await visit(`${site}/page.html`)
  await expect(page.getByRole('button', { name: /^Midpoint Study/ })).toContainText(
    'The desktop app makes a page for this',
  )
  expect(await axeViolations(page)).toEqual([])
  await doubleClick(page.getByRole('button', { name: /^Horse Race/ }), () =>
    expect(status(page)).toContainText('Click to start'),
  )
  await page.keyboard.press('Control+b')
  await expect(position(page)).toContainText('tick 0 of 0')
  await button(page, 'Menu').click()
  expect(await axeViolations(page)).toEqual([])
  await expect(
    page.getByRole('dialog').getByRole('button', { name: /Study|Program|Submissions/ }),
  ).toHaveCount(0)
  await doubleClick(button(page, 'Slower ( [ )'), () =>
    expect(page.getByRole('dialog')).toBeHidden(),
  )
  await expect(status(page)).toContainText('Click to start')
  await menu('About')
  await page.getByText('Licences', { exact: true }).click()
  await expect(page.locator('pre')).toContainText('konva')
  expect(requests).toEqual([`${site}/page.html`])
})

test('a link and an embed carry the run and its tick, and Back and reload keep the place @long', async ({
  folder,
  site,
  visit,
}) => {
  writePage(folder)
  const { page, menu } = await visit(`${site}/page.html#race?seed=7&dice=6,7&distance=200`, {
    permissions: ['clipboard-read', 'clipboard-write'],
  })
  const copied = () => page.evaluate(() => navigator.clipboard.readText())
  await clickScene(page, 300, 200)
  await expect(status(page)).toContainText('Horse 2 is the winner')
  await button(page, 'Workbench').click()
  await page.getByLabel('Timeline').fill('20')
  await menu('Trials')
  await expect(page.getByRole('textbox', { name: 'Distance' })).toHaveValue('200')
  await page.goBack()
  await expect(position(page)).toContainText('tick 20 of 46')
  await page.reload()
  await expect(position(page)).toContainText('tick 20 of 46')

  await page.getByRole('tab', { name: 'Share' }).click()
  await button(page, 'Copy link').click()
  await expect.poll(copied).toContain('#v2/race?seed=7&dice=6,7&distance=200&tick=20&run=')
  const link = await copied()
  await button(page, 'Copy embed').click()
  await expect.poll(copied).toContain('<iframe')
  writeFileSync(join(folder, 'lesson.html'), await copied())
  await page.goto(`${site}/lesson.html`)
  const frame = page.frameLocator('iframe')
  await expect(position(frame)).toContainText('tick 20 of 46')
  await button(frame, 'Play').click()
  await expect(status(frame)).toContainText('Horse 2 is the winner')

  await page.goto(link.slice(0, -8))
  await expect(page.getByRole('alert')).toContainText('cut short')
  await page.goto(`${site}/page.html#<img src=x onerror=alert(1)>`)
  await expect(page.getByRole('alert').last()).toContainText('could not be opened')
  await expect(page.getByRole('heading', { name: 'Tickworld' })).toBeVisible()
})

test('in a frame without storage it plays, takes a picture, runs trials, and says what is not kept @long', async ({
  folder,
  site,
  visit,
}) => {
  writePage(folder, RACE)
  writeFileSync(
    join(folder, 'lesson.html'),
    '<iframe sandbox="allow-scripts" src="page.html" width="1200" height="700"></iframe>',
  )
  const { page, chooseFiles } = await visit(`${site}/lesson.html`)
  const frame = page.frameLocator('iframe')
  await expect(frame.getByRole('alert')).toContainText('Save it before you close or reload')
  await scene(frame).click()
  await expect(status(frame)).toContainText('Horse 2 is the winner')
  await button(frame, 'Pictures').click()
  await load({ page: frame, chooseFiles }, fileIn(folder, 'green.gif', plainGif(GREEN)))
  await expect(frame.getByRole('alert').last()).toContainText('last only until it is closed')
  await expect(button(frame, 'green.gif')).toBeVisible()
  await button(frame, 'All simulations').click()
  await frame.getByRole('button', { name: /^Trials/ }).click()
  await button(frame, 'Run 100').click()
  await expect(frame.getByTestId('trials-status')).toContainText('Ran 100 trials')
  await button(frame, 'Back').click()
  await expect(frame.getByRole('heading', { name: 'Tickworld' })).toBeVisible()
})

test('the desktop saves a page with its pictures, which saves runs and pages in turn @long', async ({
  folder,
  visit,
}) => {
  const hostile = fileIn(folder, '<!--<script>$&.gif', plainGif(GREEN))
  const desktop = await launchApp(
    ['open', ...RACE, '--sprite', `horse1=${hostile}`],
    join(folder, 'desktop'),
  )
  await desktop.chooseSavePath(join(folder, 'first.html'))
  await scene(desktop.page).waitFor()
  await desktop.menu('Save as Web Page')
  await isThere(join(folder, 'first.html'))
  await desktop.app.close()

  const web = await visit(pathToFileURL(join(folder, 'first.html')).href)
  const { page, menu, chooseFiles } = web
  await expectColour(page, HORSE1, GREEN)
  await button(page, 'Pictures').click()
  await button(page, 'Horse 2').click()
  await load(web, fileIn(folder, 'red.gif', plainGif(RED)))
  await expectColour(page, HORSE2, RED)
  await page.reload()
  await expectColour(page, HORSE2, RED)
  await clickScene(page, 300, 200)
  await expect(status(page)).toContainText('Horse 2 is the winner')
  for (const [item, name] of [
    ['Save Run', 'race-7.tickworld'],
    ['Export Ticks', 'race-7.csv'],
    ['Export Scene', 'race.png'],
    ['Export Run as GIF', 'race.gif'],
    ['Save as Web Page', 'race-7.html'],
  ]) {
    await menu(item)
    await isThere(join(folder, name))
  }
  expect(rowsOf(tickworld('replay', join(folder, 'race-7.tickworld')).stdout)).toMatchObject([
    { winner: '2', ticks: '46' },
  ])
  expect(rowsOf(readFileSync(join(folder, 'race-7.csv'), 'utf8'))).toHaveLength(47)

  await page.evaluate(() => localStorage.clear())
  await page.goto(pathToFileURL(join(folder, 'race-7.html')).href)
  await expect(position(page)).toContainText('tick 0 of 46')
  await expectColour(page, HORSE1, GREEN)
  await expectColour(page, HORSE2, RED)
  await chooseFiles(join(root, 'tests/fixtures/runs-v1/sheep.tickworld'))
  await menu('Open Run')
  await expect(page.getByRole('region', { name: 'Replay' })).toContainText('sheep.tickworld')
})

test('single midpoint trials outlast a reload, and are exported and deleted @long', async ({
  folder,
  launch,
}) => {
  const sets = ['a=100,100', 'b=300,500', 'showMs=50', 'feedbackMs=0'].flatMap((set) => [
    '--set',
    set,
  ])
  const { page, resize, chooseSavePath } = await launch('open', 'midpoint', ...sets)
  await resize(800, 600 + TOOLBAR_HEIGHT)
  await clickScene(page, 400, 300)
  await expect(status(page)).toContainText('Click where')
  await clickScene(page, 230, 340)
  await expect(status(page)).toContainText('50.0 px')
  await page.reload()
  await button(page, 'Results').click()
  await chooseSavePath(join(folder, 'trials.csv'))
  await button(page, 'Export CSV…').click()
  await isThere(join(folder, 'trials.csv'))
  expect(rowsOf(readFileSync(join(folder, 'trials.csv'), 'utf8'))).toMatchObject([
    { error_px: '50' },
  ])
  await button(page, 'Delete all…').click()
  await page
    .getByRole('dialog')
    .getByRole('button', { name: /^Delete/ })
    .click()
  await expect(page.getByText('No trials yet')).toBeVisible()
})

test('fingers steer the chase, quick taps do not zoom, and the workbench fits 360 px @long', async ({
  folder,
  visit,
}) => {
  const address = pathToFileURL(writePage(folder)).href
  const { page } = await visit(`${address}#chase`, {
    viewport: { width: 360, height: 700 },
    hasTouch: true,
    isMobile: true,
  })
  const outside = () =>
    page
      .locator('button, input, select')
      .evaluateAll((controls) =>
        controls
          .filter(
            (one) =>
              one.getBoundingClientRect().right > 360.5 || one.getBoundingClientRect().left < 0,
          )
          .map((one) => one.outerHTML),
      )
  for (const name of ['Steer left', 'Drop a bomb from the bird', 'Plant new trees', 'Workbench'])
    await button(page, name).tap()
  await page.getByRole('tab', { name: 'Inputs' }).tap()
  await expect(page.getByRole('listitem')).toHaveCount(3)
  for (const name of ['State', 'Parameters', 'Share']) {
    await page.getByRole('tab', { name }).tap()
    expect(await outside()).toEqual([])
  }
  await page.goto(`${address}#trials`)
  await button(page, 'Run 100').tap()
  await expect(page.getByTestId('trials-status')).toContainText('Ran 100 trials')
  expect(await outside()).toEqual([])

  await page.goto(`${address}#balloon`)
  await expect(status(page)).toContainText('Click to start')
  const { x, y } = await scene(page).boundingBox()
  const touch = await page.context().newCDPSession(page)
  for (let pair = 0; pair < 3; pair++)
    await touch.send('Input.synthesizeTapGesture', { x: x + 180, y: y + 130, tapCount: 2 })
  expect(await page.evaluate(() => visualViewport.scale)).toBe(1)
  await button(page, 'Workbench').tap()
  await page.getByRole('tab', { name: 'Inputs' }).tap()
  await expect(page.getByRole('listitem')).toHaveCount(6)
})
