import { cpSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { differences, RELEASE } from '../release/recordings'
import { button, studyWindow, tab } from '../study/drive'
import { expect, test } from './app'

test('the release’s data folder opens whole, and exports what it did', async ({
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
  const { version: _version, ...settings } = JSON.parse(
    readFileSync(join(RELEASE, 'data', 'study-settings.json'), 'utf8'),
  )
  expect(await ask('study:getSettings')).toMatchObject({
    ...settings,
    study: { ...settings.study, showMs: [settings.study.showMs], generator: 1 },
  })
  expect((await ask('singleTrials:list')).count).toBe(2)

  await started.menu('Midpoint Study')
  const study = await studyWindow(started)
  await expect(study.getByRole('button', { name: /^Resume/ })).toHaveCount(1)
  await tab(study, 'Results')
  await started.chooseFiles(folder)
  for (const [kind, name] of [
    ...['standard', 'excel-comma', 'excel-semicolon', 'summary'].map((one) => [one, `${one}.csv`]),
    ['psych-ds', 'Simulated-psychds/data/study-Simulated_data.csv'],
  ]) {
    await started.chooseSavePath(join(folder, name))
    await study.getByLabel('Export format').selectOption(kind)
    await button(study, 'Export…').click()
    await expect(study.getByText(`Saved ${name.split('/')[0]}`)).toBeVisible()
    const [then, now] = [join(RELEASE, 'exports'), folder].map((place) =>
      readFileSync(join(place, name), 'utf8'),
    )
    expect(differences(name, then, now)).toEqual([])
  }
  expect(readdirSync(data).filter((name) => name.endsWith('.unreadable'))).toEqual([])
})
