import { execFileSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { test } from '../e2e/app'
import { folderOf } from '../programs/submissions'
import { bin } from '../tickworld'
import { horsesDrawn, shown } from './drawn'
import { probed, TICKWORLD } from './probed'
import { inTurns, median, millisecondsOf, report } from './report'

const BALLOON = readFileSync('tests/programs/assignments/worlds/balloon.rkt', 'utf8')
const ROUNDS = Number(process.env.ROUNDS ?? 7)

test('opening a Racket program', async ({ folder }) => {
  const file = join(folderOf(join(folder, 'lab'), { 'lab.rkt': BALLOON }), 'lab.rkt')
  const opening = (what, wait) => () =>
    probed(
      folder,
      [TICKWORLD, 'open', what],
      async ({ inPage, startedAt }) => (await inPage(wait, '.scene canvas')) - startedAt,
    )
  const rounds = await inTurns(ROUNDS, [opening('race', horsesDrawn), opening(file, shown)])
  const [race, program] = rounds.map((times) => median(times))
  report('Start to a Racket program drawn / to the race drawn', program / race, {
    atMost: 1.5,
    detail: `${program} beside ${race} ms`,
  })
})

test('a file’s tests, beside Racket', async ({ folder }) => {
  // Racket's universe needs a display, which would only add to its time.
  const code = BALLOON.replace('(require 2htdp/universe)', '')
    .replace('mouse=?', 'string=?')
    .replace(/; Start with[^]*/, '')
  const file = join(folderOf(join(folder, 'lab'), { 'lab.rkt': code }), 'lab.rkt')
  const timed =
    (command, ...args) =>
    () =>
      millisecondsOf(() => execFileSync(command, args))
  const ours = timed(process.execPath, bin, `--user-data-dir=${join(folder, 'data')}`, 'run', file)
  const rounds = await inTurns(ROUNDS, [ours, timed('racket', file)])
  const [tickworld, racket] = rounds.map((times) => median(times))
  report('tickworld run / racket', tickworld / racket, {
    atMost: 1,
    detail: `${tickworld.toFixed(0)} beside ${racket.toFixed(0)} ms`,
  })
})
