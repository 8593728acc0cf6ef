import { simulations } from '../../renderer/simulations'
import { expect, scene, test } from './app'
import { axeViolations } from './axe'

// The test display is 1920 × 1440, which this turns into 1024 × 768: narrower than a small laptop.
const SMALL_SCREEN = '--force-device-scale-factor=1.875'

/** The window lies on the screen, and its page needs no sideways scrolling. */
async function expectToFit(app, page) {
  const bounds = await (await app.browserWindow(page)).evaluate((window) => window.getBounds())
  expect(bounds.x + bounds.width).toBeLessThanOrEqual(1025)
  expect(bounds.y + bounds.height).toBeLessThanOrEqual(769)
  expect(
    await page.evaluate(() => document.documentElement.scrollWidth - innerWidth),
  ).toBeLessThanOrEqual(1)
}

test('the launcher and its tools fit a small screen, and axe finds no violation', async ({
  launch,
}) => {
  const { app, page } = await launch(SMALL_SCREEN)
  await page.getByRole('main').waitFor()
  expect(await axeViolations(page)).toEqual([])
  await expectToFit(app, page)
  for (const name of [/^Trials/, /^Midpoint Study/]) {
    const opened = app.waitForEvent('window')
    await page.getByRole('button', { name }).press('Enter')
    const tool = await opened
    await tool.getByRole('main').waitFor()
    await expectToFit(app, tool)
    await tool.close()
  }
})

for (const { id } of simulations) {
  test(`each screen of the ${id} opens by keyboard, fits, and passes axe @long`, async ({
    launch,
  }) => {
    const { app, page } = await launch(SMALL_SCREEN, 'open', id)
    await scene(page).locator('canvas').waitFor()
    const check = async () => {
      expect(await axeViolations(page)).toEqual([])
      await expectToFit(app, page)
    }
    await check()
    for (const tool of await page.getByRole('navigation').locator('[aria-pressed]').all()) {
      await tool.press('Enter')
      // Explain may draw in the scene alone.
      if ((await tool.textContent()).trim() === 'Explain')
        await expect(tool).toHaveAttribute('aria-pressed', 'true')
      else await expect(page.locator('.panel > :not(header), .dock > *').first()).toBeVisible()
      const tabs = await page.getByRole('tab').all()
      if (tabs.length === 0) await check()
      for (const tab of tabs) {
        await tab.press('Enter')
        await check()
      }
      await tool.press('Enter')
    }
  })
}

test('Tab reaches the tools from the scene, with a visible focus', async ({ launch }) => {
  const { page } = await launch('open', 'race')
  await expect(scene(page)).toBeFocused()
  await page.keyboard.press('Tab')
  const workbench = page.getByRole('button', { name: 'Workbench' })
  await expect(workbench).toBeFocused()
  await expect(workbench).toHaveCSS('outline-width', '3px')
  await page.keyboard.press('Enter')
  await page.getByRole('button', { name: 'Close the panel' }).press('Enter')
  await expect(scene(page)).toBeFocused()
})
