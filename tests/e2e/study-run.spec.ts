import { appendFileSync, readdirSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import {
  answerAt,
  answerQuestions,
  begin,
  button,
  dataFolder,
  inWindow,
  keepStudy,
  onDisk,
  openStudy,
  phase,
  playBlock,
  presentTrial,
  QUICK,
  ring,
  startSession,
  tab,
} from '../study/drive'
import { expect, test } from './app'
import { axeViolations } from './axe'

const listOf = (count) =>
  Array.from({ length: count }, (_, at) => ({
    x1: 300 - at,
    y1: 300,
    x2: 500 + at,
    y2: 300,
    condition: `c${at + 1}`,
  }))
const valid = (trials) => trials.filter(({ flaws }) => flaws.length === 0)

test('the default study starts in one click, in full screen, and Escape leads out', async ({
  launch,
}) => {
  const page = await openStudy(await launch())
  await button(page, 'Start').waitFor()
  expect(await axeViolations(page)).toEqual([])
  await button(page, 'Start').click()
  await begin(page)
  await expect(page.getByRole('heading')).toHaveText('Practice trial 1 of 4')
  expect(await axeViolations(page)).toEqual([])
  await page.keyboard.press('Escape')
  await expect(page.getByRole('heading')).toHaveText('Paused')
  expect(await axeViolations(page)).toEqual([])
  await button(page, 'Leave the study').click()
  await expect(page.getByText('Practice trial 1 of 4 is next')).toBeVisible()
  await page.waitForFunction(() => innerWidth < screen.width)
})

test('a calibrated session runs through practice and a break, and a repeated ID is noticed', async ({
  launch,
  folder,
}) => {
  keepStudy(folder, {
    ...QUICK,
    list: listOf(2),
    practiceTrials: 1,
    breakEvery: 1,
    feedback: 'practice',
    feedbackMs: 100,
  })
  const page = await openStudy(await launch())
  await tab(page, 'Calibrate')
  await page.getByLabel('Card width').fill('428')
  await page.getByLabel('Viewing distance').fill('60 cm')
  await button(page, 'Use this calibration').click()
  await expect(page.getByRole('status')).toContainText('5.00 screen pixels to the millimetre')
  expect(await axeViolations(page)).toEqual([])
  await tab(page, 'Run')
  await startSession(page, ' 007 ')
  for (const [title, goOn] of [
    ['The practice is over', 'Continue'],
    ['Take a break', 'Continue'],
    ['Thank you', 'Finish'],
  ]) {
    await playBlock(page, 405, 290)
    await expect(page.getByRole('heading')).toHaveText(title)
    await button(page, goOn).click()
  }
  const trials = valid(onDisk(folder).trials)
  expect(trials.map(({ block, practice, feedback }) => [block, practice, feedback])).toEqual([
    [0, true, true],
    [1, false, false],
    [2, false, false],
  ])
  for (const trial of trials) {
    expect(trial).toMatchObject({
      participant: '007',
      click: { x: 405, y: 290 },
      viewingMm: 600,
      plannedMs: 50,
    })
    expect(trial.mmPerPx).toBeCloseTo(trial.scale / 5, 9)
    expect(Math.hypot(trial.start.x - 400, trial.start.y - 570)).toBeLessThan(1)
    expect(Math.abs(trial.shownMs - 50)).toBeLessThanOrEqual(25)
    expect(trial.rtMs).toBeGreaterThan(0)
    for (const ms of [trial.rtMs, trial.shownMs, trial.frameMs, trial.longestFrameMs])
      expect(String(ms)).toMatch(/^\d+(\.\d)?$/)
  }
  await page.getByLabel('Participant ID').fill('00 7')
  await button(page, 'Start').click()
  await expect(page.getByRole('alert')).toContainText('007 has taken part before')
  expect(onDisk(folder).sessions).toHaveLength(1)
})

test('a calibration holds under zoom, and not on a denser screen, or one that cannot be told', async ({
  launch,
  folder,
}) => {
  keepStudy(folder, { ...QUICK, list: listOf(4) })
  const started = await launch()
  const page = await openStudy(started)
  await tab(page, 'Calibrate')
  await button(page, 'Use this calibration').click()
  await tab(page, 'Run')
  await startSession(page, 'mover')
  await presentTrial(page)
  const box = () => page.locator('.trial-scene').boundingBox()
  const { height } = await box()
  await (await started.app.browserWindow(page)).evaluate((w) => w.webContents.setZoomFactor(1.5))
  await expect.poll(async () => (await box()).height).toBeLessThan(height)
  await presentTrial(page)
  await started.app.evaluate(({ screen }) => {
    screen.getDisplayMatching = () => ({ ...screen.getPrimaryDisplay(), scaleFactor: 2 })
  })
  await presentTrial(page)
  await started.app.evaluate(({ app, screen }) => {
    const display = screen.getPrimaryDisplay()
    app.commandLine.appendSwitch('ozone-platform', 'wayland')
    screen.getDisplayMatching = () => display
    screen.getAllDisplays = () => [display, { ...display, id: display.id + 1 }]
  })
  await presentTrial(page)
  const [plain, zoomed, moved, untold] = onDisk(folder).trials
  expect(untold.mmPerPx).toBeNull()
  expect([plain.mmPerPx > 0, zoomed.pixelRatio, moved.mmPerPx]).toEqual([true, 1.5, null])
  expect(zoomed.mmPerPx).toBeCloseTo(plain.mmPerPx, 4)
})

test('the dots are on the canvas only while they show, on the page’s own background', async ({
  launch,
  folder,
}) => {
  keepStudy(folder, { ...QUICK, list: listOf(1), showMs: 2000 })
  const page = await openStudy(await launch())
  await startSession(page, 'watcher')
  const atDot = () =>
    page.locator('canvas').evaluate((canvas) => {
      const at = (300 * canvas.width) / 800
      return `rgb(${canvas.getContext('2d').getImageData(at, at, 1, 1).data.slice(0, 3).join(', ')})`
    })
  await expect(page.locator('.session')).toHaveCSS('background-color', await atDot())
  const ground = await atDot()
  await ring(page).click()
  await phase(page, 'showing').waitFor()
  expect(await atDot()).toBe('rgb(184, 134, 11)')
  await phase(page, 'answering').waitFor()
  expect(await atDot()).toBe(ground)
})

test('the pointer cannot be parked, and only a fresh press is an answer @long', async ({
  launch,
  folder,
}) => {
  keepStudy(folder, { ...QUICK, list: listOf(2), showMs: 2500, shuffle: false })
  const page = await openStudy(await launch())
  await startSession(page, 'parker')
  await ring(page).click()
  await expect(phase(page, 'showing')).toHaveCSS('cursor', 'none')
  await expect(page.locator('button:visible, progress:visible, h1:visible')).toHaveCount(0)
  await page.mouse.move(...(await inWindow(page, 400, 300)))
  await page.mouse.down()
  await phase(page, 'answering').waitFor()
  await page.mouse.up()
  await page.mouse.click(500, 500, { button: 'right' })
  expect(onDisk(folder).trials).toEqual([])
  await answerAt(page, 400, 300)
  await expect(page.getByRole('alert')).toContainText('the pointer left its place')
  const [trial] = onDisk(folder).trials
  expect(trial).toMatchObject({ earlyClicks: 1, start: { x: 400, y: 300 } })
  expect(trial.flaws).toContain('pointer_moved')
})

test('a disturbed trial is kept with its reason, and comes again later in the block @long', async ({
  launch,
  folder,
}) => {
  keepStudy(folder, { ...QUICK, list: listOf(4), blankMs: 50, showMs: 300, shuffle: false })
  const started = await launch()
  const page = await openStudy(started)
  const window = await started.app.browserWindow(page)
  await startSession(page, 'disturbed')

  await ring(page).click()
  await phase(page, 'answering').waitFor()
  for (const one of [await started.app.browserWindow(started.page), window])
    await expect.poll(() => one.evaluate((w) => (w.focus(), w.isFocused()))).toBe(true)
  await answerAt(page, 400, 300)

  await page.evaluate(() => {
    new MutationObserver((_changes, observer) => {
      if (!document.querySelector('[data-phase="showing"]')) return
      observer.disconnect()
      for (const end = performance.now() + 200; performance.now() < end;);
    }).observe(document.body, { attributes: true, subtree: true })
  })
  await presentTrial(page)

  await ring(page).click()
  await phase(page, 'answering').waitFor()
  await page.keyboard.press('Escape')
  await button(page, 'Continue').click()

  await ring(page).click()
  await phase(page, 'answering').waitFor()
  await window.evaluate((w) => w.setFullScreen(false))
  await page.waitForFunction(() => innerWidth < screen.width)
  await answerAt(page, 400, 300)

  await playBlock(page)
  const { trials } = onDisk(folder)
  const reasons = ['focus_lost', 'frame_gap', 'interrupted', 'resized']
  reasons.forEach((reason, at) => expect(trials[at].flaws).toContain(reason))
  expect(
    trials
      .slice(0, 8)
      .map(({ item, attempt }) => `${item}.${attempt}`)
      .join(' '),
  ).toBe('1.1 2.1 3.1 4.1 1.2 2.2 3.2 4.2')
})

test('a session can be played by keyboard alone', async ({ launch, folder }) => {
  keepStudy(folder, { ...QUICK, list: listOf(1) })
  const page = await openStudy(await launch())
  await page.getByLabel('Participant ID').press('Enter')
  for (const name of ['Begin', 'Start the trial']) {
    await expect(button(page, name)).toBeFocused()
    await page.keyboard.press('Enter')
  }
  await phase(page, 'answering').waitFor()
  // The first Enter is a slip, with nothing aimed yet.
  for (const key of ['Enter', 'ArrowUp', 'ArrowUp', 'ArrowLeft', 'Enter'])
    await page.keyboard.press(key)
  await page.locator('.session h1').waitFor()
  expect(onDisk(folder).trials[0]).toMatchObject({
    device: 'keyboard',
    start: { x: 400, y: 570 },
    click: { x: 398, y: 566 },
  })
})

test('a folder that cannot be written stops the study, and the trial is saved elsewhere', async ({
  launch,
  folder,
}) => {
  keepStudy(folder, { ...QUICK, list: listOf(4) })
  const started = await launch()
  const page = await openStudy(started)
  await startSession(page, 'unlucky')
  await presentTrial(page)
  // Permissions do not stop root, and a file in the folder's place stops everyone.
  renameSync(dataFolder(folder), join(folder, 'aside'))
  writeFileSync(dataFolder(folder), '')
  await presentTrial(page, 410, 310)
  await expect(page.getByRole('heading')).toHaveText('The study has stopped')
  await expect(page.getByRole('alert')).toContainText('could not be saved')
  expect(await axeViolations(page)).toEqual([])

  await answerQuestions(started, 0)
  await (await started.app.browserWindow(page)).evaluate((w) => w.close())
  await expect
    .poll(() => started.app.evaluate(() => globalThis.asked?.[0]))
    .toContain('not saved anywhere')
  await started.chooseSavePath(join(folder, 'rescued.jsonl'))
  await button(page, 'Save elsewhere…').click()
  await expect(page.getByRole('status')).toContainText('rescued.jsonl')

  rmSync(dataFolder(folder))
  renameSync(join(folder, 'aside'), dataFolder(folder))
  appendFileSync(join(dataFolder(folder), readdirSync(dataFolder(folder))[0]), '{"format":"tickw')
  await button(page, 'Leave the study').click()
  await tab(page, 'Results')
  await started.chooseFiles(join(folder, 'rescued.jsonl'))
  await button(page, 'Import data…').click()
  await expect(page.getByText('Added 1 trial. Already here: 1.')).toBeVisible()
  expect(onDisk(folder).trials.map(({ click }) => click.x)).toEqual([400, 410])
})
