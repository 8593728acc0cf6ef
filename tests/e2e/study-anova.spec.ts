import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { TIME_PRESSURE } from '../../renderer/study/core/presets'
import { button, dataFolder, keepStudy, openStudy, tab } from '../study/drive'
import { simulatedClass, writeSessions } from '../study/simulated'
import { expect, root, test } from './app'
import { axeViolations } from './axe'

test('the lesson leads to a two-factor result, which follows an exclusion @long', async ({
  launch,
  folder,
}) => {
  const lesson = readFileSync(join(root, 'docs/guides/study-lesson.md'), 'utf8')
  const sessions = simulatedClass(10, TIME_PRESSURE)
  writeSessions(dataFolder(folder), sessions)
  keepStudy(folder, TIME_PRESSURE)
  const started = await launch()
  const page = await openStudy(started)
  await tab(page, 'Results')
  const sentence = page.getByText('was analysed with')
  await expect(sentence).toContainText('one-way repeated-measures')
  await page.getByLabel('and by').selectOption('Separation')
  await expect(sentence).toContainText('The interaction was')
  await expect
    .poll(() =>
      page
        .getByRole('group', { name: 'Effects' })
        .evaluate((table) => table.scrollWidth - table.clientWidth),
    )
    .toBe(0)
  const whole = await sentence.textContent()
  await page.getByText('Pairwise tests of display time at each separation').click()
  await expect(page.getByRole('rowheader', { name: '200 ms vs. 3000 ms at' })).toHaveCount(3)

  await started.chooseSavePath(join(folder, 'figure.svg'))
  await button(page, 'Save “Mean error by display time and separation” as SVG').click()
  await expect(page.getByText('Saved figure.svg')).toBeVisible()
  const figure = readFileSync(join(folder, 'figure.svg'), 'utf8')
  expect([figure.includes('3000 ms'), figure.includes('var(')]).toEqual([true, false])

  await button(page, 'Exclude sim-3').dblclick()
  await page.getByLabel('Reason').fill('Misread the instructions')
  await page.keyboard.press('Enter')
  await expect(page.getByText('Excluded: Misread the instructions')).toBeVisible()
  await expect(sentence).toContainText('(N = 9)')
  await expect(page.getByText('The mean horizontal error')).toContainText('(n = 9)')
  expect(await axeViolations(page)).toEqual([])
  await button(page, 'Include sim-3 again').dblclick()
  await expect(sentence).toHaveText(whole)
  expect(lesson).toContain(`> ${whole}\n`)
})

test('an import’s report follows it to its study, and names every file that was not read @long', async ({
  launch,
  folder,
}) => {
  const broken = Array.from({ length: 8 }, (_, at) => join(folder, `slip-${at}.jsonl`))
  for (const path of broken) writeFileSync(path, 'my answers\n')
  const started = await launch()
  const page = await openStudy(started)
  await tab(page, 'Results')
  await started.chooseFiles(...writeSessions(join(folder, 'home'), simulatedClass(2)), ...broken)
  await button(page, 'Import data…').click()
  await expect(page.getByText('from 2 participants')).toBeVisible()
  const report = page.getByRole('region', { name: 'Import' })
  await expect(report).toContainText('New: “sim-1”, “sim-2”.')
  await expect(report.getByText(/^slip-\d/)).toHaveCount(8)
  expect(await axeViolations(page)).toEqual([])
  await report.getByRole('button').click()
  await expect(report).toBeHidden()
})
