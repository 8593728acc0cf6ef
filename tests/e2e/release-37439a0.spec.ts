import { cpSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { inRecordedColumns, recorded, RELEASE } from '../release/37439a0'
import { button, studyWindow, tab } from '../study/drive'
import { rowsOf } from '../tickworld'
import { expect, test } from './app'

test('the data folder of 37439a0 opens whole, and exports what it did', async ({
  launch,
  folder,
}) => {
  const data = join(folder, 'data')
  cpSync(join(RELEASE, 'data'), data, { recursive: true })
  const started = await launch('open', 'race')
  const { page } = started
  await expect(button(page, 'Unmute')).toBeVisible()
  await button(page, 'Pictures').click()
  await expect(page.getByRole('heading', { name: 'my dog.gif' })).toBeVisible()
  await expect(page.getByLabel('Mirror')).toBeChecked()
  const ask = async (...request) =>
    (await page.evaluate((all) => globalThis.tickworld.request(...all), request)).value
  expect(await ask('bestTime:offer', { params: { growth: 5 }, seconds: 0 })).toBe(31.25)
  expect((await ask('singleTrials:list')).count).toBe(2)
  const { study, calibration } = JSON.parse(recorded('data/study-settings.json').toString())
  expect(await ask('study:getSettings')).toMatchObject({ study, calibration })

  await started.menu('Midpoint Study')
  const window = await studyWindow(started)
  await expect(window.getByRole('button', { name: /^Resume/ })).toHaveCount(1)
  await tab(window, 'Results')
  await started.chooseFiles(folder)
  const tables = ['standard', 'excel-comma', 'excel-semicolon']
  const summaries = ['summary', 'summary-comma', 'summary-semicolon']
  for (const [kind, name] of [
    ...[...tables, ...summaries].map((one) => [one, `${one}.csv`]),
    ['psych-ds', 'Simulated-psychds/data/study-Simulated_data.csv'],
  ]) {
    await started.chooseSavePath(join(folder, name))
    await window.getByLabel('Export format').selectOption(kind)
    await button(window, 'Export…').click()
    await expect(window.getByText(`Saved ${name.split('/')[0]}`)).toBeVisible()
    const then = recorded(`exports/${name}`).toString()
    expect(inRecordedColumns(then, readFileSync(join(folder, name), 'utf8'))).toEqual(rowsOf(then))
  }

  await tab(window, 'Set up')
  await button(window, 'Undo').click()
  await expect(window.getByLabel('Name', { exact: true }).first()).toHaveValue('Replaced')
  expect(readdirSync(data).filter((name) => name.endsWith('.unreadable'))).toEqual([])
})
