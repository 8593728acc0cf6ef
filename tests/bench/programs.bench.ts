import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { expect, test } from '../e2e/app'
import { MISTAKES, RIGHT } from '../programs/assignments/race/corpus'
import { folderOf, PICTURES } from '../programs/submissions'
import { bin, rowsOf } from '../tickworld'
import { BALLS } from './balls'
import { horsesDrawn, shown, watchCanvas } from './drawn'
import { BARE, probed, TICKWORLD } from './probed'
import { inTurns, median, report } from './report'

/** Of a process and all below it, with shared pages counted once. Linux only. */
function megabytesOf(pid) {
  try {
    const read = (name) => readFileSync(`/proc/${pid}/${name}`, 'utf8')
    const children = readdirSync(`/proc/${pid}/task`).flatMap((task) =>
      read(`task/${task}/children`).split(' ').filter(Boolean),
    )
    const own = Number(/^Pss:\s+(\d+)/m.exec(read('smaps_rollup'))[1]) / 1024
    return children.reduce((sum, child) => sum + megabytesOf(child), own)
  } catch {
    return 0
  }
}

/** The command's time from start to exit, and its memory each second with the submissions done by then. */
async function checking(folder, place) {
  const began = performance.now()
  const args = [bin, `--user-data-dir=${join(folder, 'data')}`, 'check', 'race', place]
  const child = spawn(process.execPath, args, { cwd: folder })
  const samples = []
  let csv = ''
  child.stdout.on('data', (text) => (csv += text))
  const sample = () => samples.push({ done: rowsOf(csv).length / 12, mb: megabytesOf(child.pid) })
  const timer = setInterval(sample, 1000)
  await once(child, 'close')
  clearInterval(timer)
  return { seconds: (performance.now() - began) / 1000, count: rowsOf(csv).length / 12, samples }
}

test('a class of 100', async ({ folder }) => {
  // Every other one has a mistake, taken evenly from the whole list.
  const right = Object.values(RIGHT)
  for (let at = 0; at < 100; at++) {
    const code =
      at % 2
        ? MISTAKES[Math.floor((at * MISTAKES.length) / 100)][2]
        : right[(at / 2) % right.length]
    folderOf(join(folder, 'class', `student ${at}`), { 'Race.py': code, ...PICTURES })
  }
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
