import { overlaps } from '../../renderer/domain/geometry'
import { writeLink } from '../../renderer/services/page/link'
import { simulations } from '../../renderer/simulations'
import { race } from '../../renderer/simulations/race'
import { horseBox } from '../../renderer/simulations/race/view/horse-box'
import { play } from '../play'
import { clickScene, expect, scene, status, test } from './app'
import { drawnBoxes, layoutFaults } from './geometry'

/** A phone, upright and on its side, and a frame in a course site. */
const SMALL_SIZES = [
  [360, 640],
  [740, 340],
  [900, 420],
]
const TABLET = [768, 1024]
const PROJECTOR = [1920, 1080]
const ALL_SIZES = [...SMALL_SIZES, TABLET, PROJECTOR]
const PANELS = ['Workbench', 'Pictures', 'Results', 'Help']

const button = (page, name) => page.getByRole('button', { name, exact: true })
const innerSize = (page) => page.evaluate(() => [innerWidth, innerHeight])
const poll = (read, message) => expect.poll(read, { message, intervals: [20, 50, 100] })

/** Drops a file that is not a run, which leaves a message that stays. */
async function causeMessage(page) {
  await page.evaluate(() => {
    const dataTransfer = new DataTransfer()
    dataTransfer.items.add(new File(['Dear diary'], 'diary.tickworld'))
    document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }))
  })
  await expect(page.getByRole('alert')).toContainText('diary.tickworld')
}

async function checkLayout({ resize, top }, page, state, sizes = ALL_SIZES) {
  for (const size of sizes) {
    const where = `${state} at ${size.join(' × ')}`
    // A desktop window may still be growing for what was opened, so the size is asked for until it holds.
    await poll(async () => {
      await resize(size[0], size[1] - top, page)
      return { size: await innerSize(page), faults: await page.evaluate(layoutFaults) }
    }, where).toEqual({ size, faults: [] })
  }
}

async function openFromLauncher(started, title) {
  const card = started.page.getByRole('button', { name: new RegExp(`^${title}`) })
  const page = await started.windowAfter(() => card.press('Enter'))
  await scene(page).locator('canvas').waitFor()
  return page
}

test('no panel, dock or message covers or squeezes a scene, from a phone to a projector @long', async ({
  launch,
}) => {
  test.slow()
  const started = await launch()
  for (const { title } of simulations) {
    const page = await openFromLauncher(started, title)
    await checkLayout(started, page, title)
    const tools = await page.locator('.toolbar [aria-pressed]').allTextContents()
    const names = tools.map((name) => name.trim())
    for (const name of names.filter((one) => !PANELS.includes(one)))
      await button(page, name).press('Enter')
    await causeMessage(page)
    await checkLayout(started, page, `${title} with its docks`)
    for (const name of names.filter((one) => PANELS.includes(one))) {
      await button(page, name).press('Enter')
      await page.locator('.panel > :not(header)').first().waitFor()
      await checkLayout(started, page, `${title} with ${name}`)
    }
    await button(page, 'Dismiss').press('Enter')
    await started.closeWindow(page)
  }
})

test('a link to a moment leaves the scene its room, and Explain covers nothing @page', async ({
  launch,
}) => {
  const started = await launch()
  const { page } = started
  async function follow(link) {
    await started.windowAfter(() => page.evaluate((hash) => (location.hash = hash), link))
    await page.getByRole('group', { name: 'Time controls' }).waitFor()
  }
  async function explain() {
    await button(page, 'Explain').press('Enter')
    await poll(async () => (await page.evaluate(drawnBoxes)).words.length).toBeGreaterThan(0)
    return page.evaluate(drawnBoxes)
  }

  for (const simulation of simulations.filter(({ id }) => /sheep|chase|balloon/.test(id))) {
    await follow(`${simulation.id}?seed=3&tick=5`)
    await checkLayout(started, page, `A link to the ${simulation.id}`, SMALL_SIZES)
    const { words, cards } = await explain()
    const { height } = simulation.size(simulation.params.defaults)
    expect([...words, ...cards].filter((box) => box.y - box.height / 2 < height - 1)).toEqual([])
  }

  for (const params of [
    {},
    { dice: [6, 9, 12] },
    { dice: [4, 6, 8, 10, 12, 20], distance: 2000 },
    { dice: [6, 6, 6, 6, 6, 6], distance: 1 },
  ]) {
    const game = play(race, params, 7).click(300, 300).finish()
    await follow(writeLink({ simulation: race, script: game.run.script, tick: game.run.tick }))
    await expect(status(page)).toContainText(/winner|Tie/)
    const { words, circles, signs } = await explain()
    const horses = circles.map(({ x }, lane) => horseBox(x, lane, circles.length))
    expect(horses).toHaveLength(game.world.horses.length)
    const covering = (boxes, under) =>
      boxes.filter((box) =>
        under.some((other) => overlaps({ ...box, height: box.height - 1 }, other)),
      )
    expect(covering(words, [...horses, ...signs])).toEqual([])
    expect(covering(signs, horses)).toEqual([])
  }
})

test('a message does not resize the scene during a midpoint trial', async ({ launch }) => {
  const { page } = await launch('open', 'midpoint', '--set', 'showMs=50')
  await clickScene(page, 400, 300)
  await expect(status(page)).toContainText('Click where')
  const before = await scene(page).boundingBox()
  const message = causeMessage(page)
  await page.waitForTimeout(300)
  expect(await scene(page).boundingBox()).toEqual(before)
  await clickScene(page, 400, 300)
  await message
})

test('the study’s messages cover no control, and do not follow the participant @desktop', async ({
  launch,
}) => {
  const started = await launch()
  const page = await started.windowAfter(() =>
    started.page.getByRole('button', { name: /^Midpoint Study/ }).press('Enter'),
  )
  await page.getByLabel('Participant ID').fill('')
  await button(page, 'Start').click()
  await expect(page.getByRole('alert')).toContainText('Type a participant ID first.')
  await checkLayout(started, page, 'The study', SMALL_SIZES)
  await page.getByLabel('Participant ID').fill('p1')
  await button(page, 'Start').press('Enter')
  await page.locator('.session').waitFor()
  await expect(page.locator('.toast')).toHaveCount(0)
})
