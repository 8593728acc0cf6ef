import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { begin, button, dataFolder, keepStudy, openStudy, tab } from '../study/drive'
import { FULL_DESIGN, simulatedClass, writeSessions } from '../study/simulated'
import { expect, test } from './app'

test('a study is tried, saved as a page and simulated @long', async ({ launch, folder }) => {
  const [session] = simulatedClass(1, FULL_DESIGN)
  writeSessions(dataFolder(folder), [session])
  keepStudy(folder, session[0].study)
  const started = await launch()
  const page = await openStudy(started)
  await tab(page, 'Set up')
  await expect(page.getByRole('heading', { name: /trials, about \d+ minutes/ })).toBeVisible()
  await expect(page.getByRole('textbox')).toHaveCount(5)

  await page.getByRole('heading', { name: 'Groups' }).click()
  const name = page.getByLabel('Group name').last()
  await name.evaluate((field) => field.scrollIntoView({ block: 'end' }))
  await name.fill('Control')
  await name.press('Enter')
  await expect(page.locator('.pinned .notice').first()).toBeVisible()
  await expect(name).toBeInViewport({ ratio: 0.95 })
  const [field, notices] = [await name.boundingBox(), await page.locator('.pinned').boundingBox()]
  expect(field.y + field.height).toBeLessThanOrEqual(notices.y + 1)

  await started.chooseSavePath(join(folder, 'study.html'))
  await button(page, 'Save as web page…').click()
  await expect(page.getByText('Saved study.html')).toBeVisible()
  expect(readFileSync(join(folder, 'study.html'), 'utf8').includes('Control')).toBe(true)

  await button(page, 'Try It').click()
  await begin(page)
  await expect(page.getByRole('heading')).toHaveText('Practice trial 1 of 1')
  await page.keyboard.press('Escape')
  await button(page, 'Back to Set up').click()

  await button(page, 'Simulate a Class').click()
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Simulated class (simulated)')
  await expect(page.getByText('These results are simulated.')).toBeVisible()
  await expect(page.getByText('from 24 participants')).toBeVisible()
  await button(page, 'Remove simulated class').dblclick()
  await expect(page.getByText('from 1 participant')).toBeVisible()
  await expect(page.getByRole('combobox', { name: 'Study' })).toHaveCount(0)
  expect(readdirSync(join(folder, 'data', 'midpoint-simulated'))).toEqual([])
})
