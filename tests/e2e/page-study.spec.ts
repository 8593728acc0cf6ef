import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { zipSync } from 'fflate'
import { DEFAULT_STUDY } from '../../renderer/study/core/study'
import { writeStudyFile } from '../../renderer/study/core/study-file'
import {
  begin,
  button,
  inWindow,
  keepStudy,
  openStudy,
  phase,
  playBlock,
  presentTrial,
  QUICK,
  ring,
  tab,
} from '../study/drive'
import { rowsOf, tickworld } from '../tickworld'
import { expect, launchApp, test } from './app'
import { axeViolations } from './axe'
import { browse, writePage } from './web-page'

const STUDY = {
  ...DEFAULT_STUDY,
  ...QUICK,
  name: 'Simulated </script>',
  showMs: [400],
  separations: [200],
  angles: [0],
  seed: 5,
  consent: 'Nothing will hurt.',
  questions: [{ column: 'age', text: 'How old are you?' }],
  groups: [{ name: 'A' }, { name: 'B' }],
  closing: 'That was all.',
}

function openPage(folder, study, link, options) {
  writeFileSync(join(folder, 'study.json'), writeStudyFile(study))
  const file = writePage(folder, [join(folder, 'study.json')])
  return browse(pathToFileURL(file).href + link, folder, options)
}

async function consent(page) {
  await button(page, 'Start').click()
  await button(page, 'Agree').click()
  await page.getByLabel('How old are you?').fill('21')
  await button(page, 'Continue').click()
}

async function handIn({ page, chooseSavePath }, file) {
  await chooseSavePath(file)
  await button(page, 'Save a file to submit…').click()
  await expect.poll(() => existsSync(file)).toBe(true)
  return rowsOf(tickworld('study', 'export', file).stdout)
}

/** What the clock, the screen or chance decides. */
const MEASURED =
  /^(trial|attempt|time|session|trial_id|host|rt_ms|achieved_ms|frames|(longest_)?frame_ms|refresh_hz|missed_frames|scale|start_[xy])$/

test('a page resumes, and its file gives the desktop’s exports @long', async ({ folder }) => {
  test.slow()
  const desktop = await (async () => {
    keepStudy(join(folder, 'lab'), STUDY)
    return launchApp([], join(folder, 'lab', 'data'))
  })()
  const lab = await openStudy(desktop)
  await lab.getByLabel('Participant ID').fill('007')
  await lab.getByLabel('Group').selectOption('B')
  await consent(lab)
  await begin(lab)
  const viewport = await lab.evaluate(() => ({ width: innerWidth, height: innerHeight }))
  await playBlock(lab)
  await button(lab, 'Finish').click()

  const home = await openPage(folder, STUDY, '?id=007&group=b', { viewport })
  const { page } = home
  await expect(page.getByText('Your ID is 007.')).toBeVisible()
  await page.goto(page.url().replace('group=b', 'group=a'))
  await consent(page)
  expect(await axeViolations(page)).toEqual([])
  await button(page, 'Skip this step').click()
  await button(page, 'Begin').click()
  await presentTrial(page)
  await page.goto(page.url().replace('group=a', 'group=A'))
  await expect(page.getByRole('heading')).toHaveText('Welcome back, 007')
  await button(page, 'Continue').click()
  await button(page, 'Begin').click()
  await playBlock(page)
  await expect(page.getByText('That was all.')).toBeVisible()
  const rows = await handIn(home, join(folder, 'first.jsonl'))
  await page.reload()
  expect(await handIn(home, join(folder, 'again.jsonl'))).toEqual(rows)
  expect([home.errors, home.requests.filter((url) => !url.includes('page.html'))]).toEqual([[], []])
  await home.app.close()

  const zip = join(folder, 'submissions.zip')
  writeFileSync(zip, zipSync({ 'ann_1_2_a.jsonl': readFileSync(join(folder, 'first.jsonl')) }))
  await tab(lab, 'Results')
  await desktop.chooseFiles(zip)
  await button(lab, 'Import data…').click()
  await expect(lab.getByText('Took part more than once: “007”.')).toBeVisible()
  await desktop.chooseSavePath(join(folder, 'all.csv'))
  await lab.getByLabel('Export format').selectOption('standard')
  await button(lab, 'Export…').click()
  await expect(lab.getByText('Saved all.csv')).toBeVisible()
  await desktop.app.close()

  const all = rowsOf(readFileSync(join(folder, 'all.csv'), 'utf8'))
  const answersOn = (host) =>
    all
      .filter((row) => row.host === host && row.valid === 'true')
      .toSorted((a, b) => a.item - b.item)
      .map((row) => Object.entries(row).filter(([name]) => !MEASURED.test(name)))
  expect(all.filter(({ host }) => host === 'browser')).toEqual(rows)
  expect(answersOn('browser')).toHaveLength(2)
  expect(answersOn('browser')).toEqual(answersOn('desktop'))
})

test('a finger must stay on the ring until the dots have gone @long', async ({ folder }) => {
  const study = { ...STUDY, repeats: 1, blankMs: 1000 }
  const options = { hasTouch: true, isMobile: true, viewport: { width: 390, height: 760 } }
  const home = await openPage(folder, study, '', options)
  const { page } = home
  await consent(page)
  await button(page, 'Use this calibration').click()
  await button(page, 'Begin').click()
  const screen = await home.app.newCDPSession(page)
  const touch = (type, ...points) =>
    screen.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: points.map(([x, y]) => ({ x, y })),
    })

  async function trial(isHeld) {
    await ring(page).waitFor()
    await touch('touchStart', await inWindow(page, 400, 570))
    if (isHeld) await phase(page, 'answering').waitFor()
    await touch('touchEnd')
    await phase(page, 'answering').waitFor()
    await page.touchscreen.tap(...(await inWindow(page, 400, 300)))
    await page.locator('.session h1').waitFor()
  }
  await trial(false)
  await expect(page.getByRole('alert')).toContainText('no finger stayed on the ring')
  do await trial(true)
  while (await phase(page, 'ready').isVisible())

  const [lifted, ...held] = await handIn(home, join(folder, 'touch.jsonl'))
  await home.app.close()
  expect(lifted.invalid_reason).toContain('finger_lifted')
  expect(held.at(-1)).toMatchObject({
    device: 'touch',
    host: 'browser',
    group: expect.stringMatching(/^[AB]$/),
    invalid_reason: expect.stringMatching(/^(frame_gap)?$/),
    viewing_distance_mm: '570',
  })
})
