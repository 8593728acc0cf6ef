import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { expect, test } from '../e2e/app'
import { RIGHT } from '../programs/assignments/race/corpus'
import { folderOf, PICTURES } from '../programs/submissions'
import { BALLS } from './balls'
import { checking, writeClass } from './class'
import { horsesDrawn, shown, watchCanvas } from './drawn'
import { BARE, probed, TICKWORLD } from './probed'
import { inTurns, median, report } from './report'

test('a class of 100', async ({ folder }) => {
  writeClass(folder, 100)
  folderOf(join(folder, 'one'), { 'Race.py': RIGHT.plain, ...PICTURES })
  const one = async () => (await checking(folder, 'one')).seconds
  await one()
  const before = [await one(), await one()]
  const all = await checking(folder, 'class')
  const single = median([...before, await one(), await one(), await one()])
  expect(all.count).toBe(100)
  report('A class of 100 / one submission', all.seconds / single, {
    atMost: 15,
    detail: `${all.seconds.toFixed(1)} beside ${single.toFixed(1)} s`,
  })
  const [early, late] = [10, 70].map((from) =>
    median(all.samples.filter(({ done }) => done >= from && done < from + 25).map(({ mb }) => mb)),
  )
  report('Memory at submissions 70 to 95 / at 10 to 35', late / early, {
    atMost: 1.1,
    detail: `${late.toFixed(0)} beside ${early.toFixed(0)} MB`,
  })
})

test('opening a program', async ({ folder }) => {
  const file = join(
    folderOf(join(folder, 'A2'), { 'Race.py': RIGHT.plain, ...PICTURES }),
    'Race.py',
  )
  const opening = (what, wait) => () =>
    probed(
      folder,
      [TICKWORLD, 'open', what],
      async ({ inPage, startedAt }) => (await inPage(wait, '.scene canvas')) - startedAt,
    )
  const rounds = await inTurns(7, [opening('race', horsesDrawn), opening(file, shown)])
  const [race, program] = rounds.map((times) => median(times))
  report('Start to a Python program drawn / to the race drawn', program / race, {
    atMost: 2.5,
    detail: `${program} beside ${race} ms`,
  })
})

/** In the page: the seconds from now until an element's text starts so. */
async function secondsUntil([selector, start]) {
  const began = performance.now()
  while (!document.querySelector(selector)?.textContent.startsWith(start))
    await new Promise((resolve) => setTimeout(resolve, 100))
  return (performance.now() - began) / 1000
}

/** In the page: the display's frames a second, with the timeline moved on each of them or left alone. */
async function frameRate(isScrubbed) {
  const slider = document.querySelector('[aria-label=Timeline]')
  const began = await new Promise(requestAnimationFrame)
  let [now, frames] = [began, 0]
  while (now - began < 5000) {
    if (isScrubbed) {
      slider.valueAsNumber = frames % Number(slider.max)
      slider.dispatchEvent(new Event('input', { bubbles: true }))
    }
    now = await new Promise(requestAnimationFrame)
    frames++
  }
  return (frames * 1000) / (now - began)
}

test('the wall of a class', async ({ folder }) => {
  const measure = (size) => {
    const own = join(folder, String(size))
    return probed(
      own,
      [TICKWORLD, 'open', writeClass(own, size)],
      async ({ inPage, megabytes, cpuOver }) => {
        await inPage(shown, '.class-table')
        const checked = await inPage(secondsUntil, ['[role=status]', `${size} of`])
        await inPage(() => document.querySelector('[role=tab][aria-selected=false]').click())
        const filled = await inPage(secondsUntil, ['[data-testid=played]', `${size} of`])
        await sleep(3000)
        const still = await inPage(frameRate, false)
        await inPage(`() => void (window.scrubbing = (${String(frameRate)})(true))`)
        const cpu = await cpuOver(4500)
        const scrubbed = await inPage(() => window.scrubbing)
        // Every picture is decoded once, and must be freed again.
        await inPage(async () => {
          for (const tile of document.querySelectorAll('.wall li')) {
            tile.scrollIntoView()
            await new Promise((resolve) => setTimeout(resolve, 50))
          }
        })
        return { checked, filled, still, scrubbed, cpu, mb: await megabytes() }
      },
    )
  }
  const [few, all] = [await measure(10), await measure(100)]
  const beside = (one, other, unit) => `${one.toFixed(1)} beside ${other.toFixed(1)} ${unit}`
  report('Filling the wall of 100 / checking them', all.filled / all.checked, {
    atMost: 1,
    detail: beside(all.filled, all.checked, 's'),
  })
  report('Frames while scrubbing / while still', all.scrubbed / all.still, {
    atLeast: 0.95,
    detail: `${beside(all.scrubbed, all.still, 'a second')}, at ${((1000 * all.cpu) / all.scrubbed).toFixed(1)} ms of CPU each`,
  })
  report('Memory with a wall of 100 / of 10', all.mb / few.mb, {
    atMost: 2,
    detail: beside(all.mb, few.mb, 'MB'),
  })
})

test('100 shapes at update(60)', async ({ folder }) => {
  const file = join(folderOf(join(folder, 'balls'), { 'balls.py': BALLS }), 'balls.py')
  const rateOf = (args) =>
    probed(folder, args, async ({ inPage }) => {
      await inPage(shown, 'canvas')
      await sleep(5000)
      const times = await inPage(watchCanvas, 20_000)
      return ((times.length - 1) * 1000) / (times.at(-1) - times[0])
    })
  const [bare, ours] = [
    await rateOf([BARE, 'circles.html']),
    await rateOf([TICKWORLD, 'open', file]),
  ]
  report('Frames of a program / of a bare canvas', ours / bare, {
    atLeast: 0.99,
    detail: `${ours.toFixed(1)} beside ${bare.toFixed(1)} a second`,
  })
})
