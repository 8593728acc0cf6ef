import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import readExcelFile from 'read-excel-file/universal'
import { rowsOf, tickworld } from '../tickworld'
import {
  answerAt,
  begin,
  button,
  dataFolder,
  keepStudy,
  onDisk,
  openStudy,
  phase,
  playBlock,
  QUICK,
  ring,
  startSession,
  studyWindow,
  tab,
} from '../study/drive'
import { FULL_DESIGN, simulatedClass, writeSessions } from '../study/simulated'
import { expect, test } from './app'
import { axeViolations } from './axe'

const ONE_PAIR = { ...QUICK, separations: [200], angles: [0], repeats: 1 }
const field = (page, label) => page.getByLabel(label, { exact: true })
const heading = (page, name) => page.getByRole('heading', { name })

test('no mistake in Set up loses work, and no refused value is passed over @long', async ({
  launch,
}) => {
  const started = await launch()
  let page = await openStudy(started)
  await tab(page, 'Set up')
  await field(page, 'Name').fill('Mine')
  await field(page, 'Display time').fill('200 ms, 3 s')
  await field(page, 'Repeats').fill('many')
  for (const act of [() => tab(page, 'Run'), () => button(page, 'Save study…').click()]) {
    await act()
    await expect(field(page, 'Repeats')).toBeFocused()
  }
  await button(page, 'Defaults').dblclick()
  await expect(field(page, 'Repeats')).toHaveValue('2')
  await tab(page, 'Run')
  await tab(page, 'Set up')
  for (const [action, name, times] of [
    ['Undo', 'Mine', '200, 3000'],
    ['Undo', 'Mine', '3000'],
    ['Redo', 'Mine', '200, 3000'],
  ]) {
    await button(page, action).click()
    await expect(field(page, 'Name')).toHaveValue(name)
    await expect(field(page, 'Display time')).toHaveValue(times)
  }

  await heading(page, 'Groups').click()
  await button(page, 'Add two groups').click()
  await heading(page, /^Consent/).click()
  await button(page, 'Add a question').click()
  expect(await axeViolations(page)).toEqual([])
  await field(page, 'Question').fill('Hours of sleep?')
  await page.keyboard.press('Tab')
  await expect(field(page, 'Column')).toHaveValue('hours_of_sleep')

  async function reopen() {
    await (await started.app.browserWindow(page)).evaluate((w) => w.close())
    await expect.poll(() => page.isClosed()).toBe(true)
    page = await openStudy(started)
    await tab(page, 'Set up')
  }
  await button(page, 'Time pressure').click()
  await field(page, 'Instructions').fill('Typed, and never left.')
  await reopen()
  await expect(field(page, 'Instructions')).toHaveValue('Typed, and never left.')
  await button(page, 'Undo').click()
  await expect(page.getByText('A, B')).toBeVisible()
  await button(page, 'Redo').click()
  await expect(field(page, 'Instructions')).toHaveValue('Typed, and never left.')
  await button(page, 'Undo').click()
  await heading(page, 'More settings').click()
  await field(page, 'Delay').fill('0,2s')
  await reopen()
  await expect(field(page, 'Delay')).toHaveValue('0, 2000')
  await button(page, 'Undo').click()
  await expect(field(page, 'Instructions')).toHaveValue('Typed, and never left.')
})

test('an ID that was typed again by mistake leaves the next person’s group alone', async ({
  launch,
  folder,
}) => {
  const [session] = simulatedClass(1, FULL_DESIGN)
  const { study, participant, group } = session[0]
  const suggested = study.groups.find(({ name }) => name !== group).name
  writeSessions(dataFolder(folder), [session])
  keepStudy(folder, study)
  const page = await openStudy(await launch())
  for (const correct of [
    () => button(page, 'Type another ID').click(),
    () => field(page, 'Participant ID').fill('p2'),
  ]) {
    await field(page, 'Participant ID').fill(participant)
    await button(page, 'Start').click()
    await expect(field(page, 'Group')).toHaveValue(group)
    await correct()
    await expect(field(page, 'Group')).toHaveValue(suggested)
    await expect(field(page, 'Participant ID')).toBeFocused()
  }
})

test('a participant at home declines, then agrees, waits out a delay, and submits a file @long', async ({
  launch,
  folder,
}) => {
  const study = {
    ...ONE_PAIR,
    ...FULL_DESIGN,
    separations: [200],
    showMs: [400],
    delayMs: [1500],
    name: 'At home',
  }
  const long = 'A line of the consent.\n'.repeat(80)
  const file = join(folder, 'study.json')
  writeFileSync(
    file,
    JSON.stringify({
      format: 'tickworld-study',
      version: 2,
      ...study,
      consent: long,
      instructions: long,
      closing: 'That was all.',
      feedbackMs: 0,
    }),
  )
  const started = await launch('open', file)
  const page = await studyWindow(started)
  await expect(heading(page, 'At home')).toBeVisible()
  const arrive = async () => {
    await field(page, 'Participant ID').fill('home-1')
    await field(page, 'Group').selectOption('Untold')
    await button(page, 'Start').dblclick()
    await expect(heading(page, 'Will you take part?')).toBeInViewport()
  }
  await arrive()
  await button(page, 'Decline').click()
  await page.waitForFunction(() => innerWidth < screen.width)
  expect(readdirSync(join(folder, 'data')).filter((name) => /midpoint|running/.test(name))).toEqual(
    [],
  )

  await arrive()
  await button(page, 'Agree').click()
  await field(page, 'How old are you?').fill('twenty')
  await button(page, 'Continue').click()
  await expect(page.getByRole('alert')).toContainText('a number')
  expect(await axeViolations(page)).toEqual([])
  await field(page, 'left').check()
  await field(page, 'How old are you?').fill('20,5')
  await button(page, 'Continue').click()
  await expect(heading(page, 'At home')).toBeInViewport()
  await begin(page)
  do {
    await ring(page).click()
    await expect(phase(page, 'delay')).toHaveCSS('cursor', 'none')
    await page.mouse.down()
    await page.mouse.up()
    await answerAt(page, 410, 300)
  } while (await phase(page, 'ready').isVisible())
  await expect(page.getByText('That was all.')).toBeVisible()
  await started.app.evaluate(({ dialog }, place) => {
    dialog.showSaveDialog = async (_window, { defaultPath }) => ({
      filePath: `${place}/${defaultPath.split(/[/\\]/).at(-1)}`,
    })
  }, folder)
  await button(page, 'Save a file to submit…').click()
  await expect(page.getByRole('status').filter({ hasText: 'Submit that file' })).toBeVisible()

  const row = rowsOf(tickworld('study', 'export', join(folder, 'At home home-1.jsonl')).stdout).at(
    -1,
  )
  expect(row).toMatchObject({
    group: 'Untold',
    age: '20.5',
    hand: 'left',
    delay_ms: '1500',
    early_clicks: '1',
    click_x: '410',
  })
  expect(Number(row.achieved_delay_ms)).toBeGreaterThan(1400)
  expect(Number(row.rt_ms)).toBeGreaterThan(0)
})

test('a double click or a held Enter stops at a break, and closing keeps dots that were seen', async ({
  launch,
  folder,
}) => {
  keepStudy(folder, { ...ONE_PAIR, showMs: 400, repeats: 3, breakEvery: 1 })
  const started = await launch()
  const page = await openStudy(started)
  await startSession(page, 'hasty')
  await playBlock(page)
  const { x, y } = await button(page, 'Continue').boundingBox()
  await page.mouse.move(x + 5, y + 5)
  await page.mouse.down({ clickCount: 2 })
  await page.mouse.up({ clickCount: 2 })
  await expect(heading(page, 'Take a break')).toBeVisible()

  await page.keyboard.down('Enter')
  await expect(ring(page)).toBeFocused()
  for (let repeats = 0; repeats < 3; repeats++) await page.keyboard.down('Enter')
  await page.keyboard.up('Enter')
  await ring(page).click()
  await phase(page, 'answering').waitFor()
  await (await started.app.browserWindow(page)).evaluate((w) => w.close())
  await expect
    .poll(() => onDisk(folder).trials.at(-1))
    .toMatchObject({ item: 2, click: null, flaws: expect.arrayContaining(['interrupted']) })
})

test('results compare, exclude, rename and save, and agree with the command @long', async ({
  launch,
  folder,
}) => {
  const sessions = simulatedClass(8, FULL_DESIGN)
  writeSessions(dataFolder(folder), sessions.with(7, sessions[7].slice(0, 30)))
  keepStudy(folder, { name: 'Renamed' })
  const started = await launch()
  const page = await openStudy(started)
  await tab(page, 'Results')
  await expect(page.getByText('No results for “Renamed” yet')).toBeVisible()
  await button(page, 'Show Simulated class').click()
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Simulated class')

  async function expectAsPrinted(test, ...options) {
    const [row] = rowsOf(tickworld('study', 'compare', join(folder, 'data'), ...options).stdout)
    const [t, first] = [
      Number(row.t).toFixed(2).replace('-', '−'),
      Number(row.mean_a).toFixed(options.includes('mm') ? 2 : 1),
    ]
    await expect(page.locator('.test-result')).toContainText(
      new RegExp(`was ${first} .*${test} t.* = ${t},`),
    )
  }
  await expectAsPrinted('paired', '--by', 'planned_ms')
  await expect(page.getByText('did not finish: “sim-8”')).toBeVisible()
  await button(page, 'Dismiss the notice').click()
  await expect(page.getByText('did not finish')).toBeHidden()
  await heading(page, 'Exclusions').click()
  await field(page, 'Largest error').fill('30 px')
  await field(page, 'Leave out incomplete sessions').check()
  await expect(page.getByText(/from 7 participants.* excluded/)).toBeVisible()
  await field(page, 'Compare by').selectOption('Group')
  await field(page, 'Unit').selectOption('Millimetres')
  await expectAsPrinted('Welch’s', '--by', 'group', '--unit', 'mm')
  await button(page, 'Rename sim-1').click()
  expect(await axeViolations(page)).toEqual([])
  await field(page, 'New ID').fill('007')
  await page.keyboard.press('Enter')
  await expect(page.getByRole('rowheader', { name: '007' })).toBeVisible()

  async function saved(name, press) {
    await started.chooseSavePath(join(folder, name))
    await button(page, press).click()
    await expect(page.getByText(`Saved ${name}`)).toBeVisible()
    return readFileSync(join(folder, name))
  }
  const svg = String(await saved('figure.svg', 'Save “Mean error by group” as SVG'))
  expect([
    svg.match(/<circle/g).length,
    svg.includes('Mean error (mm)'),
    svg.includes('var('),
  ]).toEqual([7 + 2, true, false])
  expect((await saved('figure.png', 'Save “Mean error by group” as PNG')).readUInt32BE(16)).toBe(
    1920,
  )
  // Whatever is saved obeys a rule that is still being typed.
  await field(page, 'Largest error').fill('8')
  expect(String(await saved('strict.svg', 'Save “Mean error by group” as SVG'))).not.toBe(svg)
  await field(page, 'Largest error').fill('')
  const sheets = await readExcelFile(new Blob([await saved('class.xlsx', 'Export…')]))
  expect(sheets.map(({ sheet }) => sheet)).toEqual([
    'Trials',
    'Participants',
    'Summary',
    'ANOVA',
    'Codebook',
  ])
  expect(sheets[0].data.flat()).not.toContain('too_far')
  expect(sheets[1].data[1].slice(0, 4)).toEqual(['007', 'Untold', 19, 'left'])
})
