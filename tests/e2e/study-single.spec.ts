import { once } from 'node:events'
import { readFileSync, writeFileSync, mkdirSync } from 'node:fs'
import { join } from 'node:path'
import Papa from 'papaparse'
import { answerQuestions, button, studyWindow, tab } from '../study/drive'
import { rowsOf, tickworld } from '../tickworld'
import { clickScene, expect, status, test } from './app'
import { axeViolations } from './axe'

const QUICK = ['a=100,100', 'b=300,500', 'showMs=100', 'feedbackMs=0'].flatMap((set) => [
  '--set',
  set,
])

async function answer(page, x, y) {
  await clickScene(page, 400, 500)
  await expect(status(page)).toContainText('Click where their midpoint was')
  await clickScene(page, x, y)
  await expect(status(page)).toContainText('px from the midpoint')
}

async function exported({ page, chooseSavePath }, folder) {
  await chooseSavePath(join(folder, 'trials.csv'))
  await page.getByRole('button', { name: 'Export CSV…' }).click()
  await expect(page.getByText('Saved trials.csv')).toBeVisible()
  const text = readFileSync(join(folder, 'trials.csv'), 'utf8')
  return Papa.parse(text, { header: true, skipEmptyLines: true }).data
}

test('three single trials are listed, and come out as a CSV with the right distances', async ({
  launch,
  folder,
}) => {
  const app = await launch('open', 'midpoint', ...QUICK)
  const { page } = app
  await answer(page, 203, 304)
  await answer(page, 195, 288)
  await page.getByRole('button', { name: 'Results' }).click()
  await expect(page.getByRole('row')).toHaveCount(3)
  await expect.poll(async () => (await page.getByRole('application').boundingBox()).width).toBe(800)
  await answer(page, 200, 300)
  await expect(page.getByRole('row')).toHaveCount(4)
  expect(await axeViolations(page)).toEqual([])
  const rows = await exported(app, folder)
  expect(rows.map((row) => row.error_px)).toEqual(['5', '13', '0'])
  expect(rows[1]).toMatchObject({ trial: '2', error_x_px: '-5', start_x: '400', device: 'mouse' })
})

test('a --once trial is stored before the exit, and a workbench trial never @long', async ({
  launch,
  folder,
}) => {
  const first = await launch('open', 'midpoint', '--once', ...QUICK)
  const exited = once(first.child, 'exit')
  await answer(first.page, 206, 308)
  await exited

  const app = await launch('open', 'midpoint', ...QUICK)
  await app.page.getByRole('button', { name: 'Workbench' }).click()
  await app.page.getByRole('group', { name: 'Time controls' }).waitFor()
  await answer(app.page, 200, 300)
  await app.page.getByRole('button', { name: 'Results' }).click()
  expect((await exported(app, folder)).map((row) => row.error_px)).toEqual(['10'])
})

test('a single trial that the disk refuses can still be exported', async ({ launch, folder }) => {
  mkdirSync(join(folder, 'data'))
  writeFileSync(join(folder, 'data', 'midpoint-data'), 'A file is in the way.')
  const app = await launch('open', 'midpoint', ...QUICK)
  await answer(app.page, 203, 304)
  await expect(app.page.getByRole('alert')).toContainText('could not be saved')
  await app.page.getByRole('button', { name: 'Results' }).click()
  expect((await exported(app, folder)).map((row) => row.error_px)).toEqual(['5'])
})

test('--once fails, and prints its trial, if the disk refuses it', async ({ launch, folder }) => {
  mkdirSync(join(folder, 'data'))
  writeFileSync(join(folder, 'data', 'midpoint-data'), 'A file is in the way.')
  const { child, page } = await launch('open', 'midpoint', '--once', ...QUICK)
  let said = ''
  child.stderr.on('data', (chunk) => (said += chunk))
  const closed = once(child, 'close')
  await answer(page, 203, 304)
  expect((await closed)[0]).toBe(1)
  writeFileSync(join(folder, 'kept.jsonl'), said.match(/^\{.*/m)[0])
  expect(rowsOf(tickworld('study', 'export', join(folder, 'kept.jsonl')).stdout)).toMatchObject([
    { error_px: '5' },
  ])
})

test('a keyboard trial leaves no crosshair, and trials deleted in the study leave the list', async ({
  launch,
}) => {
  const started = await launch('open', 'midpoint', ...QUICK)
  const { page } = started
  await clickScene(page, 400, 500)
  await expect(status(page)).toContainText('Click where their midpoint was')
  await page.keyboard.press('ArrowUp')
  await expect(page.locator('.aim')).toBeVisible()
  await page.keyboard.press('Enter')
  await expect(page.locator('.aim')).toBeHidden()
  await button(page, 'Results').click()
  await expect(page.getByRole('row')).toHaveCount(2)
  await button(page, 'Study…').click()
  const study = await studyWindow(started)
  await tab(study, 'Results')
  await button(study, 'Show Single trials').click()
  await answerQuestions(started, 1)
  await button(study, 'Delete these trials').click()
  await expect(page.getByText('No trials yet.')).toBeVisible()
})
