import { execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { setTimeout as sleep } from 'node:timers/promises'
import { PROGRAMS } from '../browser/programs'
import { test } from '../e2e/app'
import { CHROMIUM, writePage } from '../e2e/web-page'
import { folderOf } from '../programs/submissions'
import { horsesDrawn, shown } from './drawn'
import { inTurns, median, report } from './report'

/** Starts the browser on a page that tells, through the browser's log, when it was drawn. */
async function startOn(file, folder) {
  const flags = [
    '--no-sandbox',
    '--no-first-run',
    '--enable-logging=stderr',
    `--user-data-dir=${join(folder, 'browser')}`,
  ]
  const startedAt = Date.now()
  const child = spawn(CHROMIUM.executablePath, [...flags, file], {
    stdio: ['ignore', 'ignore', 'pipe'],
  })
  let drawnAt
  for await (const line of createInterface(child.stderr))
    if ((drawnAt = /drawn at (\d+)/.exec(line)?.[1])) break
  child.stderr.resume()
  await sleep(1000)
  child.kill()
  await once(child, 'exit')
  return drawnAt - startedAt
}

const telling = (wait, selector = 'body') =>
  `<script>(${wait})('${selector}').then((time) => console.log('drawn at ' + time))</script>`

function tellWhenDrawn(file, script) {
  writeFileSync(
    file,
    readFileSync(file, 'utf8').replace('</title>', () => `</title>${script}`),
  )
}

test('start', async ({ folder }) => {
  const [empty, race] = [join(folder, 'empty.html'), writePage(folder, ['race'])]
  writeFileSync(empty, `<!doctype html><title>Empty</title>${telling(shown)}`)
  tellWhenDrawn(race, telling(horsesDrawn))
  const times = await inTurns(
    9,
    [empty, race].map((file) => () => startOn(file, folder)),
  )
  const [bare, ours] = times.map(median)
  report('Start of Chromium to the horses drawn / to an empty page', ours / bare, {
    atMost: 1.5,
    detail: `${ours} beside ${bare} ms`,
  })
})

test('start, beside an earlier release', async ({ folder }) => {
  const release = process.env.TICKWORLD_BENCH_RELEASE
  test.skip(!release, 'TICKWORLD_BENCH_RELEASE names no other checkout.')
  const pages = [writePage(folder, ['race']), join(folder, 'release.html')]
  const command = [join(release, 'scripts/tickworld.mjs'), 'page', 'race', '--output', pages[1]]
  execFileSync(process.execPath, command)
  for (const file of pages) tellWhenDrawn(file, telling(horsesDrawn))
  const times = await inTurns(
    15,
    pages.map((file) => () => startOn(file, folder)),
  )
  const [now, before] = times.map(median)
  report('Start of Chromium to the horses drawn / the release', now / before, {
    atMost: 1,
    detail: `${now} beside ${before} ms`,
  })
})

test('each language’s start', async ({ folder }) => {
  const empty = join(folderOf(folder, { 'empty.html': telling(shown) }), 'empty.html')
  const pages = Object.values(PROGRAMS).map(({ main, code }) => {
    const file = writePage(folder, [join(folderOf(folder, { [main]: code }), main)], `${main}.html`)
    tellWhenDrawn(file, telling(shown, '.scene canvas'))
    return file
  })
  const [bare, ...times] = await inTurns(
    3,
    [empty, ...pages].map((file) => () => startOn(file, folder)),
  )
  for (const [at, name] of Object.keys(PROGRAMS).entries())
    console.log(
      `Start of Chromium to a window in ${name}: ${median(times[at])} ms, and ${times[at][0]} the first time, beside ${median(bare)} to an empty page`,
    )
})
