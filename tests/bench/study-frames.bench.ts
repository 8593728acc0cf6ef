import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { DEFAULT_STUDY } from '../../renderer/study/core/study'
import { writeStudyFile } from '../../renderer/study/core/study-file'
import { test } from '../e2e/app'
import { browse, writePage } from '../e2e/web-page'
import {
  answerAt,
  button,
  dataFolder,
  keepStudy,
  openStudy,
  QUICK,
  ring,
  startSession,
} from '../study/drive'
import { rowsOf, tickworld } from '../tickworld'
import { report } from './report'

/** The display's rate, which is not asked of the app. */
const HZ = Number(process.env.TICKWORLD_BENCH_HZ ?? 60)
const DISTURBED = 40

/**
 * Runs in the page, and knows nothing of the app's own timing. It notes what the canvas holds at
 * the last moment before each paint, which is when a ResizeObserver is called, and counts
 * the paints with dots. With `hitch`, it holds the page up for `ms` in that one of them.
 */
function installObserver() {
  const canvas = CanvasRenderingContext2D.prototype
  for (const [name, isOn] of [
    ['clearRect', false],
    ['rect', false],
    ['arc', true],
  ]) {
    const original = canvas[name]
    canvas[name] = function (...args) {
      window.dotsAreOn = isOn
      return original.apply(this, args)
    }
  }
  const probe = document.body.appendChild(document.createElement('div'))
  probe.style.position = 'fixed'
  window.observe = (hitch) =>
    new Promise((resolve) => {
      let [paints, withDots] = [0, 0]
      let request = requestAnimationFrame(function onFrame() {
        probe.style.width = `${1 + (++paints % 2)}px`
        request = requestAnimationFrame(onFrame)
      })
      const observer = new ResizeObserver(() => {
        if (window.dotsAreOn && ++withDots === hitch?.frame)
          for (const end = performance.now() + hitch.ms; performance.now() < end;);
        if (window.dotsAreOn || withDots === 0) return
        cancelAnimationFrame(request)
        observer.disconnect()
        resolve(withDots)
      })
      observer.observe(probe)
    })
}

/** Runs in the page: dots that come in one task, and go after a plain setTimeout. */
function showByTimeout(showMs) {
  const canvas = document.querySelector('canvas')
  const context = canvas.getContext('2d')
  const seen = window.observe()
  setTimeout(
    () => {
      context.beginPath()
      context.arc(300, 300, 12, 0, 7)
      context.fill()
      setTimeout(() => context.clearRect(0, 0, canvas.width, canvas.height), showMs)
    },
    500 + Math.random() * 17,
  )
  return seen
}

async function startObserved(started) {
  const page = await openStudy(started)
  await startSession(page, 'simulated')
  await page.evaluate(installObserver)
  await ring(page).waitFor()
  return page
}

async function countedTrial(page, hitch) {
  await page.evaluate((given) => void (window.seen = window.observe(given)), hitch)
  await ring(page).click()
  const frames = await page.evaluate(() => window.seen)
  await answerAt(page, 400, 300)
  return frames
}

/** Holds the exported columns against what was counted. */
function reportColumns(folder, counts, wanted) {
  const rows = rowsOf(tickworld('study', 'export', dataFolder(folder)).stdout)
  const share = (figure, some, holds) => {
    const detail = `${some.filter(holds).length} of ${some.length}`
    if (some.length > 0)
      report(figure, some.filter(holds).length / some.length, { atLeast: 1, detail })
  }
  const trials = rows.map((row, at) => ({ ...row, counted: counts[at] }))
  share('  The frames column agrees', trials, ({ frames, counted }) => Number(frames) === counted)
  share(
    '  Misses that missed_frames flags',
    trials.filter(({ counted }) => counted !== wanted),
    (trial) => trial.missed_frames === 'true',
  )
  const flagged = trials.filter((one) => one.counted === wanted && one.missed_frames === 'true')
  console.log(`  Flagged although the count was right: ${flagged.length}`)
}

const settingsFor = (showMs) => ({ ...QUICK, blankMs: 500, showMs, repeats: 250 })
const framesIn = (ms) => Math.round((ms * HZ) / 1000)

for (const [showMs, trials] of [
  [200, 100],
  [3000, 30],
]) {
  test(`the frames of a ${showMs} ms stimulus`, async ({ launch, folder }) => {
    keepStudy(folder, settingsFor(showMs))
    const page = await startObserved(await launch())
    const [ours, plain] = [[], []]
    while (ours.length < trials) {
      plain.push(await page.evaluate(showByTimeout, showMs))
      ours.push(await countedTrial(page))
    }

    const wanted = framesIn(showMs)
    const misses = (counts) => counts.filter((frames) => frames !== wanted)
    const inWords = (counts) =>
      `${trials - misses(counts).length} of ${trials} (misses: ${misses(counts).join(' ') || 'none'})`
    report(`Share of trials with exactly ${wanted} frames`, 1 - misses(ours).length / trials, {
      atLeast: 0.99,
      detail: `Tickworld ${inWords(ours)}; setTimeout ${inWords(plain)}`,
    })
    reportColumns(folder, ours, wanted)
  })
}

test('the frames of a 200 ms stimulus in a page that is held up', async ({ launch, folder }) => {
  keepStudy(folder, settingsFor(200))
  const page = await startObserved(await launch())
  const counts = []
  for (let at = 0; at < DISTURBED; at++)
    counts.push(await countedTrial(page, { frame: 1 + (at % framesIn(200)), ms: 20 + at }))
  console.log(`Frames counted with a hitch of 20 to ${19 + DISTURBED} ms: ${counts.join(' ')}`)
  reportColumns(folder, counts, framesIn(200))
})

test('the frames of a 200 ms stimulus in Chromium', async ({ folder }) => {
  const study = join(folder, 'study.json')
  writeFileSync(study, writeStudyFile({ ...DEFAULT_STUDY, ...settingsFor(200), repeats: 8 }))
  const address = pathToFileURL(writePage(folder, [study])).href
  const { app, page } = await browse(address, join(folder, 'browser'), { headless: false })
  for (const name of ['Start', 'Skip this step', 'Begin']) await button(page, name).click()
  await page.evaluate(installObserver)
  await ring(page).waitFor()

  const wanted = framesIn(200)
  const counts = []
  while (counts.length < 100) counts.push(await countedTrial(page))
  const misses = counts.filter((frames) => frames !== wanted)
  report(`Share of trials with exactly ${wanted} frames in Chromium`, 1 - misses.length / 100, {
    atLeast: 0.99,
    detail: `misses: ${misses.join(' ') || 'none'}`,
  })
  for (let at = 0; at < DISTURBED; at++)
    counts.push(await countedTrial(page, { frame: 1 + (at % wanted), ms: 20 + at }))

  // The session is unfinished, so its lines are taken from the browser's storage.
  const lines = await page.evaluate(
    () => Object.entries(localStorage).find(([key]) => key.endsWith('.jsonl'))[1],
  )
  await app.close()
  mkdirSync(dataFolder(folder), { recursive: true })
  writeFileSync(join(dataFolder(folder), 'session.jsonl'), lines)
  reportColumns(folder, counts, wanted)
})
