// Compares this checkout with another one, already built, that TICKWORLD_BENCH_RELEASE names.
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { expect, test } from '../e2e/app'
import { folderOf } from '../programs/submissions'
import { BALLS } from './balls'
import { checking, writeClass } from './class'
import { horsesDrawn, shown, watchCanvas } from './drawn'
import { probed, TICKWORLD } from './probed'
import { inTurns, median, report } from './report'

const RELEASE = process.env.TICKWORLD_BENCH_RELEASE
test.skip(!RELEASE, 'TICKWORLD_BENCH_RELEASE names no other checkout.')

/** `measure` returns one value for each figure. */
async function compare(rounds, measure) {
  const sides = await inTurns(rounds, [() => measure(TICKWORLD), () => measure(RELEASE)])
  for (const figure of Object.keys(sides[0][0])) {
    const [now, before] = sides.map((all) => median(all.map((one) => one[figure])))
    const detail = `${now.toPrecision(3)} beside ${before.toPrecision(3)}`
    report(`${figure} / the release`, now / before, { atMost: 1, detail })
  }
}

test('start and memory', ({ folder }) =>
  compare(9, (app) =>
    probed(folder, [app, 'open', 'race'], async ({ inPage, startedAt, megabytes }) => {
      const ms = (await inPage(horsesDrawn, 'body')) - startedAt
      await sleep(1500)
      return { 'Start to the horses drawn, ms': ms, 'Memory, MB': await megabytes() }
    }),
  ))

test('the chase', ({ folder }) =>
  compare(5, (app) =>
    probed(folder, [app, 'open', 'chase', '--seed', '1'], async ({ inPage, cpuOver }) => {
      await sleep(4000)
      const frames = (await inPage(watchCanvas, 2000)).length / 2
      return { 'CPU per frame, ms': ((await cpuOver(5000)) * 1000) / frames }
    }),
  ))

test('a program that is played without stepping', ({ folder }) => {
  const file = join(folderOf(join(folder, 'balls'), { 'balls.py': BALLS }), 'balls.py')
  return compare(3, (app) =>
    probed(folder, [app, 'open', file], async ({ inPage, cpuOver }) => {
      await inPage(shown, 'canvas')
      await sleep(4000)
      const frame = () => inPage(() => document.querySelector('[aria-label=Timeline]').value)
      const [from, cpu, to] = [await frame(), await cpuOver(6000), await frame()]
      return { 'CPU per frame of a program, ms': (cpu * 6000) / (to - from) }
    }),
  )
})

test('a class of 100', ({ folder }) => {
  writeClass(folder, 100)
  return compare(1, async (app) => {
    const { seconds, count } = await checking(folder, 'class', join(app, 'scripts/tickworld.mjs'))
    expect(count).toBe(100)
    return { 'Checking a class of 100, s': seconds }
  })
})
