import { execFileSync, spawnSync } from 'node:child_process'
import { trialSeed } from '../../renderer/domain/batch/seeds'
import { playTrial } from '../../renderer/domain/batch/trial'
import { between, seededRandom } from '../../renderer/domain/engine/random'
import { race } from '../../renderer/simulations/race'
import { oddsFor } from '../../renderer/simulations/race/odds'
import { expect, test } from '../e2e/app'
import { bin } from '../tickworld'
import { median, millisecondsOf, report } from './report'

const ROUNDS = 3
const params = race.params.defaults
const setup = { simulation: race, params, habits: {} }

// The baseline: the tightest loop on randint in CPython.
const PYTHON_LOOP = `
def race():
    a = b = 50
    while a < 650 and b < 650:
        a += randint(1, 6)
        b += randint(1, 6)
    return a >= 650, b >= 650
`

/** It times itself, so its start-up is not held against it. */
function pythonRate() {
  const program = `from random import randint
from timeit import timeit${PYTHON_LOOP}print(10000 / timeit(race, number=10000))`
  return Number(execFileSync('python3', ['-c', program], { encoding: 'utf8' }))
}

function throughModel(count) {
  let wins = 0
  for (let trial = 1; trial <= count; trial++)
    if (playTrial(setup, trialSeed(1, trial)).result?.winner === 1) wins += 1
  return wins
}

/** The ceiling: the same rolls with no world, no seed per race and nothing to replay. */
function bareLoop(count) {
  const random = seededRandom(1)
  let wins = 0
  for (let trial = 1; trial <= count; trial++) {
    let a = 0
    let b = 0
    while (a < 600 && b < 600) {
      a += between(1, 6, random)
      b += between(1, 6, random)
    }
    if (b < 600) wins += 1
  }
  return wins
}

/** The bare loop with what no model can do without: a seed for each race, and dice of any size. */
function seededLoop(count) {
  const [first, second] = params.dice
  let wins = 0
  for (let trial = 1; trial <= count; trial++) {
    const random = seededRandom(trialSeed(1, trial))
    let a = 0
    let b = 0
    while (a < 600 && b < 600) {
      a += between(1, first, random)
      b += between(1, second, random)
    }
    if (b < 600) wins += 1
  }
  return wins
}

function rateOf(play, count) {
  let wins = 0
  const ms = millisecondsOf(() => (wins = play(count)))
  expect(wins / count).toBeCloseTo(0.478, 1)
  return (count / ms) * 1000
}

/** The whole command, start-up and CSV included. Where it can be, it is held to that many cores. */
function commandRate(cores) {
  const count = 500_000 * cores
  const pinned = spawnSync('taskset', ['-V']).error ? [] : ['taskset', '-c', `0-${cores - 1}`]
  const line = ['trials', 'race', '--count', `${count}`, '--workers', `${cores}`]
  const [program, ...args] = [...pinned, process.execPath, bin, ...line]
  return (count / millisecondsOf(() => execFileSync(program, args, { stdio: 'ignore' }))) * 1000
}

test('races per second, d6 against d6 over 600 px', () => {
  const ways = {
    loop: pythonRate,
    bare: () => rateOf(bareLoop, 500_000),
    seeded: () => rateOf(seededLoop, 300_000),
    model: () => rateOf(throughModel, 200_000),
    one: () => commandRate(1),
    two: () => commandRate(2),
  }
  // Taking turns spreads any other load over all of them.
  const rounds = Array.from({ length: ROUNDS }, () => Object.values(ways).map((way) => way()))
  const [loop, bare, seeded, model, one, two] = Object.keys(ways).map((_way, at) =>
    median(rounds.map((round) => round[at])),
  )
  const compare = (figure, ours, theirs, atLeast) => {
    const [a, b] = [ours, theirs].map((rate) => Math.round(rate).toLocaleString('en'))
    report(figure, ours / theirs, { atLeast, detail: `${a} against ${b} races/s` })
  }
  compare('Command on one core / CPython', one, loop, 16)
  compare('Command on two cores / CPython', two, loop, 28)
  compare('Model / bare loop', model, bare, 0.5)
  compare('Loop with seeds and any dice / bare loop', seeded, bare, 0.5)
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
