import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { answerQuestions, button, dataFolder, onDisk, openStudy, tab } from '../study/drive'
import { simulatedClass, writeSessions } from '../study/simulated'
import { tickworld } from '../tickworld'
import { expect, test } from './app'
import { axeViolations } from './axe'

test('a study is set up, given a list, saved, and opened again @long', async ({
  launch,
  folder,
}) => {
  const started = await launch()
  const page = await openStudy(started)
  await tab(page, 'Set up')
  const type = async (label, text) => {
    await page.getByLabel(label, { exact: true }).fill(text)
    await page.keyboard.press('Tab')
  }
  await type('Name', 'Größe & <b>Lage</b>')
  await type('Instructions', 'One.\nTwo.')
  await type('Separations', '100; 900')
  await expect(page.getByRole('alert')).toContainText('from 20 to 500')
  await type('Separations', '100, 200')
  await expect(page.getByRole('heading', { name: '16 generated trials' })).toBeVisible()

  const list = join(folder, 'list.csv')
  await started.chooseFiles(list)
  writeFileSync(list, 'x1,y1,x2,y2\n1,2,3,4\n1,2,three,4\n')
  await button(page, 'Import a list…').click()
  await expect(page.getByRole('alert')).toContainText('Row 3, column x2')
  expect(await axeViolations(page)).toEqual([])
  writeFileSync(list, '\uFEFFMy list\r\nX1;Y1;X2;Y2;Condition\r\n10,5;20;30;40;groß\r\n', 'utf16le')
  await button(page, 'Import a list…').click()
  await expect(page.getByRole('cell')).toHaveText(['10.5', '20', '30', '40', 'groß'])

  const file = join(folder, 'study.json')
  await started.chooseSavePath(file)
  await button(page, 'Save study…').click()
  await expect(page.getByText('Saved study.json')).toBeVisible()
  await button(page, 'Defaults').click()
  await expect(page.getByRole('heading', { name: '40 generated trials' })).toBeVisible()
  await started.chooseFiles(file)
  await button(page, 'Open study…').click()
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Größe & <b>Lage</b>')
  await expect(button(page, 'Start')).toBeVisible()
  await tab(page, 'Set up')
  await expect(page.getByLabel('Instructions')).toHaveValue('One.\nTwo.')
  expect(tickworld('study', 'check', file).stdout).toBe(
    'x1,y1,x2,y2,condition\r\n10.5,20,30,40,groß\r\n',
  )
  expect(tickworld('study', 'check', list).stdout).toBe(tickworld('study', 'check', file).stdout)
})

test('data from several machines merges once, is exported in each form, and can be deleted @long', async ({
  launch,
  folder,
}) => {
  const [here, ...elsewhere] = simulatedClass(3)
  writeSessions(dataFolder(folder), [here])
  const files = writeSessions(join(folder, 'stick'), elsewhere)
  const started = await launch()
  const page = await openStudy(started)
  await tab(page, 'Results')
  await started.chooseFiles(...files)
  await button(page, 'Import data…').click()
  await expect(page.getByText('120 trials from 3 participants. Left out: 1')).toBeVisible()
  await button(page, 'Import data…').click()
  await expect(page.getByText('Added 0 trials.')).toBeVisible()
  expect(onDisk(folder).lines).toHaveLength([here, ...elsewhere].flat().length)
  await expect(page.locator('.chart svg')).toHaveCount(5)
  expect(await axeViolations(page)).toEqual([])

  async function exported(kind, name) {
    await started.chooseSavePath(join(folder, name))
    await page.getByLabel('Export format').selectOption(kind)
    await button(page, 'Export…').click()
    await expect(page.getByText(`Saved ${name}`)).toBeVisible()
    return (...inside) => readFileSync(join(folder, name, ...inside), 'utf8')
  }
  const standard = (await exported('standard', 'all.csv'))()
  const printed = tickworld('study', 'export', join(folder, 'data'), join(folder, 'stick'))
  expect([printed.stdout, printed.status]).toEqual([standard, 0])
  expect((await exported('excel-comma', 'comma.csv'))()).toBe(`\uFEFF${standard}`)
  expect((await exported('excel-semicolon', 'semicolon.csv'))()).toMatch(
    /^\uFEFFstudy;.*;-\d+,\d+;/s,
  )
  expect((await exported('summary', 'summary.csv'))()).toContain('\r\nclass,,,3,120,')
  await exported('data', 'class.jsonl')
  expect(tickworld('study', 'export', join(folder, 'class.jsonl')).stdout).toBe(standard)
  await started.chooseFiles(folder)
  const inDataset = await exported('psych-ds', 'Simulatedclass-psychds')
  expect(inDataset('data', 'study-Simulatedclass_data.csv')).toBe(standard)
  const { variableMeasured } = JSON.parse(inDataset('dataset_description.json'))
  expect(variableMeasured.map(({ name }) => name).join()).toBe(standard.split('\r\n')[0])
  await exported('psych-ds', 'Simulatedclass-psychds-2')

  // The export waits on its dialog here, as it would on a large store.
  await started.app.evaluate(({ dialog }) => {
    dialog.showSaveDialog = () => new Promise((resolve) => (globalThis.endDialog = resolve))
  })
  await page.getByLabel('Export format').selectOption('standard')
  await button(page, 'Export…').click()
  await expect(page.getByText('Exporting…')).toBeVisible()
  await expect.poll(() => started.app.evaluate(() => Boolean(globalThis.endDialog))).toBe(true)
  await started.app.evaluate(() => globalThis.endDialog({ canceled: true }))
  await expect(page.getByText('Exporting…')).toBeHidden()

  await answerQuestions(started, 0)
  await button(page, 'Delete sim-2').click()
  await expect.poll(() => started.app.evaluate(() => globalThis.asked?.[0])).toContain('"sim-2"')
  expect(readdirSync(dataFolder(folder))).toHaveLength(3)
  await answerQuestions(started, 1)
  await button(page, 'Delete sim-2').click()
  await expect(page.getByText('80 trials from 2 participants')).toBeVisible()
  expect(
    onDisk(folder)
      .sessions.map(({ participant }) => participant)
      .toSorted(),
  ).toEqual(['sim-1', 'sim-3'])
})

test('the study commands name a mistake, and exit non-zero', ({ folder }) => {
  writeFileSync(join(folder, 'list.csv'), 'x1,y1,x2,y2\n1,2,3,4000\n')
  const mistakes = [
    ['check', join(folder, 'list.csv'), 'Row 2, column y2'],
    ['check', join(folder, 'none.csv'), 'does not exist'],
    ['export', folder, 'holds no .jsonl files'],
  ]
  for (const [command, path, message] of mistakes)
    expect(tickworld('study', command, path)).toMatchObject({
      status: 1,
      stdout: '',
      stderr: expect.stringContaining(message),
    })
})
