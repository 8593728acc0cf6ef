import { join } from 'node:path'
import { between, seededRandom } from '../../renderer/domain/engine/random'
import { expect, root, test } from '../e2e/app'
import { monkeyAround, standBy } from './monkey'

const SEED = Number(process.env.MONKEY_SEED ?? 1)
const ACTIONS = 20_000
const FILES = ['assets/sprites/robot.gif', 'tests/fixtures/runs-v1/chase.tickworld', 'LICENSE']

test('20,000 random clicks, keys and menu commands raise no error', async ({ launch, folder }) => {
  const { app, page } = await launch()
  await page.getByRole('main').waitFor()
  await app.evaluate(standBy, { folder, files: FILES.map((file) => join(root, file)) })
  const cards = await page.locator('button strong').allTextContents()
  const random = seededRandom(SEED)
  const roll = () => between(0, 9999, random) / 10_000

  let total = 0
  for (const card of ['', ...cards]) {
    const length = card ? Math.ceil(ACTIONS / cards.length) : 300
    const rolls = Array.from({ length }, () => [roll(), roll(), roll()])
    const { clicks, keys, commands } = await app.evaluate(monkeyAround, { card, rolls })
    total += clicks + keys + commands
    console.log(`${card || 'Launcher'}: ${clicks} clicks, ${keys} keys, ${commands} commands`)
    expect(await app.evaluate(() => [...new Set(globalThis.faults)]), card).toEqual([])
  }
  expect(total).toBeGreaterThanOrEqual(ACTIONS)
})
