import { spawn } from 'node:child_process'
import { once } from 'node:events'
import Papa from 'papaparse'
import { describe, expect, test } from 'vitest'
import { simulations } from '../../renderer/simulations'
import { race } from '../../renderer/simulations/race'
import { play } from '../play'
import { bin, tickworld } from '../tickworld'

const run = (line) => tickworld(...line.split(' '))

function rows(line) {
  const { stdout, stderr, status } = run(line)
  expect([stderr, status]).toEqual(['', 0])
  return Papa.parse(stdout, { header: true, skipEmptyLines: true, dynamicTyping: true }).data
}

describe('tickworld odds', () => {
  test('prints each outcome with its probability', () => {
    // On the first roll: 2 against 1 a quarter of the time each way, and the rest are ties.
    expect(run('odds --set dice=2,2 --set distance=2').stdout).toBe(
      'outcome,probability\r\n1,0.25\r\n2,0.25\r\ntie,0.5\r\n',
    )
  })

  test('prints the chance of each length', () => {
    expect(rows('odds --set dice=2,2 --set distance=2 --lengths')).toEqual([
      { ticks: 1, probability: 0.75 },
      { ticks: 2, probability: 0.25 },
    ])
  })
})

describe('tickworld trials', () => {
  test('a row’s seed plays that race', () => {
    const found = rows('trials race --count 20 --seed 5 --set dice=6,7,5 --set distance=40')
    expect(Object.keys(found[0])).toEqual(['trial', 'seed', 'dice', 'distance', 'winner', 'ticks'])
    expect(found.map(({ trial }) => trial)).toEqual(Array.from({ length: 20 }, (_, at) => at + 1))
    for (const { seed, winner, ticks } of found) {
      const game = play(race, { dice: [6, 7, 5], distance: 40 }, seed)
      expect(game.click().finish().result).toEqual({ winner, ticks })
    }
  })

  test('the number of workers changes neither the rows nor the summary', () => {
    for (const form of ['', ' --summary']) {
      const line = `trials race --count 3000 --seed 9 --sweep distance=10:30:10${form} --workers`
      expect(rows(`${line} 3`)).toEqual(rows(`${line} 1`))
    }
  })

  test('neighbouring seeds share no trial', () => {
    const seeds = [1, 2].flatMap((seed) => rows(`trials race --count 2000 --seed ${seed}`))
    expect(new Set(seeds.map(({ seed }) => seed)).size).toBe(4000)
  })

  test('seeded trials agree with the exact odds', () => {
    const line = 'trials race --count 20000 --seed 1 --set dice=6,7,7 --sweep distance=2:202:50'
    const found = rows(`${line} --summary`)
    expect(found).toHaveLength(5 * 5)
    for (const { estimate, exact, sd, trials } of found) {
      const error = (sd ?? Math.sqrt(exact * (1 - exact))) / Math.sqrt(trials)
      expect(Math.abs(estimate - exact)).toBeLessThan(4 * error)
    }
  })

  test.each(simulations.map(({ id }) => id))('%s gives every result column', (id) => {
    const [row] = rows(`trials ${id} --count 1 --seed 1`)
    const { columns } = simulations.find((simulation) => simulation.id === id)
    for (const column of Object.keys(columns)) expect(row[column] ?? null).not.toBeNull()
  })

  test('a scripted player’s rows are marked, and its parameters can be swept', () => {
    const found = rows('trials balloon --count 1 --sweep clicksPerSecond=0:8:4')
    expect(found.map((row) => [row.clicksPerSecond, row.simulated])).toEqual([
      [0, true],
      [4, true],
      [8, true],
    ])
    expect(found[0].ticks).toBe(270)
    expect(found[2].ticks).toBeGreaterThan(found[1].ticks)
  })

  test('a trial stopped at the cap keeps its row, and is reported', () => {
    const storm = '--set rate=1 --set clicksPerSecond=20 --set growth=50 --set extraLoss=0.025'
    const { stdout, stderr, status } = run(`trials balloon --count 1 ${storm}`)
    expect(stdout).toMatch(/,true,,,\r\n$/)
    expect([status, stderr]).toEqual([0, expect.stringContaining('stopped 1 trial without')])
  })

  test('text that a spreadsheet would run stays text', () => {
    expect(rows('trials chase --count 1 --set author==1+1')[0].author).toBe("'=1+1")
  })

  test('ends quietly when the reader stops', async () => {
    const child = spawn(process.execPath, [bin, 'trials', 'race', '--count', '1000000000'])
    let complaints = ''
    child.stderr.on('data', (text) => (complaints += text))
    await once(child.stdout, 'data')
    child.stdout.destroy()
    const [code] = await once(child, 'close')
    expect([code, complaints]).toEqual([0, ''])
  })

  test.each([
    ['trials race', '--count'],
    ['trials race --count 0', '--count must be a whole number from 1'],
    ['trials race --count 1.5', '--count must be a whole number from 1'],
    ['trials horse --count 1', 'Choose from: race'],
    ['trials race --count 1 --set speed=1', 'Choose from: dice, distance'],
    ['trials race --count 1 --sweep dice=1:6:1', 'cannot be swept'],
    ['trials race --count 1 --sweep distance=1:600', 'FROM:TO:STEP'],
    ['trials race --count 1 --sweep distance=1:600:0', 'steps of 0'],
    ['trials race --count 1 --sweep distance=1900:2100:100', 'from 1 to 2000, not 2100'],
    ['trials race --count 1 --sweep distance=1:600:1e-9', 'at most 1,000 values'],
    ['trials race --count 1e9 --sweep distance=1:2:1', 'The limit is 1,000,000,000'],
    ['odds --set dice=6', '2 to 6 whole numbers'],
  ])('%s is refused before any row', (line, message) => {
    const { stdout, stderr, status } = run(line)
    expect([stdout, status]).toEqual(['', 1])
    expect(stderr).toContain(message)
  })
})

test('a sweep is not refused over the default of the swept parameter', () => {
  const swept = rows('trials balloon --count 1 --set shrinkTime0=12 --sweep shrinkTime1=13:15:1')
  expect(swept.map((row) => row.shrinkTime1)).toEqual([13, 14, 15])
})
