import { test } from '../e2e/app'
import { answerAt, keepStudy, onDisk, openStudy, QUICK, ring, startSession } from '../study/drive'
import { report } from './report'

const TRIALS = Number(process.env.TICKWORLD_BENCH_TRIALS ?? 30)
const SHOW_MS = 3000

/**
 * Runs in the page, and knows nothing of the app's own timing. It notes what the canvas holds at
 * the last moment before each paint, which is when a ResizeObserver is called.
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
  window.observe = () =>
    new Promise((resolve) => {
      const stamps = []
      let [now, frames] = [0, 0]
      let request = requestAnimationFrame(function onFrame(ms) {
        now = ms
        probe.style.width = `${1 + (++frames % 2)}px`
        request = requestAnimationFrame(onFrame)
      })
      const observer = new ResizeObserver(() => {
        if (window.dotsAreOn || stamps.length > 0) stamps.push(now)
        if (window.dotsAreOn || stamps.length === 0) return
        cancelAnimationFrame(request)
        observer.disconnect()
        resolve(stamps)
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

test('how many frames a 3,000 ms stimulus is shown for', async ({ launch, folder }) => {
  test.setTimeout(60_000 + TRIALS * 20_000)
  keepStudy(folder, { ...QUICK, blankMs: 500, showMs: SHOW_MS, repeats: 250 })
  const page = await openStudy(await launch())
  await startSession(page, 'simulated')
  await page.evaluate(installObserver)
  const [ours, plain] = [[], []]
  for (let done = 0; done < TRIALS; done++) {
    await ring(page).waitFor()
    plain.push(await page.evaluate(showByTimeout, SHOW_MS))
    await page.evaluate(() => void (window.seen = window.observe()))
    await ring(page).click()
    ours.push(await page.evaluate(() => window.seen))
    await answerAt(page, 400, 300)
  }

  const gaps = ours.flatMap((stamps) => stamps.slice(1).map((ms, at) => ms - stamps[at]))
  const usual = gaps.toSorted((a, b) => a - b)[gaps.length >> 1]
  const whole = gaps.filter((gap) => Math.abs(gap - usual) < 2)
  const frameMs = whole.reduce((sum, gap) => sum + gap) / whole.length
  const wanted = Math.round(SHOW_MS / frameMs)
  // The last stamp is that of the first frame without the dots.
  const framesOf = (stamps) => stamps.length - 1
  const misses = (all) => all.map(framesOf).filter((frames) => frames !== wanted)
  const inWords = (all) =>
    `${TRIALS - misses(all).length} of ${TRIALS} (misses: ${misses(all).join(' ') || 'none'})`
  report(`Share of trials with exactly ${wanted} frames`, 1 - misses(ours).length / TRIALS, {
    atLeast: 0.99,
    detail: `Tickworld ${inWords(ours)}; setTimeout ${inWords(plain)}`,
  })
  const { trials } = onDisk(folder)
  const agreed = trials.filter(({ frames }, at) => frames === framesOf(ours[at]))
  report(
    'Share of trials whose frames column gives the frames that were counted',
    agreed.length / TRIALS,
    {
      atLeast: 1,
      detail: `${trials.filter(({ flaws }) => flaws.length > 0).length} marked invalid`,
    },
  )
})
