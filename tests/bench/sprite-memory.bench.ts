import { expect, test } from '../e2e/app'
import { button, drop, expectColour, fileIn, HORSE1 } from '../pictures/driving'
import { BLUE, gif, GREEN, hugeGif, png, RED } from '../pictures/pictures'
import { report } from './report'

/** Of all the app's processes together. */
function megabytes(app) {
  return app.evaluate(({ app }) =>
    app.getAppMetrics().reduce((sum, { memory }) => sum + memory.workingSetSize * 1024e-6, 0),
  )
}

async function settledMegabytes({ app, page }) {
  await expect.poll(() => page.workers().length).toBe(0)
  await page.requestGC()
  await page.waitForTimeout(2000)
  return megabytes(app)
}

const LOADS = {
  '300 frames of 1920 × 1080': () => hugeGif(),
  '2,000 frames of 1920 × 1080': () => hugeGif(2000),
  '50 megapixels': () => png(8660, 5780, [{ colour: GREEN }]),
}

for (const [name, bytes] of Object.entries(LOADS)) {
  test(`memory to load ${name}`, async ({ launch, folder }) => {
    const started = await launch('open', 'race')
    const { app, page } = started
    const content = bytes()
    const file = fileIn(folder, 'large', content)
    await button(page, 'Pictures').waitFor()
    const before = await settledMegabytes(started)

    const start = performance.now()
    let [peak, isLoading] = [before, true]
    const loaded = drop(page, HORSE1, [file])
      .then(() => expectColour(page, HORSE1, GREEN, { timeout: 300_000, intervals: [100] }))
      .finally(() => (isLoading = false))
    while (isLoading) {
      peak = Math.max(peak, await megabytes(app))
      await page.waitForTimeout(10)
    }
    await loaded
    const seconds = ((performance.now() - start) / 1000).toFixed(1)
    const kept = Math.round((await settledMegabytes(started)) - before)
    const detail = `a file of ${Math.round(content.length / 1000)} KB, ${seconds} s, ${kept} MB added afterward`
    report(`MB added at the peak, ${name}`, peak - before, { atMost: 300, detail })
  })
}

test('memory over 200 swaps', async ({ launch, folder }) => {
  const started = await launch('open', 'race')
  const colours = [RED, BLUE]
  // Each is 1.7 MB once decoded, so 200 that were not freed would be 340 MB.
  const files = colours.map((colour) =>
    fileIn(folder, colour, gif(200, 168, Array(50).fill({ colour }))),
  )
  async function swap(times) {
    for (let turn = 0; turn < times; turn++) {
      await drop(started.page, HORSE1, [files[turn % 2]])
      await expectColour(started.page, HORSE1, colours[turn % 2], { intervals: [30] })
    }
    return settledMegabytes(started)
  }
  const [warm, half, whole] = [await swap(40), await swap(100), await swap(100)]
  const detail = `${[warm, half, whole].map(Math.round).join(', ')} MB after 0, 100 and 200`
  report('Memory after 200 swaps ÷ before', whole / warm, { atMost: 1.05, detail })
})
