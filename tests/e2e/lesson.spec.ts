import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { clickScene, expect, root, status, test } from './app'
import { dragTo } from './drag'

const LESSON = readFileSync(join(root, 'docs/guides/race-lesson.md'), 'utf8')
  .replaceAll(/[*`]/g, '')
  .replaceAll(/\s+/g, ' ')

const button = (page, name) => page.getByRole('button', { name, exact: typeof name === 'string' })
const field = (page, name) => page.getByRole('textbox', { name, exact: true })
const cells = (page, name) => page.getByRole('row', { name }).getByRole('cell')
const numbersIn = async (place) => (await place.textContent()).match(/\d+(\.\d+)?/g).map(Number)

/** Does what these words of the lesson say. If the lesson is reworded, the test must follow. */
function step(words, action) {
  expect(LESSON).toContain(words)
  return test.step(words, action)
}

async function run(page, count) {
  const said = page.getByTestId('trials-status')
  const before = await said.textContent()
  await button(page, `Run ${count}`).click()
  await expect(said).not.toHaveText(before)
  await expect(said).toContainText('Ran ', { timeout: 60_000 })
}

async function intervalWidth(page) {
  const [low, high] = await numbersIn(cells(page, 'Horse 2 wins').last())
  return high - low
}

// The lesson sets no seed, so the ranges below leave room for any luck.
test('the lesson can be followed to the letter @long', async ({ launch }) => {
  const app = await launch()
  let race, trials, upset

  await step('Open Horse Race, press Workbench and choose Parameters.', async () => {
    race = await app.windowAfter(() => button(app.page, /^Horse Race/).click())
    await button(race, 'Workbench').click()
    await race.getByRole('tab', { name: 'Parameters' }).click()
  })
  await step('Set Dice to 6,7 and Distance to 30, then close the Workbench.', async () => {
    await field(race, 'Dice').fill('6,7')
    await field(race, 'Distance').fill('30')
    await button(race, 'Close the panel').click()
    await expect(field(race, 'Dice')).toHaveCount(0)
  })

  async function runRace() {
    await expect(status(race)).toContainText('The horses are ready')
    await clickScene(race, 300, 200)
    await expect(status(race)).toContainText('Click for a new race')
  }
  await step('Click to run a race.', runRace)
  await step('Run four more: one click readies the horses, and the next starts them.', async () => {
    for (let more = 0; more < 4; more++) {
      await clickScene(race, 300, 200)
      await runRace()
    }
  })

  await step('Press Ctrl+T for Trials, and choose the row Horse 2 wins.', async () => {
    // A test's key presses do not reach the native menu, so this chooses the item with that key.
    trials = await app.windowAfter(() => app.menu('Trials', race))
    await trials.getByRole('radio', { name: 'Horse 2 wins' }).check()
  })
  await step('so its 30 px take only about eight rolls', async () => {
    await expect(field(trials, 'Distance')).toHaveValue('30')
    expect(Math.round((await numbersIn(cells(trials, 'Mean ticks').first()))[0])).toBe(8)
  })
  await step('The exact chance is 60.84%. Horse 1 has 21.84%, and 17.32% are ties.', async () => {
    await expect(cells(trials, 'Horse 2 wins').first()).toHaveText('60.84%')
    await expect(cells(trials, 'Horse 1 wins').first()).toHaveText('21.84%')
    await expect(cells(trials, 'Tie').first()).toHaveText('17.32%')
  })
  await step('Press Run 100 three times.', async () => {
    for (let time = 0; time < 3; time++) await run(trials, '100')
  })
  const wide = await intervalWidth(trials)
  await step('Now press Run 10,000', () => run(trials, '10,000'))
  await step('Ten times, from about 19 points to about 2.', async () => {
    expect(wide).toBeGreaterThan(11)
    expect(wide).toBeLessThan(20)
    expect(Math.round(await intervalWidth(trials))).toBe(2)
  })

  await step(
    'Drag the slider under Distance to 600, and watch the exact chance climb to 99.08%.',
    async () => {
      await dragTo(trials, 'Distance', 600)
      await expect(field(trials, 'Distance')).toHaveValue('600')
      await expect(cells(trials, 'Horse 2 wins').first()).toHaveText('99.08%')
    },
  )
  await step('Open Sweep and press Run 100 to see the whole curve.', async () => {
    await trials.getByRole('tab', { name: 'Sweep' }).click()
    await run(trials, '100')
    await expect(trials.getByRole('combobox', { name: 'Outcome' })).toHaveValue('Horse 2 wins')
    await expect(trials.getByRole('combobox', { name: 'Parameter' })).toHaveValue('distance')
    await expect(button(trials, /Watch trial/).first()).toBeVisible()
  })

  await step(
    'Go back to Repeat and press Run 10,000. Horse 1 still wins about 67 of them.',
    async () => {
      await trials.getByRole('tab', { name: 'Repeat' }).click()
      await run(trials, '10,000')
      await expect(cells(trials, 'Horse 1 wins').first()).toHaveText('0.67%')
    },
  )
  await step('Press An upset, turn on Odds in the window that opens, and press Play.', async () => {
    upset = await app.windowAfter(() => button(trials, 'An upset').click())
    await button(upset, 'Odds').click()
  })
  await step('going from under 1% to certainty', async () => {
    const odds = upset
      .getByRole('region', { name: 'Exact chances from here' })
      .getByRole('listitem')
    await expect(odds.first()).toHaveText('Horse 1: 0.7%')
    await button(upset, 'Play').click()
    await expect(odds).toHaveText(['Horse 1: 100%', 'Horse 2: 0%', 'Tie: 0%'], { timeout: 60_000 })
  })
})
