import { execFileSync } from 'node:child_process'
import { closeSync, openSync, readFileSync, rmSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { trialSeed } from '../../renderer/domain/engine/seeds'
import { playTrial } from '../../renderer/trials/core/trial'
import { race } from '../../renderer/simulations/race'
import { oddsFor } from '../../renderer/simulations/race/odds'
import { expect, test } from '../e2e/app'
import { bin } from '../tickworld'
import { inTurns, median, millisecondsOf, report } from './report'

const ROUNDS = 3
const RACES = 1_000_000
const params = race.params.defaults
const setup = { simulation: race, params, botParams: {} }

/** Debian's Python, for which python3-numpy is installed. It times itself, and writes no CSV. */
function numpyRate() {
  const program = fileURLToPath(new URL('numpy_race.py', import.meta.url))
  const printed = execFileSync('/usr/bin/python3', [program, `${RACES}`], { encoding: 'utf8' })
  const { seconds, wins, ticks } = JSON.parse(printed)
  expectFairRaces(wins, ticks)
  return RACES / seconds
}

/** The whole command, from its start to its exit, with its CSV going to a file. */
function commandRate(file, workers) {
  const args = [bin, 'trials', 'race', '--count', `${RACES}`, '--workers', `${workers}`]
  const output = openSync(file, 'w')
  const ms = millisecondsOf(() => execFileSync(process.execPath, args, { stdio: [0, output, 2] }))
  closeSync(output)
  let [wins, ticks] = [0, 0]
  for (const row of readFileSync(file, 'utf8').matchAll(/,(\w+),(\d+)\r\n/g)) {
    wins += Number(row[1] === '1')
    ticks += Number(row[2])
  }
  expectFairRaces(wins, ticks)
  return (RACES / ms) * 1000
}

/** Both sides must have played every race, by the same rules. These are the exact values. */
function expectFairRaces(wins, ticks) {
  expect(wins / RACES).toBeCloseTo(0.4779, 2)
  expect(ticks / RACES).toBeCloseTo(168.3, 1)
}

function throughModel(count) {
  let wins = 0
  for (let trial = 1; trial <= count; trial++)
    if (playTrial(setup, trialSeed(1, trial)).result?.winner === 1) wins += 1
  return wins
}

test('a million races of d6 against d6 over 600 px, beside NumPy', async () => {
  const file = test.info().outputPath('races.csv')
  const ways = [numpyRate, () => commandRate(file, 2), () => commandRate(file, 1)]
  const [numpy, two, one] = (await inTurns(ROUNDS, ways)).map(median)
  rmSync(file)
  const [theirs, ours, single] = [numpy, two, one].map((rate) =>
    Math.round(rate).toLocaleString('en'),
  )
  const detail = `${ours} against ${theirs} races/s; ${single} with one worker`
  report('Command on two cores / NumPy on one', two / numpy, { atLeast: 0.8, detail })
})

test('the cost of exact odds', () => {
  const timed = (work) => median(Array.from({ length: 41 }, () => millisecondsOf(work)))
  const races = timed(() => throughModel(1000))
  // New tables each time, so nothing is remembered.
  const odds = timed(() => oddsFor(params.dice, 600)([600, 600]))
  const detail = `${odds.toFixed(2)} against ${races.toFixed(2)} ms`
  report('Exact odds / 1,000 races', odds / races, { atMost: 1, detail })
})

test('the window during ten million trials', async ({ launch }) => {
  const { app, page: launcher } = await launch()
  const opened = app.waitForEvent('window')
  await launcher.getByRole('button', { name: /^Trials/ }).click()
  const page = await opened
  const framesIn = (ms) =>
    page.evaluate(async (length) => {
      let frames = 0
      for (const end = performance.now() + length; performance.now() < end; frames++)
        await new Promise(requestAnimationFrame)
      return frames
    }, ms)
  const megabytes = async () => {
    const pid = await (
      await app.browserWindow(page)
    ).evaluate((w) => w.webContents.getOSProcessId())
    const all = await app.evaluate((electron) => electron.app.getAppMetrics())
    return all.find((one) => one.pid === pid).memory.workingSetSize / 1024
  }
  const reached = (count) =>
    page.waitForFunction((least) => document.querySelector('progress')?.value > least, count, {
      polling: 200,
      timeout: 600_000,
    })

  await page.getByRole('table').waitFor()
  const idle = await framesIn(3000)
  await page.getByLabel('Count').fill('10,000,000')
  await page.getByRole('button', { name: 'Run', exact: true }).click()
  const busy = await framesIn(3000)
  await reached(3_000_000)
  const early = await megabytes()
  await reached(9_000_000)
  const late = await megabytes()
  report('Frames while running / idle', busy / idle, { atLeast: 0.75, detail: `${busy} in 3 s` })
  const detail = `${Math.round(late)} against ${Math.round(early)} MB`
  report('Memory at 9 million trials / at 3 million', late / early, { atMost: 1.2, detail })
})
