import { setFlagsFromString } from 'node:v8'
import { runInNewContext } from 'node:vm'
import { test } from '@playwright/test'
import { freshScript, Run } from '../../renderer/domain/engine/run'
import { chase } from '../../renderer/simulations/chase'
import { median, millisecondsOf, report } from './report'

const HOUR = 216_000
const KEYS = ['ArrowLeft', 'b', 'ArrowUp', 'ArrowRight', 'ArrowDown']

setFlagsFromString('--expose-gc')
const collect = runInNewContext('gc')
const heap = () => (collect(), process.memoryUsage().heapUsed)

test('seeking in a one-hour chase', () => {
  const before = heap()
  const run = new Run(chase, freshScript(chase.params.defaults, 1))
  for (let tick = 0; tick < HOUR; tick++) {
    if (tick % 30 === 0) run.input({ type: 'key', key: KEYS[(tick / 30) % KEYS.length] })
    run.step()
  }
  const megabytes = (heap() - before) / 1e6

  const fromStart = median(
    [1, 2, 3].map(() => millisecondsOf(() => new Run(chase, run.script).seek(HOUR))),
  )
  // Each target is the last tick before a snapshot, the dearest kind.
  const targets = Array.from({ length: 200 }, (_, index) => ((index * 397) % 843) * 256 + 255)
  const seeks = targets.map((tick) =>
    median([1, 2, 3].map(() => (run.seek(0), millisecondsOf(() => run.seek(tick))))),
  )
  const slowest = Math.max(...seeks)
  report('Slowest seek / replay from the start', slowest / fromStart, {
    atMost: 0.01,
    detail: `${slowest.toFixed(2)} ms beside ${fromStart.toFixed(0)} ms`,
  })
  report('History in MB, with two inputs a second', megabytes, { atMost: 30 })
})
