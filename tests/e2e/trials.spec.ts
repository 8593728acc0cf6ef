import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import Papa from 'papaparse'
import { tickworld } from '../tickworld'
import { clickScene, expect, status, test } from './app'
import { axeViolations } from './axe'

const button = (page, name) => page.getByRole('button', { name, exact: typeof name === 'string' })
const field = (page, name) => page.getByRole('textbox', { name, exact: true })
const row = (page, name) => page.getByRole('row', { name })
const said = (page) => page.getByTestId('trials-status')
const printed = (line) => tickworld(...line.split(' ')).stdout
const rowsOf = (csv) => Papa.parse(csv, { header: true, skipEmptyLines: true }).data

async function openTrials(launch, values = {}) {
  const app = await launch()
  const page = await app.windowAfter(() => button(app.page, /^Trials/).click())
  await type(page, values)
  return { app, page }
}

async function type(page, values) {
  for (const [name, text] of Object.entries(values)) {
    await field(page, name).fill(text)
    await field(page, name).press('Enter')
  }
}

async function run(page, count, total = count) {
  await button(page, `Run ${count}`).click()
  await expect(said(page)).toContainText(`Ran ${total} `, { timeout: 60_000 })
}

/** Opens a trial, goes to its end, and gives its window. */
async function watch(app, action) {
  const page = await app.windowAfter(action)
  await page.getByRole('slider', { name: 'Timeline' }).press('End')
  return page
}

async function exported(app, path, control) {
  await app.chooseSavePath(path)
  await control.click()
  await expect.poll(() => existsSync(path)).toBe(true)
  return readFileSync(path)
}

test('exact odds follow the controls, and trials stand beside them @long', async ({ launch }) => {
  const { page } = await openTrials(launch)
  await expect(row(page, 'Tie')).toContainText('4.41%')
  await page.getByLabel('Dice 2 slider').press('ArrowRight')
  await expect(row(page, 'Horse 2 wins')).toContainText('99.08%')
  await type(page, { Distance: '30', Seed: '1' })
  await expect(row(page, 'Horse 2 wins')).toContainText('60.84%')

  await run(page, '10,000')
  const line = 'trials race --count 10000 --seed 1 --set dice=6,7 --set distance=30 --summary'
  const { estimate } = rowsOf(printed(line))[1]
  await expect(row(page, 'Horse 2 wins')).toContainText(`60.84%${(estimate * 100).toFixed(2)}%`)
  expect(await axeViolations(page)).toEqual([])

  await type(page, { Distance: '2001' })
  await expect(page.getByRole('alert')).toContainText('from 1 to 2000')
  await type(page, { Distance: '31' })
  await expect(said(page)).toHaveText('No trials with these settings yet.')
  await type(page, { Distance: '30' })
  await expect(said(page)).toContainText('Ran 10,000 trials')
})

test('a bar, the longest run and an upset open in their window @long', async ({ launch }) => {
  const { app, page } = await openTrials(launch, { Dice: '6,7', Distance: '30', Seed: '1' })
  await run(page, '100')
  const rows = rowsOf(printed('trials race --count 100 --seed 1 --set dice=6,7 --set distance=30'))
  const most = Math.max(...rows.map(({ ticks }) => ticks))
  async function expectTrial(action, { seed, winner }) {
    const scene = await watch(app, action)
    await expect(field(scene, 'Seed')).toHaveValue(seed)
    await expect(status(scene)).toContainText(winner === 'tie' ? 'Tie' : `Horse ${winner} is`)
    await app.closeWindow(scene)
  }

  const longest = rows.find(({ ticks }) => Number(ticks) === most)
  await expectTrial(() => button(page, `Longest run (${most})`).click(), longest)
  const upset = rows.find(({ winner }) => winner === '1')
  await expectTrial(() => button(page, 'An upset').click(), upset)
  await expectTrial(() => type(page, { 'Trial number': '77' }), rows[76])

  await page.getByLabel('Column').selectOption('winner')
  await button(page, /^winner 1:/).press('End')
  const tie = rows.find(({ winner }) => winner === 'tie')
  await expectTrial(() => page.keyboard.press('Enter'), tie)

  await type(page, { 'Trial number': '101' })
  await expect(page.getByRole('alert')).toContainText('from 1 to 100')
})

test('ten million trials can be cancelled, and what ran is exported', async ({
  launch,
  folder,
}) => {
  const { app, page } = await openTrials(launch, { Seed: '4' })
  await field(page, 'Count').fill('10,000,000')
  await button(page, 'Run').click()
  await expect.poll(() => page.getByLabel('Trials done').getAttribute('value')).not.toBe('0')
  await button(page, 'Cancel').click()
  await expect(said(page)).toContainText('Cancelled after')
  const count = (await said(page).textContent()).match(/[\d,]+/)[0].replaceAll(',', '')
  await expect.poll(() => page.workers().length).toBe(0)

  const line = `trials race --count ${count} --seed 4`
  const rows = await exported(app, join(folder, 'rows.csv'), button(page, 'Rows as CSV'))
  expect(String(rows) === printed(line)).toBe(true)
  const summary = await exported(app, join(folder, 'sum.csv'), button(page, 'Summary as CSV'))
  expect(String(summary)).toBe(printed(`${line} --summary`))
})

test('an export that is cancelled, or cut off by quitting, leaves the old file @desktop @long', async ({
  launch,
  folder,
}) => {
  const { app, page } = await openTrials(launch)
  await run(page, '100')
  const path = join(folder, 'rows.csv')
  writeFileSync(path, 'old')
  await app.chooseSavePath(path)
  // Workers that never answer keep the export under way.
  await page.evaluate(() => void (Worker.prototype.postMessage = () => {}))
  const files = () => readdirSync(folder).filter((name) => name !== 'data')
  await app.app.evaluate(
    ({ dialog }) => void (dialog.showMessageBox = async () => ({ response: 1 })),
  )

  for (const stop of [() => button(page, 'Cancel the export').click(), () => app.app.close()]) {
    await button(page, 'Rows as CSV').click()
    await expect.poll(files).toHaveLength(2)
    await stop()
    await expect.poll(files).toEqual(['rows.csv'])
    expect(readFileSync(path, 'utf8')).toBe('old')
  }
})

test('a sweep plots a scripted player, and exports its plot @long', async ({ launch, folder }) => {
  const { app, page } = await openTrials(launch)
  await page.getByLabel('Simulation', { exact: true }).selectOption('balloon')
  await page.getByRole('tab', { name: 'Sweep' }).click()
  await expect(page.getByLabel('Parameter')).toHaveValue('clicksPerSecond')
  await type(page, { To: '25' })
  await expect(page.getByRole('alert')).toContainText('from 0 to 20, not 21')
  await expect(button(page, 'Run 1')).toBeDisabled()
  await type(page, { To: '4', Step: '2', Seed: '3' })
  await run(page, '1', '3 simulated')
  await expect(button(page, /^Clicks per second 0: 270.00/)).toBeVisible()
  expect(await axeViolations(page)).toEqual([])

  const csv = await exported(app, join(folder, 'rows.csv'), button(page, 'Rows as CSV'))
  expect(String(csv)).toBe(
    printed('trials balloon --count 1 --seed 3 --sweep clicksPerSecond=0:4:2'),
  )
  const svg = String(await exported(app, join(folder, 'a.svg'), button(page, 'Export as SVG')))
  expect(svg).toContain('Mean ticks, by clicks per second')
  expect(svg).toContain('simulated')
  expect(svg.match(/<circle/g)).toHaveLength(3)
  expect(svg).not.toContain('var(')
  const png = await exported(app, join(folder, 'a.png'), button(page, 'Export as PNG'))
  expect([png.toString('ascii', 1, 4), png.readUInt32BE(16)]).toEqual(['PNG', 1800])

  const scene = await watch(app, () => button(page, /^Clicks per second 4:/).click())
  const { seconds } = rowsOf(String(csv))[2]
  await expect(status(scene)).toContainText(String(Number(Number(seconds).toFixed(1))))
})

test('a row’s seed plays that race, under a bar of its live chances', async ({ launch }) => {
  const set = '--set dice=6,7 --set distance=30'
  const { seed, winner } = rowsOf(printed(`trials race --count 9 --seed 2 ${set}`)).find(
    (trial) => trial.winner === '1',
  )
  const app = await launch('open', 'race', '--seed', seed, ...set.split(' '))
  await button(app.page, 'Odds').click()
  const chances = app.page.getByRole('region', { name: 'Exact chances' }).getByRole('listitem')
  await expect(chances).toHaveText(['Horse 1: 21.8%', 'Horse 2: 60.8%', 'Tie: 17.3%'])
  expect(await axeViolations(app.page)).toEqual([])
  await clickScene(app.page, 300, 250)
  await expect(status(app.page)).toContainText(`Horse ${winner} is the winner`)
  await expect(chances).toHaveText(['Horse 1: 100%', 'Horse 2: 0%', 'Tie: 0%'])

  const page = await app.windowAfter(() => app.menu('Trials'))
  await expect(field(page, 'Dice')).toHaveValue('6,7')
  await expect(field(page, 'Distance')).toHaveValue('30')
})

test('Run takes what was just typed, and waits for what is refused', async ({ launch }) => {
  const { page } = await openTrials(launch, { Seed: '4294967295' })
  expect(await field(page, 'Seed').evaluate((box) => box.scrollWidth <= box.clientWidth)).toBe(true)
  await field(page, 'Distance').fill('nine')
  await button(page, 'Run 100').click()
  await expect(page.getByRole('alert')).toContainText('Fix it first')
  await expect(said(page)).toContainText('No trials')
  await field(page, 'Distance').fill('1')
  await button(page, 'Run 100').click()
  await expect(said(page)).toContainText('Ran 100 trials')
  await expect(row(page, /^Tie/)).toContainText('100%100%')
  await field(page, 'Count').fill('250')
  await page.keyboard.press('Enter')
  await expect(said(page)).toContainText('Ran 250 trials')

  await page.getByRole('tab', { name: 'Sweep' }).click()
  await button(page, 'Run 1').click()
  await expect(said(page)).toContainText(`on seed ${await field(page, 'Seed').inputValue()}`)
  await page.getByRole('tab', { name: 'Repeat' }).click()
  await expect(field(page, 'Seed')).toHaveValue('4294967295')
})

test('a picked trial opens once, by its number, and says that its player was simulated', async ({
  launch,
}) => {
  const { app, page } = await openTrials(launch, { Seed: '4' })
  await page.getByLabel('Simulation', { exact: true }).selectOption('balloon')
  await run(page, '100')
  const opened = await app.windowAfter(() => button(page, /^(Longest|Highest)/).dblclick())
  const named = await opened.getByRole('region', { name: 'Replay' }).textContent()
  await app.closeWindow(opened)
  const trial = await field(page, 'Trial number').inputValue()
  expect(named).toContain(`Trial ${trial} of seed 4simulated player`)
  expect(app.app.windows?.().length ?? 2).toBe(2)
})
