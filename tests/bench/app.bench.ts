import { setTimeout as sleep } from 'node:timers/promises'
import { test } from '../e2e/app'
import { horsesDrawn, shown, watchCanvas } from './drawn'
import { BARE, probed, TICKWORLD } from './probed'
import { inTurns, median, report } from './report'

const CHASE = [TICKWORLD, 'open', 'chase', '--seed', '1']
const WARM_UP_MS = 5000

const press = (key) => void dispatchEvent(new KeyboardEvent('keydown', { key }))

test('CPU', async ({ folder }) => {
  const busy = (args) => () =>
    probed(folder, args, async ({ inPage, cpuOver }) => {
      await sleep(WARM_UP_MS)
      const frames = (await inPage(watchCanvas, 2000)).length / 2
      const share = await cpuOver(8000)
      return { share, msPerFrame: (share * 1000) / frames }
    })
  const [bare, chase] = await inTurns(5, [busy([BARE, 'circles.html']), busy(CHASE)])
  const [bareMs, chaseMs] = [bare, chase].map((all) => median(all.map((one) => one.msPerFrame)))
  report('CPU per frame, chase / bare canvas', chaseMs / bareMs, {
    atMost: 1.15,
    detail: `${chaseMs.toFixed(2)} ms beside ${bareMs.toFixed(2)} ms`,
  })

  for (const [name, args] of Object.entries({ paused: CHASE, launcher: [TICKWORLD] })) {
    const idle = await probed(folder, args, async ({ inPage, cpuOver }) => {
      await sleep(WARM_UP_MS)
      await inPage(press, 'k')
      await sleep(WARM_UP_MS)
      return cpuOver(10_000)
    })
    report(`CPU, ${name} / running chase`, idle / median(chase.map(({ share }) => share)), {
      atMost: 0.03,
    })
  }
})

test('frames', async ({ folder }) => {
  const times = await probed(folder, CHASE, async ({ inPage }) => {
    await sleep(2000)
    // Pausing opens the workbench.
    await inPage(press, 'k')
    await inPage(press, 'k')
    await sleep(WARM_UP_MS)
    return inPage(watchCanvas, 30_000)
  })
  // The display's rate comes from another app, or a steady half of it would score in full.
  const bare = await probed(folder, [BARE, 'circles.html'], async ({ inPage }) => {
    await sleep(2000)
    return inPage(watchCanvas, 10_000)
  })
  const gaps = bare.slice(1).map((time, index) => time - bare[index])
  const whole = gaps.filter((gap) => gap < 1.5 * median(gaps))
  const interval = whole.reduce((sum, gap) => sum + gap) / whole.length
  const due = Math.round((times.at(-1) - times[0]) / interval) + 1
  report('Frames drawn / frames of the display, workbench open', times.length / due, {
    atLeast: 0.99,
    detail: `${times.length} of ${due}`,
  })
})

test('start', async ({ folder }) => {
  const start = (args, wait) => () =>
    probed(folder, args, async ({ inPage, startedAt, megabytes }) => {
      const ms = (await inPage(wait, 'body')) - startedAt
      await sleep(1500)
      return { ms, megabytes: await megabytes() }
    })
  const [empty, race] = await inTurns(9, [
    start([BARE, 'empty.html'], shown),
    start([TICKWORLD, 'open', 'race'], horsesDrawn),
  ])
  for (const [figure, unit] of Object.entries({
    'Start to the horses drawn': 'ms',
    Memory: 'megabytes',
  })) {
    const [ours, bare] = [race, empty].map((all) => median(all.map((one) => one[unit])))
    report(`${figure} / empty window`, ours / bare, {
      atMost: 1.3,
      detail: `${ours.toFixed(0)} beside ${bare.toFixed(0)} ${unit}`,
    })
  }
})

test('windows', async ({ folder }) => {
  await probed(folder, [TICKWORLD], async ({ inPage, inMain, megabytes }) => {
    async function openAndClose(count) {
      for (let done = 0; done < count; done++) {
        await inPage(shown, '.simulation')
        await inPage((card) => document.querySelectorAll('.simulation')[card].click(), done % 5)
        await sleep(1200)
        await inMain(({ BrowserWindow }) =>
          BrowserWindow.getAllWindows()
            .find(({ id }) => id > 1)
            .close(),
        )
      }
      await sleep(10_000)
      return megabytes()
    }
    const [first, last] = [await openAndClose(1), await openAndClose(49)]
    report('Memory after 50 windows / after the first', last / first, {
      atMost: 1.1,
      detail: `${last.toFixed(0)} beside ${first.toFixed(0)} megabytes`,
    })
  })
})
