import { execFileSync } from 'node:child_process'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { gzipSync } from 'node:zlib'

const click = (tick, x = 1, y = 1, ms) => ({ tick, type: 'click', x, y, ms })
const frame = (tick, ms) => ({ tick, type: 'frame', ms, intervalMs: 16.67 })
const every = (step, count, input) => Array.from({ length: count }, (_, at) => input(at * step, at))
const KEYS = 'ArrowLeft b ArrowDown b n b ArrowRight t b ArrowUp b h b d b b n'.split(' ')
const key = (tick, at) => ({ tick, type: 'key', key: KEYS[at % KEYS.length] })
/** All over the right half, so that some hit the monster. */
const poke = (tick, at) => click(tick, 440 + ((at * 67) % 320), 190 + ((at * 71) % 330))

/** @type {[name: string, simulation: string, params: object, seed: number, length: number, inputs: { tick: number }[]][]} */
// prettier-ignore
const RUNS = [
  ['race', 'race', {}, 7, 170, [click(0)]],
  ['race-series', 'race', { dice: [6, 6, 7, 3, 8, 6], distance: 40 }, 3, 120, every(7, 17, (tick) => click(tick))],
  ['race-ends-on-a-click', 'race', { dice: [1, 1], distance: 1 }, 1, 1, [click(0), click(1)]],
  ['balloon', 'balloon', {}, 1, 620, every(6, 50, (tick) => click(tick))],
  ['balloon-again', 'balloon', { radius: 20, growth: 0.1, loss0: 0.3, colorWindow: 1, rate: 10, shrinkTime0: 2 }, 1, 200, every(9, 22, (tick) => click(tick))],
  ['sheep', 'sheep', { speed: 8 }, 1, 150, [click(2, 300, 10), click(20, 1270, 60), click(25, 600.5, 120)]],
  ['midpoint', 'midpoint', { showMs: 200, feedbackMs: 100 }, 9, 90, [click(1), frame(1, 1000), click(5, 9, 9, 1080), frame(13, 1200.1), click(30, 410, 290, 1512.5), click(45), click(70, 300, 200)]],
  ['midpoint-given', 'midpoint', { a: { x: 100, y: 100 }, b: { x: 301, y: 500 }, feedbackMs: 0 }, 1, 215, [click(0), click(210, 203.5, 304)]],
  ['chase-endless', 'chase', { author: '=Klasse 7ü' }, 4, 1700, [...every(31, 34, key), ...every(17, 50, poke), click(1100, 324, 573)]],
  ['chase-night', 'chase', { nights: 1, heroSpeed: 3.25, dogLag: 20 }, 5, 900, [click(3, 144, 573), click(10, 324, 573), ...every(40, 20, (tick) => key(tick, 1))]],
  ['chase-monster', 'chase', { heroSpeed: 0 }, 2, 480, [...every(1, 120, poke), ...every(8, 36, (tick) => key(120 + tick, 1))]],
]

const TRIALS = [
  'race --count 300',
  'race --count 2000 --set dice=6,7,5 --set distance=30 --summary --workers 2',
  'race --count 50 --sweep distance=10:50:20 --summary',
  'balloon --count 20 --set clicksPerSecond=3 --set unevenness=60',
  'balloon --count 5 --sweep growth=1:3:0.5',
  'sheep --count 40 --set aimX=500 --set aimNoise=90',
  'midpoint --count 30 --set reactionMs=300 --set a=10,20',
  'midpoint --count 30 --summary',
  'chase --count 30',
  'chase --count 20 --set wariness=200 --set nights=2',
  'chase --count 10 --sweep heroSpeed=2:6:2 --summary',
]

const LINES = [
  `replay ${RUNS.map(([name]) => `${name}.tickworld`).join(' ')}`,
  ...RUNS.map(([name]) => `replay --trace ${name}.tickworld`),
  ...TRIALS.map((line) => `trials ${line} --seed 11`),
  'odds',
  'odds --set dice=6,7,20 --set distance=45',
  'odds --lengths --set distance=60',
  'study check list.csv',
  'study check study.json',
  'study export data',
  ...['', 'open', 'replay', 'trials', 'odds', 'study'].map((name) => `${name} --help`.trim()),
]

/** Keeps what the release prints for the commands that every release has, and for `moreLines`. */
export function recordCommands(checkout, folder, moreLines = []) {
  const write = (name, content) => writeFileSync(join(folder, name), content)
  for (const [name, simulation, params, seed, length, given] of RUNS) {
    const inputs = given.toSorted((a, b) => a.tick - b.tick)
    const head = { format: 'tickworld-run', version: 1, rulesVersion: 1 }
    write(
      `${name}.tickworld`,
      JSON.stringify({ ...head, simulation, params, seed, length, inputs }),
    )
  }
  write('list.csv', 'X1;Y1;X2;Y2;Condition\n100,5;200;300;400;groß\n110;120;330;240;=1+1\n')
  write('study.json', '{"format":"tickworld-study","version":1,"name":"Simulated","seed":8}')
  const bin = join(checkout, 'scripts', 'tickworld.mjs')
  const options = { cwd: folder, encoding: 'utf8', maxBuffer: 2 ** 28 }
  const printed = [...LINES, ...moreLines].map((line) => [
    line,
    execFileSync(process.execPath, [bin, ...line.split(' ')], options),
  ])
  write('printed.json.gz', gzipSync(JSON.stringify(Object.fromEntries(printed)), { level: 9 }))
}
