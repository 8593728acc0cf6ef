import { join } from 'node:path'
import { DEFAULT_STUDY } from '../../renderer/study/core/study'
import { expect, launchApp, scene, test } from '../e2e/app'
import { button, openStudy, tab } from '../study/drive'
import { FULL_DESIGN, simulatedSession, writeSessions } from '../study/simulated'
import { tickworld } from '../tickworld'
import { report } from './report'

const DESIGN = { ...FULL_DESIGN, name: DEFAULT_STUDY.name, repeats: 3 }
const SLOWLY = { timeout: 300_000 }

async function timed(work) {
  const start = performance.now()
  await work()
  return performance.now() - start
}

/** Stores simulated sessions of about 55 trials, and gives the app's data folder. */
function storeTrials(count, folder) {
  const data = join(folder, String(count))
  for (let left = count, id = 1; left > 0; id++) {
    const entries = simulatedSession(`sim-${id}`, id, DESIGN).slice(0, left + 1)
    writeSessions(join(data, 'midpoint-data'), [entries])
    left -= entries.length - 1
  }
  return data
}

/** Runs in a page or in the main process, and keeps the longest wait between two turns. */
function watchStalls() {
  const soon = globalThis.requestAnimationFrame ?? ((turn) => setTimeout(turn, 4))
  let [last, longest] = [performance.now(), 0]
  function note() {
    const now = performance.now()
    longest = Math.max(longest, now - last)
    last = now
  }
  soon(function turn() {
    note()
    soon(turn)
  })
  globalThis.takeStall = () => {
    note()
    const found = longest
    longest = 0
    return found
  }
}

/** Times and stalls in a fresh app, which has the chase open too. */
async function timesFor(count, folder) {
  const data = storeTrials(count, folder)
  const started = await launchApp([], data)
  const { app } = started
  const opened = app.waitForEvent('window')
  await started.page.getByRole('button', { name: /^Day and night/i }).click()
  const chase = await opened
  await scene(chase).locator('canvas').first().waitFor()
  await Promise.all([app.evaluate(watchStalls), chase.evaluate(watchStalls)])
  let page
  async function takeStalls() {
    const [main, other, study] = await Promise.all(
      [app, chase, page].map((where) => where.evaluate(() => globalThis.takeStall())),
    )
    return { 'the main process': main, 'the chase': other, 'the study': study }
  }

  // The Run tab starts to read the data, so the report's time begins with the window.
  const opening = await timed(async () => {
    page = await openStudy(started)
    await page.getByRole('tab', { name: 'Results' }).waitFor()
    await page.evaluate(watchStalls)
    await tab(page, 'Results')
    await page.locator('.test-result').waitFor(SLOWLY)
    await page.locator('.chart svg').nth(4).waitFor(SLOWLY)
  })
  const stalls = { 'the report': await takeStalls() }
  await started.chooseSavePath(join(folder, 'trials.csv'))
  await page.getByLabel('Export format').selectOption('standard')
  const exporting = await timed(async () => {
    await button(page, 'Export…').click()
    await page.getByText('Saved trials.csv').waitFor(SLOWLY)
  })
  stalls['the export'] = await takeStalls()
  await app.close()
  let printed
  const printing = await timed(() => (printed = tickworld('study', 'export', data).stdout))
  expect(printed.trim().split('\n')).toHaveLength(count + 1)
  const times = { 'The report': opening, 'Exporting the CSV': exporting, 'study export': printing }
  return { times, stalls }
}

test('100,000 stored trials beside 10,000', async ({ folder }) => {
  const few = await timesFor(10_000, folder)
  const many = await timesFor(100_000, folder)
  for (const [name, ms] of Object.entries(many.times)) {
    const detail = `${ms.toFixed(0)} ms beside ${few.times[name].toFixed(0)} ms`
    report(`${name}, 100,000 trials over 10,000`, ms / few.times[name], { atMost: 10, detail })
  }
  for (const [during, stalls] of Object.entries(many.stalls)) {
    const share = Math.max(...Object.values(stalls)) / many.times['The report']
    const detail = Object.entries(stalls)
      .map(([where, ms]) => `${where} ${ms.toFixed(0)} ms`)
      .join(', ')
    report(`The longest stall during ${during}, over the report's time`, share, {
      atMost: 0.1,
      detail,
    })
  }
})
