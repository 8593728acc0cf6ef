import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { test } from '../e2e/app'
import { folderOf } from '../programs/submissions'
import { horsesDrawn, shown } from './drawn'
import { megabytesOf } from './memory'
import { probed, TICKWORLD } from './probed'
import { inTurns, median, report } from './report'

const CHASE = readFileSync(
  new URL('../programs/assignments/chase/Chase.pde', import.meta.url),
  'utf8',
)
const PILES_UP = `void setup() { size(800, 600); }
void draw() {
  for (int i = 0; i < 50; i++) {
    fill(random(255), random(255), random(255), 100);
    circle(random(width), random(height), 30);
  }
}`
const MINUTES = Number(process.env.PILING_MINUTES ?? 10)

test('opening a sketch', async ({ folder }) => {
  const file = join(folderOf(join(folder, 'Chase'), { 'Chase.pde': CHASE }), 'Chase.pde')
  const opening = (what, wait) => () =>
    probed(
      folder,
      [TICKWORLD, 'open', what],
      async ({ inPage, startedAt }) => (await inPage(wait, '.scene canvas')) - startedAt,
    )
  const rounds = await inTurns(7, [opening('race', horsesDrawn), opening(file, shown)])
  const [race, sketch] = rounds.map((times) => median(times))
  report('Start to a sketch drawn / to the race drawn', sketch / race, {
    atMost: 1.5,
    detail: `${sketch} beside ${race} ms`,
  })
})

test('a sketch that never clears its canvas', async ({ launch, folder }) => {
  test.setTimeout((MINUTES + 2) * 60_000)
  const { app, page } = await launch(
    'open',
    folderOf(join(folder, 'Pile'), { 'Pile.pde': PILES_UP }),
  )
  await page.waitForSelector('.scene canvas')
  const samples = []
  for (let sample = 0; sample < 60; sample++) {
    await sleep(MINUTES * 1000)
    samples.push(megabytesOf(app.process().pid))
  }
  const [early, late] = [samples.slice(15, 30), samples.slice(45)].map((part) => median(part))
  report(
    `Memory of piling up, in the last / the second quarter of ${MINUTES} minutes`,
    late / early,
    {
      atMost: 1.1,
      detail: `${late.toFixed(0)} beside ${early.toFixed(0)} MB`,
    },
  )
})
